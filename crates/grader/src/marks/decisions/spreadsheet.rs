//! The rows of a CSV file, as a spreadsheet or a person writes it.

use anyhow::{Result, ensure};
use csv::ReaderBuilder;

pub struct Row {
    /// The line on which it begins.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// Empty if there is no such column.
    pub fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", |cell| cell.trim())
    }

    /// A quote that is left open takes in the rows below it, up to the next quote. So a cell of
    /// several lines must stand in the `text` just as a spreadsheet would write it.
    pub fn check_quotes(&self, text: &str) -> Result<()> {
        for cell in self.cells.iter().filter(|cell| cell.trim().contains('\n')) {
            let in_quotes = format!("\"{}\"", cell.replace('"', "\"\""));
            ensure!(text.contains(&in_quotes), "a `\"` is never closed");
        }
        Ok(())
    }
}

/// Those that are not empty.
pub fn rows(text: &str, delimiter: char) -> Result<Vec<Row>> {
    let mut settings = ReaderBuilder::new();
    settings.delimiter(delimiter as u8).has_headers(false).flexible(true);
    let mut rows = Vec::new();
    for record in settings.from_reader(text.as_bytes()).records() {
        let record = record?;
        // A row's position is that of the blank lines above it.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte()));
        let blank_lines = text.bytes().skip(byte as usize).take_while(|&it| it == b'\n').count();
        if record.iter().any(|cell| !cell.trim().is_empty()) {
            let cells = record.iter().map(String::from).collect();
            rows.push(Row { line: line as usize + blank_lines, cells });
        }
    }
    Ok(rows)
}
