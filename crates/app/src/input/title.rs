//! Tells a title from a damaged row. `My maze` is a title, since it has a word. But `maze: 0 1 0` holds a
//! row, and `0 one 0` nearly is one, so to skip those could lose a row.

use super::alphabet::Alphabet;

/// A line measured as a row would be: by its tokens, or by its characters if it is a run.
pub struct Shape {
    pub width: usize,
    /// How many of those are cells.
    cells: usize,
    starts_with_a_cell: bool,
    /// Whether it has nothing between its cells.
    is_run: bool,
}

impl Shape {
    pub fn of(line: &str, alphabet: &Alphabet) -> Self {
        match as_run(line, alphabet) {
            Some(run) => Self::count(run.chars().map(|c| alphabet.symbols.has(c)), true),
            None => Self::count(
                alphabet.tokens(line).map(|token| alphabet.cell(token).is_some()),
                false,
            ),
        }
    }

    fn count(are_cells: impl Iterator<Item = bool>, is_run: bool) -> Self {
        let mut shape = Self { width: 0, cells: 0, starts_with_a_cell: false, is_run };
        for is_cell in are_cells {
            shape.starts_with_a_cell |= is_cell && shape.width == 0;
            shape.width += 1;
            shape.cells += usize::from(is_cell);
        }
        shape
    }

    pub fn is_row(&self) -> bool {
        self.width > 0 && self.cells == self.width
    }
}

/// The line's cells, if nothing stands between them.
fn as_run<'a>(line: &'a str, alphabet: &Alphabet) -> Option<&'a str> {
    let mut tokens = alphabet.tokens(line);
    match (tokens.next(), tokens.next()) {
        _ if alphabet.is_drawing(line) => Some(line),
        (Some(run), None) if alphabet.cell(run).is_none() => Some(run),
        _ => None,
    }
}

/// The first thing in a line that is no cell.
pub fn first_stray<'a>(line: &'a str, alphabet: &Alphabet) -> &'a str {
    match as_run(line, alphabet) {
        Some(run) => run.matches(|c| !alphabet.symbols.has(c)).next(),
        None => alphabet
            .tokens(line)
            .find(|token| !alphabet.are_symbols(token) && alphabet.cell(token).is_none()),
    }
    .unwrap_or(line)
}

/// Whether a line of a board's file has a word: three letters together, not all alike and not all symbols.
pub fn has_word(text: &str, alphabet: &Alphabet) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|letters| {
        let is_varied = letters.chars().any(|c| !letters.starts_with(c));
        letters.chars().count() >= 3 && is_varied && !alphabet.are_symbols(letters)
    })
}

pub fn is_comment(line: &str, alphabet: &Alphabet) -> bool {
    line.trim_ascii_start().starts_with('#') && !alphabet.symbols.has('#')
}

pub fn is_text(line: &str, alphabet: &Alphabet) -> bool {
    is_comment(line, alphabet) || has_word(line, alphabet)
}

/// A row to hold titles against: the second one, since the first may be cut short or stand
/// behind code. Where a list gives each cell a line, no line is a row.
pub fn model_row(text: &str, alphabet: &Alphabet) -> Option<Shape> {
    let lines = text.lines().filter(|line| !line.trim_ascii().is_empty());
    let has_cell_lines =
        lines.clone().filter(|line| matches!(line.trim_ascii(), "[" | "{")).count() > 1;
    if has_cell_lines {
        return None;
    }
    let rows = lines.map(|line| Shape::of(line, alphabet)).filter(Shape::is_row);
    rows.take(2).last()
}

/// Whether a line of text holds a row like `row`, or nearly is one.
pub fn is_like_a_row(line: &str, row: &Shape, alphabet: &Alphabet) -> bool {
    if is_comment(line, alphabet) {
        // A row may be put in a comment on purpose. But `#` also marks the path on a solved moor.
        let (shape, signs) = (Shape::of(line, alphabet), line.matches('#').count());
        let is_all_signs = !shape.is_run && signs == shape.width && signs > 1;
        return shape.width == row.width && (is_all_signs || 2 * shape.cells + signs > shape.width);
    }
    let is_comment_sign = |c: char| "#/".contains(c) && !alphabet.symbols.has(c);
    let before_comment = line.split(is_comment_sign).next().unwrap_or(line);
    holds(line, row, alphabet)
        || [line, before_comment].iter().any(|part| nearly_is(&Shape::of(part, alphabet), row))
}

/// Whether the line has a whole row's cells together, written as the rows are.
fn holds(line: &str, row: &Shape, alphabet: &Alphabet) -> bool {
    let is_symbol = |c: char| alphabet.symbols.has(c);
    // Labels end in punctuation, which need not be followed by a space.
    let pieces = line.split(|c: char| {
        let is_in_a_number = !row.is_run && ".+-".contains(c);
        !(is_symbol(c) || c.is_alphanumeric() || is_in_a_number)
    });
    if row.is_run {
        // Letters inside a word, as the `oo` of `Moor`, are not cells.
        let may_hold_cells =
            |piece: &&str| !piece.chars().all(char::is_alphabetic) || alphabet.are_symbols(piece);
        let mut runs =
            pieces.filter(may_hold_cells).flat_map(|piece| piece.split(|c| !is_symbol(c)));
        return runs.any(|run| run.chars().count() >= row.width && !run.trim().is_empty());
    }
    let mut together = 0;
    pieces.flat_map(str::split_whitespace).any(|token| {
        together = if alphabet.cell(token).is_some() { together + 1 } else { 0 };
        together >= row.width
    })
}

fn nearly_is(line: &Shape, row: &Shape) -> bool {
    let is_mostly_cells = 2 * line.cells > line.width.max(row.width);
    let is_half_cells = !line.is_run && line.cells >= 2 && 2 * line.cells >= line.width;
    is_mostly_cells || line.width == row.width && (line.starts_with_a_cell || is_half_cells)
}
