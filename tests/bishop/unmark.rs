//! `--unmark`, against a naive recursion.

use crate::oracle::Maze;
use crate::printer::{PLAIN, Printer};
use crate::support::feed;

#[test]
fn the_trace_is_that_of_a_naive_recursion_that_unmarks() {
    let mut longer = 0;
    for maze in Maze::random(150, 2..7) {
        let [usual, unmarking] =
            [false, true].map(|unmarks| Printer { unmarks, ..PLAIN }.output(&maze));
        let printed = feed("- --unmark", maze.text()).out;
        let without_the_reason = |out: &str| out.split("No ").next().unwrap().to_string();
        assert_eq!(without_the_reason(&printed), without_the_reason(&unmarking));
        longer += usize::from(unmarking.len() > usual.len());
    }
    assert!(longer > 10, "{longer}");
}
