//! Every one-token change to a right bishop.

use std::collections::BTreeSet;
use std::path::Path;

use maze_app::puzzle::Dice;
use pathfinding::directed::bfs::bfs_reach;

use crate::support::Program::Bishop;
use crate::support::mutants::{assert_no_wrong_mutant_passes, output, position};

#[test]
#[ignore = "slow"]
fn no_wrong_change_to_a_bishop_passes() {
    let source = include_str!("../../students/mutable_bishop.c");
    let tried = assert_no_wrong_mutant_passes(Bishop, source, "grade", |folder| {
        (0..500).all(|seed| is_right_on(folder, &mut Dice::new(seed)))
    });
    assert!(tried > 100, "{tried}");
}

fn is_right_on(folder: &Path, dice: &mut Dice) -> bool {
    let [rows, cols] = [(); 2].map(|()| 2 + dice.below(7) as isize);
    let mut cells: Vec<_> = (0..rows * cols).map(|at| (at / cols, at % cols)).collect();
    let [start, end] = [(); 2].map(|()| cells.remove(dice.below(cells.len())));
    cells.retain(|_| dice.chance(0.8));
    let drawn_with = |path: &[(isize, isize)]| {
        let symbol = |at| match at {
            _ if at == start => 's',
            _ if at == end => 'e',
            _ if path.contains(&at) => 'o',
            _ if cells.contains(&at) => ' ',
            _ => '*',
        };
        let line = |row| (0..cols).map(|col| symbol((row, col))).chain(['\n']).collect::<String>();
        (0..rows).map(line).collect::<String>()
    };
    let onward = |&(row, col): &(isize, isize)| {
        let around = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|it| (row + it.0, col + it.1));
        around.into_iter().filter(|at| *at == end || cells.contains(at))
    };

    let printed = output(folder, &drawn_with(&[]));
    let (mut path, mut tried, mut rest) = (Vec::new(), BTreeSet::new(), printed.as_str());
    while let Some((line, below)) = rest.split_once('\n')
        && let Some(at) = position(line)
    {
        let indent = line.len() - line.trim_start().len();
        path.truncate(indent / 2);
        let follows = path.last().map_or(at == start, |from| onward(from).any(|to| to == at));
        if indent != 2 * path.len() || !follows || path.contains(&at) {
            return false;
        }
        path.push(at);
        tried.insert(at);
        rest = below;
    }
    let reachable: BTreeSet<_> = bfs_reach(start, onward).collect();
    if reachable.contains(&end) {
        // The rules let a mark stand in place of `s`.
        path.last() == Some(&end) && rest.replace('s', "o") == drawn_with(&path).replace('s', "o")
    } else {
        tried == reachable && rest == "No path\n"
    }
}
