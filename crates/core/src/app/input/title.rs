//! The rule for titles: a line is one if it has a word or is a comment, and neither is, nor
//! holds, nor nearly is a row.

use super::alphabet::{Alphabet, Class};

/// A line measured as a row would be.
pub struct Shape {
    /// For each of its words, or for each character if it is a run, whether that is a cell.
    items: Vec<bool>,
    /// Whether it has nothing between its cells.
    is_run: bool,
}

impl Shape {
    pub fn of(line: &[u8], alphabet: &Alphabet) -> Self {
        let words: Vec<&[u8]> = alphabet.words(line).collect();
        match words[..] {
            _ if is_drawing(line, alphabet) => Self::run(line, alphabet),
            [run] if alphabet.cell(run).is_none() => Self::run(run, alphabet),
            _ => Self {
                items: words.iter().map(|word| alphabet.cell(word).is_some()).collect(),
                is_run: false,
            },
        }
    }

    fn run(run: &[u8], alphabet: &Alphabet) -> Self {
        let is_cell = |c: char| alphabet.kind.symbols.has(c);
        Self { items: String::from_utf8_lossy(run).chars().map(is_cell).collect(), is_run: true }
    }

    pub fn width(&self) -> usize {
        self.items.len()
    }

    pub fn is_row(&self) -> bool {
        self.width() > 0 && self.cells() == self.width()
    }

    fn cells(&self) -> usize {
        self.items.iter().filter(|&&is_cell| is_cell).count()
    }
}

/// Whether spaces are cells in this line, which they are where nothing else parts the cells.
pub fn is_drawing(line: &[u8], alphabet: &Alphabet) -> bool {
    alphabet.has_space
        && line.iter().all(|&byte| matches!(alphabet.class(byte), Class::Word | Class::Space))
}

/// Whether a line says something in words, or starts with `#`.
pub fn is_text(line: &[u8], alphabet: &Alphabet) -> bool {
    let is_word = |word: &str| {
        let is_varied = word.chars().any(|c| !word.starts_with(c));
        word.chars().count() >= 3
            && is_varied
            && !word.chars().all(|c| alphabet.kind.symbols.has(c))
    };
    is_comment(line, alphabet)
        || String::from_utf8_lossy(line).split(|c: char| !c.is_alphabetic()).any(is_word)
}

pub fn is_comment(line: &[u8], alphabet: &Alphabet) -> bool {
    line.trim_ascii_start().starts_with(b"#") && !alphabet.kind.symbols.has('#')
}

/// Whether a line of text holds a row like `row`, or nearly is one.
pub fn is_like_a_row(line: &[u8], row: &Shape, alphabet: &Alphabet) -> bool {
    if is_our_heading(line, alphabet) {
        return false;
    }
    if is_comment(line, alphabet) {
        // A row may be put in a comment on purpose. But `#` also marks the path on a solved moor.
        let (shape, signs) =
            (Shape::of(line, alphabet), line.iter().filter(|&&byte| byte == b'#').count());
        let is_all_signs = !shape.is_run && signs == shape.width() && signs > 1;
        return shape.width() == row.width()
            && (is_all_signs || 2 * shape.cells() + signs > shape.width());
    }
    let is_comment_sign =
        |&byte: &u8| b"#/".contains(&byte) && !alphabet.kind.symbols.has(byte.into());
    let before_comment = line.split(is_comment_sign).next().unwrap_or(line);
    holds(line, row, alphabet)
        || [line, before_comment].iter().any(|part| nearly_is(&Shape::of(part, alphabet), row))
}

/// Whether the line has a whole row's cells together, written as the rows are.
fn holds(line: &[u8], row: &Shape, alphabet: &Alphabet) -> bool {
    let text = String::from_utf8_lossy(line);
    let is_symbol = |c: char| alphabet.kind.symbols.has(c);
    // Labels end in punctuation, which need not be followed by a space.
    let pieces = text.split(|c: char| {
        let is_in_a_number = !row.is_run && ".+-".contains(c);
        !(is_symbol(c) || c.is_alphanumeric() || is_in_a_number)
    });
    if row.is_run {
        let is_row = |run: &str| run.chars().count() >= row.width() && !run.trim().is_empty();
        // Letters inside a word, as the `oo` of `Moor`, are not cells.
        let is_word =
            |piece: &str| piece.chars().all(char::is_alphabetic) && !piece.chars().all(is_symbol);
        pieces
            .filter(|piece| !is_word(piece))
            .any(|piece| piece.split(|c| !is_symbol(c)).any(is_row))
    } else {
        let words = pieces.flat_map(str::split_whitespace);
        let cells: Vec<bool> = words.map(|word| alphabet.cell(word.as_bytes()).is_some()).collect();
        cells.split(|is_cell| !is_cell).any(|together| together.len() >= row.width())
    }
}

fn nearly_is(line: &Shape, row: &Shape) -> bool {
    let is_mostly_cells = 2 * line.cells() > line.width().max(row.width());
    let is_half_cells = !line.is_run && line.cells() >= 2 && 2 * line.cells() >= line.width();
    is_mostly_cells || line.width() == row.width() && (line.items[0] || is_half_cells)
}

/// What `--puzzle` prints above a board, such as `Maze 8x10, seed 42 (0 open, 1 wall)`.
fn is_our_heading(line: &[u8], alphabet: &Alphabet) -> bool {
    let (kind, line) = (alphabet.kind, line.trim_ascii_end());
    line.starts_with(kind.noun.as_bytes())
        && line.ends_with(format!(" {})", kind.blocked_name).as_bytes())
}
