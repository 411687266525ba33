//! Our own programs pass their own `grade`.

use crate::support::Program::{Bishop, Mouse};
use crate::support::root;

#[test]
fn bishop_passes_its_own_grade() {
    let graded = Bishop.run_in(&root(), ["grade", "--", Bishop.path(), "--order", "ne,se,sw,nw"]);
    assert!(
        graded.status == Some(0)
            && graded.out.starts_with("Mark: 100 of 100\n25 of 25 cases passed\n"),
        "{graded:?}"
    );
}

#[test]
fn each_program_passes_its_own_grade() {
    for (grade, command) in [
        ("grade", "--seed 3"),
        ("grade", "--file {} --trace all"),
        ("moor grade", "moor {rows} {cols} --seed {rows}{cols}"),
        ("grade --moves 4 --goal edge --start S", "--moves 4 --goal edge --start S --file {}"),
    ] {
        let graded = Mouse.feed_words(
            grade
                .split(' ')
                .chain(["--seed", "1", "--", Mouse.path()])
                .chain(command.split_whitespace()),
            "",
        );
        assert_eq!(graded.status, Some(0), "{}", graded.out);
        assert_eq!(graded.out.contains("boards of its own"), !command.contains("{}"));
    }
}
