//! Judges what another program printed, in two stages: `read` lists what the text shows, and
//! `check` holds that against the maze. One of two `tables` then gives the verdict. The
//! spiral has a judge of its own, in `spiral`.
//!
//! Many readings are tried, and any of them may prove a pass. Only a flaw that the program plainly
//! stated can prove a failure; see [`Flaw::standing`].
//!
//! A *denial* is a line that says that there is no path, and a *success* says that there is one. A
//! *trace* is the positions that a search tried. A *mention* is one position as it was printed.

mod bug;
mod check;
mod convention;
mod drawn_indentation;
mod flaw;
mod key;
mod maze;
mod needs;
mod other_boards;
mod own_puzzle;
mod own_words;
mod page;
mod parts;
pub(crate) mod read;
mod record;
mod request;
mod spiral;
mod style;
mod tables;
mod unread;
mod verdict;

use anyhow::Result;
use maze_app::puzzle::{Kind, Puzzle};

pub use flaw::{Code, Flaw, Standing};
pub use own_puzzle::Asked;
pub use spiral::Matrix;

pub use other_boards::{holds_a_board, only_lines};
pub use own_puzzle::shows_the_board;

pub use bug::{Bug, any_of};
pub use convention::Convention;
pub use key::Key;
pub use needs::{Need, needs};
pub use own_words::{OwnWords, SampleOutput};
pub use page::{Notes, replay_of, window};
pub use parts::Part;
pub use request::Request;
pub use style::{OwnSymbols, Style};
pub use verdict::Verdict;

/// What a program had to do.
pub enum Task {
    /// Solve a maze that we know.
    Maze(Box<Key>),
    /// Draw a maze of its own, print it, and solve it.
    OwnMaze {
        kind: Kind,
        asked: Asked,
    },
    Spiral(Matrix),
}

impl Task {
    pub fn maze(puzzle: Puzzle) -> Result<Self> {
        Ok(Self::Maze(Box::new(Key::new(puzzle)?)))
    }
}

/// The verdict on the `text` that a program printed.
pub(crate) fn judge(text: &str, task: &Task, request: &Request) -> Result<Verdict> {
    let text = read::visible(text)?;
    match task {
        Task::Maze(key) => maze::on_a_known_board(&text, key, request),
        Task::OwnMaze { kind, asked } => maze::on_its_own_board(&text, kind, asked, request),
        Task::Spiral(matrix) => spiral::verdict(&text, matrix, request),
    }
}
