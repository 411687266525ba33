//! A teacher's text with placeholders, which says how a board is handed to a program.

use maze_app::escape::quoted;

use super::case::{Case, FILE};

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
    /// The board, and what goes between cells if the teacher has said.
    Grid {
        gap: Option<String>,
        is_one_line: bool,
    },
}

impl Template {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut pieces = Vec::new();
        let mut rest = text;
        while let Some((before, inside)) = rest.split_once('{') {
            let name;
            (name, rest) = inside.split_once('}').ok_or("a `{` has no `}`")?;
            pieces.push(Piece::Text(unescaped(before)?));
            let (word, gap) =
                name.split_once(':').map_or((name, None), |(word, gap)| (word, Some(gap)));
            pieces.push(match word {
                "grid" | "cells" => Piece::Grid {
                    gap: gap.map(unescaped).transpose()?,
                    is_one_line: word == "cells",
                },
                _ => Piece::Placeholder(format!("{{{name}}}")),
            });
        }
        pieces.push(Piece::Text(unescaped(rest)?));
        Ok(Self { text: text.into(), pieces })
    }

    pub fn has_grid(&self) -> bool {
        self.pieces.iter().any(|piece| matches!(piece, Piece::Grid { .. }))
    }

    /// All but the grid's.
    pub fn placeholders(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Placeholder(name) => Some(name.as_str()),
            _ => None,
        })
    }

    pub fn fill(&self, case: &Case, file: &str) -> String {
        let text = |piece: &Piece| match (piece, &case.input) {
            (Piece::Text(text), _) => text.clone(),
            (Piece::Placeholder(name), _) if name == FILE => file.into(),
            (Piece::Placeholder(name), _) => case.fill(name),
            (Piece::Grid { gap, is_one_line }, Some(cells)) => {
                if *is_one_line {
                    cells.line(gap.as_deref())
                } else {
                    cells.text(gap.as_deref())
                }
            }
            (Piece::Grid { .. }, _) => String::new(),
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
