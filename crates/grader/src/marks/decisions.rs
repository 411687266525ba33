//! The marks that a teacher has decided, from a CSV file that we never write.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use csv::{Reader, ReaderBuilder, StringRecord, Trim};
use maze_app::escape::quoted;
use maze_app::input::Source;

use super::rounding::rounded;

pub struct Decision {
    pub mark: f64,
    pub comment: String,
    line: usize,
}

/// Each is under its folder's real path, so that `./h/ada/` is `h/ada`.
#[derive(Default)]
pub struct Decisions(HashMap<PathBuf, Decision>);

/// Where the header has each column.
struct Columns {
    submission: usize,
    mark: usize,
    comment: Option<usize>,
    count: usize,
}

impl Decisions {
    pub fn read(file: &Path, max_mark: f64) -> Result<Self> {
        let source = Source::open(file).context("--decisions")?;
        Self::parse(source.text(), max_mark).with_context(|| format!("--decisions {}", source.name))
    }

    fn parse(text: &str, max_mark: f64) -> Result<Self> {
        for delimiter in [b',', b';', b'\t'] {
            let rows = rows(text, delimiter)?;
            let Some(((line, header), rows)) = rows.split_first() else { continue };
            let Some(columns) = Columns::of(header).with_context(|| format!("line {line}"))? else {
                continue;
            };
            let mut decisions = Self::default();
            for (line, row) in rows {
                decisions
                    .add(row, *line, &columns, max_mark)
                    .with_context(|| format!("line {line}"))?;
            }
            // A quote that is never closed takes in every row below it.
            if let Some((line, _)) = rows.last() {
                let rest: Vec<&str> = text.trim_end().lines().skip(line - 1).collect();
                let is_closed = rest.concat().matches('"').count() % 2 == 0;
                ensure!(rest.len() == 1 || is_closed, "line {line}: a `\"` is never closed");
            }
            return Ok(decisions);
        }
        bail!("line 1: the first row must name the columns submission, mark and comment")
    }

    fn add(
        &mut self,
        row: &StringRecord,
        line: usize,
        columns: &Columns,
        max_mark: f64,
    ) -> Result<()> {
        // As in `ada,7,5,good`, where the mark would be 7.
        ensure!(
            row.iter().skip(columns.count).all(str::is_empty),
            "this row has more cells than the first; put a cell with a comma in quotes"
        );
        let cell = |column: usize| row.get(column).unwrap_or_default();
        let (name, mark) = (cell(columns.submission), cell(columns.mark));
        // Our own CSV puts a `'` in front of a name that starts like a formula.
        let real = [name, name.strip_prefix('\'').unwrap_or(name)].map(std::fs::canonicalize);
        let folder = real.into_iter().flatten().next().with_context(|| {
            format!("there is no folder {}; name it as after --in", quoted(name, 80))
        })?;
        let number = mark.replace(',', ".").parse().ok().filter(|it| (0.0..=max_mark).contains(it));
        let mark = number
            .with_context(|| format!("{} is no number from 0 to {max_mark}", quoted(mark, 20)))?;
        let comment = columns.comment.map_or("", cell).into();
        match self.0.insert(folder, Decision { mark: rounded(mark), comment, line }) {
            Some(first) => bail!("line {} has decided {} already", first.line, quoted(name, 80)),
            None => Ok(()),
        }
    }

    /// `None` is the current folder.
    pub fn on(&self, folder: Option<&Path>) -> Option<&Decision> {
        self.0.get(&folder.unwrap_or(".".as_ref()).canonicalize().ok()?)
    }
}

impl Columns {
    /// `None` if this is no header.
    fn of(header: &StringRecord) -> Result<Option<Self>> {
        let find = |name: &str| {
            let mut found = (0..header.len()).filter(|&at| header[at].eq_ignore_ascii_case(name));
            let first = found.next();
            ensure!(found.next().is_none(), "two columns are named {name}");
            Ok(first)
        };
        let (Some(submission), Some(mark)) = (find("submission")?, find("mark")?) else {
            return Ok(None);
        };
        Ok(Some(Self { submission, mark, comment: find("comment")?, count: header.len() }))
    }
}

/// The rows that are not empty, each with the line on which it begins.
fn rows(text: &str, delimiter: u8) -> Result<Vec<(usize, StringRecord)>> {
    let mut settings = ReaderBuilder::new();
    settings.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    let mut reader: Reader<&[u8]> = settings.from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for row in reader.records() {
        let row = row?;
        // A row's position is that of the blank lines above it.
        let (line, byte) = row.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let blank_lines = text.bytes().skip(byte as usize).take_while(|&it| it == b'\n').count();
        if row.iter().any(|cell| !cell.is_empty()) {
            rows.push((line as usize + blank_lines, row));
        }
    }
    Ok(rows)
}
