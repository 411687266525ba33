//! A teacher's text with placeholders, which says how a board is handed to a program.

use super::suite::{Case, FILE, Supply};
use crate::app::escape::quoted;

#[derive(Clone)]
pub struct Template {
    /// As the teacher wrote it.
    pub text: String,
    pieces: Vec<Piece>,
}

#[derive(Clone)]
enum Piece {
    Text(String),
    /// Such as `{rows}`, with its braces.
    Placeholder(String),
    /// The rows, and what goes between cells if the teacher has said.
    Grid(Option<String>),
}

impl Template {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut pieces = Vec::new();
        let mut rest = text;
        while let Some((before, inside)) = rest.split_once('{') {
            let name;
            (name, rest) = inside.split_once('}').ok_or("a `{` has no `}`")?;
            pieces.push(Piece::Text(unescaped(before)?));
            pieces.push(match name.strip_prefix("grid:") {
                Some(gap) => Piece::Grid(Some(unescaped(gap)?)),
                None if name == "grid" => Piece::Grid(None),
                None => Piece::Placeholder(format!("{{{name}}}")),
            });
        }
        pieces.push(Piece::Text(unescaped(rest)?));
        Ok(Self { text: text.into(), pieces })
    }

    pub fn has_grid(&self) -> bool {
        self.pieces.iter().any(|piece| matches!(piece, Piece::Grid(_)))
    }

    /// All but the grid's.
    pub fn placeholders(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Placeholder(name) => Some(name.as_str()),
            _ => None,
        })
    }

    pub fn fill(&self, case: &Case, file: &str) -> String {
        let text = |piece: &Piece| match (piece, &case.board) {
            (Piece::Text(text), _) => text.clone(),
            (Piece::Placeholder(name), _) if name == FILE => file.into(),
            (Piece::Placeholder(name), _) => case.fill(name),
            (Piece::Grid(gap), Supply::Given(cells)) => cells.text(gap.as_deref()),
            (Piece::Grid(_), _) => String::new(),
        };
        self.pieces.iter().map(text).collect()
    }
}

fn unescaped(text: &str) -> Result<String, String> {
    let pieces = text.split(r"\\").map(|piece| piece.replace(r"\n", "\n").replace(r"\t", "\t"));
    let pieces: Vec<String> = pieces.collect();
    match pieces.iter().find_map(|piece| Some(&piece[piece.find('\\')?..])) {
        Some(unknown) => Err(format!(r"{} is none of \n, \t and \\", quoted(unknown, 2))),
        None => Ok(pieces.join(r"\")),
    }
}
