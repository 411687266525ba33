//! What a teacher has decided for single students, from a CSV file that we never write.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use maze_app::escape::{self, quoted};
use maze_app::input::Source;

use super::rounding::rounded;
use super::spreadsheet::{Row, rows};
use crate::spelling;

/// One row. Any of its cells may be empty.
pub struct Decision {
    pub mark: Option<f64>,
    pub comment: String,
    /// Flags of `grade`, as they would be typed.
    pub options: String,
    pub line: usize,
}

/// Each is under its folder's real path, so that `./h/ada/` is `h/ada`.
#[derive(Default)]
pub struct Decisions(HashMap<PathBuf, Decision>);

/// Where the header has each column.
struct Columns {
    submission: usize,
    mark: Option<usize>,
    comment: Option<usize>,
    options: Option<usize>,
    count: usize,
    delimiter: char,
}

impl Decisions {
    pub fn read(file: &Path, max_mark: f64) -> Result<Self> {
        let source = Source::open(file).context("--decisions")?;
        Self::parse(source.text(), max_mark).with_context(|| format!("--decisions {}", source.name))
    }

    fn parse(text: &str, max_mark: f64) -> Result<Self> {
        for delimiter in [',', ';', '\t'] {
            let rows = rows(text, delimiter)?;
            let Some((header, rows)) = rows.split_first() else { continue };
            let line = |row: &Row| format!("line {}", row.line);
            let Some(columns) = Columns::of(header, delimiter).context(line(header))? else {
                continue;
            };
            header.check_quotes(text).context(line(header))?;
            let mut decisions = Self::default();
            for row in rows {
                row.check_quotes(text).and_then(|()| columns.check(row)).context(line(row))?;
                decisions.add(row, &columns, max_mark).context(line(row))?;
            }
            return Ok(decisions);
        }
        bail!(
            "line 1: the first row must name the columns submission, and mark, comment or options"
        )
    }

    fn add(&mut self, row: &Row, columns: &Columns, max_mark: f64) -> Result<()> {
        let name = row.cell(Some(columns.submission));
        let folder = folder_named(name).with_context(|| {
            format!("there is no folder {}; name it as after --in", quoted(name, 80))
        })?;
        let decision = Decision {
            mark: mark(row.cell(columns.mark), max_mark)?,
            comment: row.cell(columns.comment).into(),
            options: row.cell(columns.options).into(),
            line: row.line,
        };
        match self.0.insert(folder, decision) {
            Some(first) => bail!("line {} has decided {} already", first.line, quoted(name, 80)),
            None => Ok(()),
        }
    }

    /// `None` is the current folder.
    pub fn on(&self, folder: Option<&Path>) -> Option<&Decision> {
        self.0.get(&folder.unwrap_or(".".as_ref()).canonicalize().ok()?)
    }

    /// In the order of the file.
    pub fn all(&self) -> Vec<&Decision> {
        let mut all: Vec<&Decision> = self.0.values().collect();
        all.sort_by_key(|decision| decision.line);
        all
    }
}

/// The real path of a folder that is named as after `--in`, or as in our own CSV.
fn folder_named(name: &str) -> Option<PathBuf> {
    let find = |name: &str| {
        let as_shown = |name: &_| escape::terminal(&escape::path(name));
        let steps = Path::new(name).components();
        let spelt = || spelling::follow(".".as_ref(), steps, as_shown);
        Path::new(name).canonicalize().ok().or_else(spelt).filter(|_| !name.is_empty())
    };
    // A name that starts like a formula has a `'` in front.
    find(name).or_else(|| find(name.strip_prefix('\'')?))
}

fn mark(text: &str, max_mark: f64) -> Result<Option<f64>> {
    match text.replace(',', ".").parse() {
        _ if text.is_empty() => Ok(None),
        Ok(mark) if (0.0..=max_mark).contains(&mark) => Ok(Some(rounded(mark))),
        _ => bail!("{} is no number from 0 to {max_mark}", quoted(text, 20)),
    }
}

impl Columns {
    /// `None` if this is no header.
    fn of(header: &Row, delimiter: char) -> Result<Option<Self>> {
        let (count, name_of) = (header.cells.len(), |column| header.cell(Some(column)));
        let find = |name: &str| {
            let mut found = (0..count).filter(|&at| name_of(at).eq_ignore_ascii_case(name));
            let first = found.next();
            ensure!(found.next().is_none(), "two columns are named {name}");
            Ok(first)
        };
        let Some(submission) = find("submission")? else { return Ok(None) };
        let (mark, comment, options) = (find("mark")?, find("comment")?, find("options")?);
        // With no column `mark`, one that we do not know may be meant for it.
        let known = [Some(submission), comment, options];
        let has_another =
            (0..count).any(|at| !known.contains(&Some(at)) && !name_of(at).is_empty());
        if mark.is_none() && (has_another || comment.or(options).is_none()) {
            return Ok(None);
        }
        Ok(Some(Self { submission, mark, comment, options, count, delimiter }))
    }

    /// Refuses a row whose cells are not those that were meant.
    fn check(&self, row: &Row) -> Result<()> {
        // As in `ada,7,5,good`, where the mark would be 7.
        ensure!(
            row.cells.iter().skip(self.count).all(|cell| cell.trim().is_empty()),
            "this row has more cells than the first; put a cell with a comma in quotes"
        );
        let is_a_row = |line: &str| {
            let name = line.split(self.delimiter).nth(self.submission).unwrap_or_default();
            line.contains(self.delimiter) && folder_named(name.trim()).is_some()
        };
        let mut further_lines = row.cells.iter().flat_map(|cell| cell.lines().skip(1));
        ensure!(!further_lines.any(is_a_row), "a `\"` is never closed, and takes in another row");
        Ok(())
    }
}
