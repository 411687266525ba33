//! The outcomes that submissions are filed under agree with their labels.

use crate::support::handins::filed;

/// The other tests hold each submission to the outcome that it is filed under, and only a pass has
/// full marks.
#[test]
fn no_more_right_submissions_lack_full_marks() {
    for (sort, most) in [("programs", 5), ("outputs", 19)] {
        let assignments = ["bishop", "mouse", "moor", "moor-answer", "spiral"];
        let all = assignments.into_iter().flat_map(|assignment| filed(sort, assignment));
        let (right, wrong): (Vec<_>, Vec<_>) = all.partition(|submission| submission.is_right);
        let short = right.iter().filter(|submission| submission.outcome != "pass").count();
        println!("{short} of {} right {sort} lack full marks", right.len());
        assert!(short <= most && right.iter().all(|submission| submission.outcome != "fail"));
        assert!(wrong.iter().all(|submission| submission.outcome != "pass"));
    }
}
