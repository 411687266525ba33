//! What a teacher has decided for single students, from a CSV file that we never write.

mod columns;
mod spreadsheet;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use maze_app::cli::note;
use maze_app::escape::{self, quoted};
use maze_app::input::Source;
use maze_app::puzzle::Assignment;

use super::rounding::rounded;
use crate::spelling;
use columns::Columns;
use spreadsheet::{Row, rows};

const HOW_TO_TYPE_A_FORMULA: &str = "a spreadsheet takes a cell that starts with `-`, `+` or `=` for a formula, so type an apostrophe first, as in '--timeout 10";

/// One row. Any of its cells may be empty.
pub struct Decision {
    /// `None` if the row names none, and so applies to every assignment.
    pub assignment: Option<Assignment>,
    pub mark: Option<f64>,
    pub comment: String,
    /// Flags of `grade`, as they would be typed.
    pub options: String,
    pub line: usize,
}

impl Decision {
    pub fn check_mark(&self, full_mark: f64) -> Result<()> {
        match self.mark {
            Some(mark) if mark > full_mark => bail!("`{mark}` is no number from 0 to {full_mark}"),
            _ => Ok(()),
        }
    }
}

/// The rows for one assignment. Each is under its folder's real path, so that `./h/ada/` is `h/ada`.
#[derive(Default)]
pub struct Decisions(HashMap<(PathBuf, Option<Assignment>), Decision>);

impl Decisions {
    /// Passes over the rows that name another assignment.
    pub fn read(file: &Path, assignment: Assignment) -> Result<Self> {
        let source = Source::open(file).context("--decisions")?;
        Self::parse(source.text(), assignment)
            .with_context(|| format!("--decisions {}", source.name))
    }

    fn parse(text: &str, assignment: Assignment) -> Result<Self> {
        let line = |row: &Row| format!("line {}", row.line);
        for delimiter in [',', ';', '\t'] {
            let rows = rows(text, delimiter)?;
            let Some((header, rows)) = rows.split_first() else { continue };
            let Some(mut columns) = Columns::of(header).context(line(header))? else { continue };
            header.check_quotes(text).context(line(header))?;
            if has_the_teachers_own_names(rows, columns.assignment) {
                note(
                    "no row of the decisions has bishop, mouse, moor or spiral as its assignment, so that column is not used",
                );
                columns.assignment = None;
            }
            let mut decisions = Self::default();
            for row in rows {
                row.check_quotes(text).context(line(row))?;
                check_cells(row, &columns, delimiter).context(line(row))?;
                decisions.add(row, &columns, assignment).context(line(row))?;
            }
            return Ok(decisions);
        }
        bail!(
            "line 1: the first row must name the columns submission, and mark, comment or options"
        )
    }

    fn add(&mut self, row: &Row, columns: &Columns, graded: Assignment) -> Result<()> {
        let assignment = assignment(row.cell(columns.assignment))?;
        if assignment.is_some_and(|assignment| assignment != graded) {
            return Ok(());
        }
        let name = row.cell(Some(columns.submission));
        let folder = folder_named(name).with_context(|| {
            format!("there is no folder {}; name it as after --in", quoted(name, 80))
        })?;
        let decision = Decision {
            assignment,
            mark: mark(row.cell(columns.mark))?,
            comment: comment(row.cell(columns.comment))?.into(),
            options: options(row.cell(columns.options))?.into(),
            line: row.line,
        };
        match self.0.insert((folder, assignment), decision) {
            Some(first) => bail!(
                "line {} has decided {} already; if the two rows are for two assignments, name each in the column assignment",
                first.line,
                quoted(name, 80)
            ),
            None => Ok(()),
        }
    }

    /// A row that names the `assignment` outranks one that names none. `None` is the current folder.
    pub fn on(&self, folder: Option<&Path>, assignment: Assignment) -> Option<&Decision> {
        let folder = folder.unwrap_or(".".as_ref()).canonicalize().ok()?;
        self.0.get(&(folder.clone(), Some(assignment))).or_else(|| self.0.get(&(folder, None)))
    }
}

/// A file from before the column had a meaning may have one of that name, with cells such as `week 5`.
fn has_the_teachers_own_names(rows: &[Row], column: Option<usize>) -> bool {
    let names: Vec<&str> =
        rows.iter().map(|row| row.cell(column)).filter(|it| !it.is_empty()).collect();
    !names.is_empty() && names.iter().all(|name| assignment(name).is_err())
}

/// Refuses a row whose cells are not those that were meant.
fn check_cells(row: &Row, columns: &Columns, delimiter: char) -> Result<()> {
    // As in `ada,7,5,good`, where the mark would be 7.
    ensure!(
        row.cells.iter().skip(columns.count).all(|cell| cell.trim().is_empty()),
        "this row has more cells than the first; put a cell with a comma in quotes"
    );
    let is_a_row = |line: &str| {
        let name = line.split(delimiter).nth(columns.submission).unwrap_or_default();
        line.contains(delimiter) && folder_named(name.trim()).is_some()
    };
    let mut further_lines = row.cells.iter().flat_map(|cell| cell.lines().skip(1));
    ensure!(!further_lines.any(is_a_row), "a `\"` is never closed, and takes in another row");
    Ok(())
}

/// The real path of a folder that is named as after `--in`, or as in our own CSV.
fn folder_named(name: &str) -> Option<PathBuf> {
    let find = |name: &str| {
        if name.is_empty() {
            return None;
        }
        let as_shown = |name: &_| escape::terminal(&escape::path(name));
        let steps = Path::new(name).components();
        let spelt = || spelling::follow(".".as_ref(), steps, as_shown);
        Path::new(name).canonicalize().ok().or_else(spelt)
    };
    // A name that starts like a formula has a `'` in front.
    find(name).or_else(|| find(name.strip_prefix('\'')?))
}

fn assignment(cell: &str) -> Result<Option<Assignment>> {
    let named = Assignment::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(cell));
    ensure!(
        named.is_some() || cell.is_empty(),
        "{} is no assignment; write bishop, mouse, moor or spiral",
        quoted(cell, 20)
    );
    Ok(named)
}

fn mark(cell: &str) -> Result<Option<f64>> {
    match cell.replace(',', ".").parse::<f64>() {
        _ if cell.is_empty() => Ok(None),
        Ok(mark) if mark.is_finite() && mark >= 0.0 => Ok(Some(rounded(mark))),
        _ => bail!("{} is no number from 0 up", quoted(cell, 20)),
    }
}

fn comment(cell: &str) -> Result<&str> {
    // Such as `#NAME?`, or `#VALUE!`.
    let is_a_failed_formula =
        cell.starts_with('#') && cell.ends_with(['?', '!']) && !cell.contains(char::is_lowercase);
    ensure!(!is_a_failed_formula, "the comment is {}; {HOW_TO_TYPE_A_FORMULA}", quoted(cell, 20));
    let protected = cell.strip_prefix('\'').filter(|rest| rest.starts_with(['-', '+', '=']));
    Ok(protected.unwrap_or(cell))
}

fn options(cell: &str) -> Result<&str> {
    // The apostrophe that protects a cell is never closed, unlike the one in `'--timeout' 10`.
    let options = match cell.strip_prefix('\'') {
        Some(rest) if shlex::split(cell).is_none() => rest,
        _ => cell,
    };
    ensure!(
        options.is_empty() || options.trim_start_matches(['\'', '"']).starts_with('-'),
        "the options are {}, which is no flag; {HOW_TO_TYPE_A_FORMULA}",
        quoted(cell, 40)
    );
    Ok(options)
}
