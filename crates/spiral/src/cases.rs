//! The cases for `spiral grade`.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use maze_core::Grid;
use maze_core::app::cli::GradeFlags;
use maze_core::app::escape::quoted;
use maze_core::app::grade::{Case, Cells, Facts, Suite, Suites, Supply, group};
use maze_core::app::input::Source;
use maze_core::app::puzzle::{Dice, Limit};

use crate::judge::judge;
use crate::matrix::Matrix;
use crate::size::Size;

/// The shapes that break spirals: one cell, row or column, odd and even, wide and tall.
const SHAPES: [(usize, usize); 12] = [
    (2, 2),
    (3, 3),
    (4, 4),
    (5, 5),
    (1, 1),
    (1, 4),
    (4, 1),
    (2, 5),
    (5, 2),
    (3, 6),
    (6, 3),
    (4, 7),
];

pub fn suites(flags: &GradeFlags, seed: u64) -> Result<Suites> {
    let (limits, is_given) = (flags.convention.limits()?, flags.hands_a_board());
    ensure!(
        !limits.is_walled && !limits.has_open_ends,
        "--boards: a spiral has no walls and no ends"
    );
    ensure!(
        is_given || flags.convention.also.is_empty(),
        "--also needs a program that reads its matrix; hand it one with {{}}, --stdin or --board-name"
    );
    let needs_n = flags.mentions("{n}") || !is_given && !flags.mentions("{rows}");
    let sizes = match limits.size {
        Some(size) => vec![size],
        None if needs_n || !is_given => (1..=5).map(|n| (1 << n, 1 << n)).collect(),
        None => SHAPES.to_vec(),
    };
    let is_allowed = |size: &Size| {
        limits.allow((size.rows, size.cols)) && (!needs_n || size.exponent().is_some())
    };
    let (mut cases, mut dice) = (Vec::new(), Dice::new(seed));
    for size in sizes.into_iter().map(|(rows, cols)| Size { rows, cols }).filter(is_allowed) {
        let name = size.exponent().filter(|_| needs_n || !is_given).map(|n| format!("N = {n}"));
        let name = name.unwrap_or(format!("{}x{}", size.rows, size.cols));
        cases.push(case(name.clone(), name, size, is_given.then(|| shuffled(size, &mut dice)))?);
    }
    for file in &flags.convention.also {
        let name = file.display().to_string();
        let (size, numbers) = read(file).with_context(|| format!("--also {name}"))?;
        ensure!(is_allowed(&size), "--also: {name} has a size that the other options do not allow");
        cases.push(case(name, group::TEACHERS.into(), size, Some(numbers))?);
    }
    let practice = cases.iter().take(2).cloned().collect();
    Ok(Suites { usual: Suite { cases, practice }, own_boards: None, parts: &["answer"] })
}

fn case(name: String, group: String, size: Size, given: Option<Vec<i32>>) -> Result<Case> {
    let cells = |numbers: &Vec<i32>| {
        let grid = Grid::from_vec(size.cols, numbers.iter().map(i32::to_string).collect())?;
        anyhow::Ok(Cells { grid, usual_gap: " " })
    };
    let cells = given.as_ref().map(cells).transpose()?;
    let facts =
        Facts { rows: cells.as_ref().map(|cells| cells.text(None) + "\n"), ..Facts::default() };
    let mut numbers = vec![("{rows}", size.rows), ("{cols}", size.cols)];
    numbers.extend(size.exponent().map(|n| ("{n}", n)));
    let typed = size.exponent().filter(|_| given.is_none());
    Ok(Case {
        name,
        group,
        has_path: None,
        board: cells.map_or(Supply::Implied, Supply::Given),
        numbers,
        typed: typed.map_or(vec![size.rows, size.cols], |n| vec![n]),
        judge: Arc::new(move |output, request| {
            Ok((judge(output, Matrix { size, given: given.as_deref() }, request)?, facts.clone()))
        }),
    })
}

/// They are all above the number of cells, so that none can be taken for a size or a count.
fn shuffled(size: Size, dice: &mut Dice) -> Vec<i32> {
    let least = size.cells().max(10) as i32 + 1;
    let mut numbers: Vec<i32> = (least..).take(size.cells()).collect();
    numbers.sort_by_cached_key(|_| dice.seed());
    numbers
}

/// A teacher's matrix: a row to a line, with spaces or commas between whole numbers.
fn read(file: &Path) -> Result<(Size, Vec<i32>)> {
    let source = Source::open(file)?;
    let (mut size, mut numbers, mut seen) = (Size { rows: 0, cols: 0 }, Vec::new(), HashSet::new());
    for (text, line) in source.text().lines().zip(1..).filter(|(text, _)| !text.trim().is_empty()) {
        for word in text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()) {
            let number = word.parse().ok().filter(|&number: &i32| seen.insert(number));
            numbers.push(number.with_context(|| {
                format!("line {line}: {} is no whole number, or comes twice", quoted(word, 20))
            })?);
            Limit::CASE.check(1, numbers.len())?;
        }
        size = Size {
            rows: size.rows + 1,
            cols: if size.rows == 0 { numbers.len() } else { size.cols },
        };
        ensure!(numbers.len() == size.cells(), "line {line} is not as long as the first row");
    }
    ensure!(!numbers.is_empty(), "the file has no numbers");
    Ok((size, numbers))
}
