//! Every one-token change to a right moor.

use std::path::Path;

use crate::support::Program::Mouse;
use crate::support::mutants::{assert_no_wrong_mutant_passes, output, position};

#[test]
#[ignore = "slow"]
fn no_wrong_change_to_a_moor_passes() {
    let source = include_str!("../../students/mutable_moor.c");
    // Otherwise a change that takes `o` for land would be as right.
    let tried =
        assert_no_wrong_mutant_passes(Mouse, source, "moor grade --open * --blocked o", |folder| {
            (0..500).all(|seed| is_right_on(folder, 2 + seed % 7, 2 + seed / 7 % 7, seed))
        });
    assert!(tried > 80, "{tried}");
}

fn is_right_on(folder: &Path, rows: isize, cols: isize, seed: isize) -> bool {
    let printed = output(folder, &format!("{rows} {cols} {seed}"));
    let lines: Vec<&str> = printed.lines().collect();
    let Some((moor, answer)) = lines.split_at_checked(rows as usize) else { return false };
    let is_land = |row: isize, col: isize| {
        (0..rows).contains(&row) && moor[row as usize].as_bytes()[col as usize] == b'*'
    };

    let mut reached: Vec<isize> = (0..rows).collect();
    for col in 0..cols {
        let is_near = |row: isize| reached.iter().any(|it| it.abs_diff(row) <= 1);
        reached = (0..rows).filter(|&row| is_land(row, col) && is_near(row)).collect();
    }
    if reached.is_empty() {
        return answer == ["No path"];
    }
    let mut path: Vec<(isize, isize)> = answer.iter().map_while(|line| position(line)).collect();
    let is_all_path = path.len() == answer.len();
    // The rules let a list leave out one end, if there is land for it.
    if let Some(&(next, 1)) = path.first() {
        path.splice(..0, (next - 1..=next + 1).find(|&row| is_land(row, 0)).map(|row| (row, 0)));
    }
    is_all_path
        && path.iter().map(|at| at.1).eq(0..cols)
        && path.iter().all(|&(row, col)| is_land(row, col))
        && path.windows(2).all(|pair| pair[0].0.abs_diff(pair[1].0) <= 1)
}
