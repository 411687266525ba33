//! How one program writes its output. `grade` finds that out in a trial; `verify` never knows it.

use std::collections::HashSet;

use maze_app::puzzle::Symbols;

use super::convention::Convention;
use super::own_words::OwnWords;

#[derive(Clone, Default)]
pub struct Style {
    pub symbols: OwnSymbols,
    pub words: OwnWords,
    /// Only this one is read. If it is `None`, each numbering may prove a pass.
    pub convention: Option<Convention>,
    /// Lines that it prints on every easy board, and that hence show no result.
    pub fixed_lines: HashSet<String>,
    /// Whether it shows other boards than the one that it is asked to solve, such as an example.
    pub shows_other_boards: bool,
}

impl Style {
    /// Of a program of which only the symbols are known.
    pub fn in_symbols(symbols: OwnSymbols) -> Self {
        Self { symbols, ..Self::default() }
    }

    pub fn remarks(&self) -> Vec<String> {
        self.convention.unwrap_or_default().remarks()
    }
}

/// The symbols in which a program draws boards of its own.
#[derive(Clone, Copy, Default)]
pub enum OwnSymbols {
    #[default]
    Ours,
    Learnt {
        open: char,
        blocked: char,
    },
    /// Ours, with letters on the two corners.
    Lettered {
        start: char,
        goal: char,
    },
    /// Most of its boards cannot be read, so one that can may mean something else.
    InDoubt,
}

impl OwnSymbols {
    /// The symbols that were learnt, or else `ours`.
    pub fn or(self, ours: &Symbols) -> Symbols {
        match self {
            Self::Learnt { open, blocked } => {
                Symbols { open: vec![open], blocked: vec![blocked], any_case: false, ..*ours }
            }
            Self::Lettered { start, goal } => {
                Symbols { start: Some(start), goal: Some(goal), ..ours.clone() }
            }
            Self::Ours | Self::InDoubt => ours.clone(),
        }
    }
}
