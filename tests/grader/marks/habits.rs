//! Right and wrong solvers, crossed with habits. No mark is wrong and final.

use maze_app::puzzle::Dice;

use crate::support::habits::{C, JAVA, PYTHON, class_with_habits};
use crate::support::handins::assert_is_fair;

const HABITS: [&str; 16] = [
    "window",
    "waits",
    "spins",
    "wants-a-file",
    "redraws",
    "carves",
    "opens-corners",
    "example",
    "shows-retries",
    "three-boards",
    "seeds-twice",
    "german",
    "from-one",
    "legend",
    "ruled",
    "letters",
];

const BUGS: [&str; 5] =
    ["three-moves", "seven-moves", "swaps-limits", "keeps-dead-ends", "swaps-answers"];

#[test]
#[ignore = "needs Java and Python"]
fn a_right_solver_may_get_full_marks_and_a_wrong_one_never_gets_them_as_final() {
    let mut dice = Dice::new(1);
    for (solver, pairs) in [(C, 40), (PYTHON, 12), (JAVA, 4)] {
        let mut right: Vec<String> = HABITS.map(String::from).into();
        for _ in 0..pairs {
            right.push([(); 2].map(|()| HABITS[dice.below(HABITS.len())]).join(" "));
        }
        let with_a_bug = |habits| format!("{habits} {}", BUGS[dice.below(BUGS.len())]);
        let wrong: Vec<String> = right.iter().map(with_a_bug).collect();
        // Some of them only wait, so there are more jobs than cores.
        let flags = "--timeout 2 --jobs 4";
        for result in class_with_habits(solver, &right, flags) {
            assert_is_fair(&result, true);
        }
        for result in class_with_habits(solver, &wrong, flags) {
            assert_is_fair(&result, false);
        }
    }
}
