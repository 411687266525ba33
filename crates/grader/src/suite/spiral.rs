//! The cases for `spiral grade`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use maze_app::escape::quoted;
use maze_app::input::Source;
use maze_app::puzzle::Dice;
use maze_core::Grid;

use super::case::{CASE_LIMIT, Case, Cells, Facts, group};
use super::cases::Suite;
use super::recipe::{Limits, Size};
use crate::judge::{Matrix, Task};

/// The shapes that break spirals: one cell, row or column, odd and even, wide and tall.
const SHAPES: [Size; 12] = [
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

/// What a program is told of its matrix.
#[derive(Clone, Copy)]
pub struct Told {
    /// Whether it is handed the numbers, and does not just count from 1.
    pub numbers: bool,
    /// Whether it is told N, so that the matrix must be 2^N x 2^N.
    pub n: bool,
}

/// `also` is the teacher's own matrices.
pub fn suite(told: Told, limits: Limits, also: &[PathBuf], seed: u64) -> Result<Suite> {
    ensure!(
        !limits.is_walled && !limits.has_open_ends,
        "--boards: a spiral has no walls and no ends"
    );
    ensure!(
        told.numbers || also.is_empty(),
        "--also needs a program that reads its matrix; hand it one with {{}}, --stdin or --board-name"
    );
    let goes_by_n = told.n || !told.numbers;
    let sizes = match limits.size {
        Some(size) => vec![size],
        None if goes_by_n => (1..=5).map(|n| (1 << n, 1 << n)).collect(),
        None => SHAPES.to_vec(),
    };
    let is_allowed = |&size: &Size| limits.allow(size) && (!told.n || exponent(size).is_some());

    let (mut cases, mut dice) = (Vec::new(), Dice::new(seed));
    for (rows, cols) in sizes.into_iter().filter(is_allowed) {
        let name = match exponent((rows, cols)) {
            Some(n) if goes_by_n => format!("N = {n}"),
            _ => format!("{rows}x{cols}"),
        };
        let given = told.numbers.then(|| shuffled(rows * cols, &mut dice));
        cases.push(case(name.clone(), name, Matrix { rows, cols, given })?);
    }
    for file in also {
        let name = file.display().to_string();
        let matrix = read(file).with_context(|| format!("--also {name}"))?;
        ensure!(
            is_allowed(&(matrix.rows, matrix.cols)),
            "--also: {name} has a size that the other options do not allow"
        );
        cases.push(case(name, group::TEACHERS.into(), matrix)?);
    }
    let easy = cases.iter().take(2).cloned().collect();
    Ok(Suite::new(cases, easy))
}

/// The n of 2^n x 2^n.
fn exponent((rows, cols): Size) -> Option<usize> {
    (rows == cols && rows.is_power_of_two()).then(|| rows.ilog2() as usize)
}

fn case(name: String, group: String, matrix: Matrix) -> Result<Case> {
    let Matrix { rows, cols, .. } = matrix;
    let mut input = None;
    if let Some(given) = &matrix.given {
        let grid = Grid::from_vec(cols, given.iter().map(i32::to_string).collect())?;
        input = Some(Cells { grid, usual_gap: " " });
    }
    let facts = Facts { rows: input.as_ref().map(|it| it.text(None) + "\n"), ..Facts::default() };
    let mut numbers = vec![("{rows}", rows), ("{cols}", cols)];
    numbers.extend(exponent((rows, cols)).map(|n| ("{n}", n)));
    let typed = match exponent((rows, cols)) {
        Some(n) if input.is_none() => vec![n],
        _ => vec![rows, cols],
    };
    let task = Arc::new(Task::Spiral(matrix));
    Ok(Case { number: 0, name, group, task, input, facts, numbers, typed })
}

/// They are all above the number of cells, so that none can be taken for a size or a count.
fn shuffled(cells: usize, dice: &mut Dice) -> Vec<i32> {
    let least = cells.max(10) as i32 + 1;
    let mut numbers: Vec<i32> = (least..).take(cells).collect();
    numbers.sort_by_cached_key(|_| dice.seed());
    numbers
}

/// A teacher's matrix: a row to a line, with spaces or commas between whole numbers.
fn read(file: &Path) -> Result<Matrix> {
    let source = Source::open(file)?;
    let (mut rows, mut cols, mut numbers, mut seen) = (0, 0, Vec::new(), HashSet::new());
    for (text, line) in source.text().lines().zip(1..).filter(|(text, _)| !text.trim().is_empty()) {
        for word in text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()) {
            let number = word.parse().ok().filter(|&number: &i32| seen.insert(number));
            numbers.push(number.with_context(|| {
                format!("line {line}: {} is no whole number, or comes twice", quoted(word, 20))
            })?);
            CASE_LIMIT.check(1, numbers.len())?;
        }
        if rows == 0 {
            cols = numbers.len();
        }
        rows += 1;
        ensure!(numbers.len() == rows * cols, "line {line} is not as long as the first row");
    }
    ensure!(!numbers.is_empty(), "the file has no numbers");
    Ok(Matrix { rows, cols, given: Some(numbers) })
}
