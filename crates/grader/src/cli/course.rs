//! What `grade` needs to know of an assignment.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use maze_app::cli::refuse;
use maze_app::escape::shell;
use maze_app::puzzle::{Assignment, Kind, Rules};

use super::flags::GradeFlags;
use crate::suite::spiral::{self, Told};
use crate::suite::{OwnBoards, Suites, given};

const DEFAULT_RUNS: usize = 60;

/// An assignment, as one course sets it.
#[derive(Clone)]
pub enum Course {
    Maze(Box<MazeCourse>),
    Spiral,
}

#[derive(Clone)]
pub struct MazeCourse {
    pub kind: Kind,
    /// The flags that make its rules differ from our sheet's, for a shell.
    pub other_rules: Vec<String>,
    /// Whether the teacher has said what an open and a blocked cell look like.
    pub names_symbols: bool,
    /// How many times to run a program that draws its own board.
    pub runs: Option<u32>,
    /// The course's words for there being no path.
    pub no_path: Option<String>,
    /// What the check of each student's own maze says, under their folder.
    pub own_mazes: HashMap<PathBuf, String>,
}

impl From<MazeCourse> for Course {
    fn from(maze: MazeCourse) -> Self {
        Self::Maze(Box::new(maze))
    }
}

impl Course {
    pub(super) fn assignment(&self) -> Assignment {
        match self {
            Self::Maze(maze) => maze.kind.assignment,
            Self::Spiral => Assignment::Spiral,
        }
    }

    pub(super) fn no_path(&self) -> Option<String> {
        if let Self::Maze(maze) = self { maze.no_path.clone() } else { None }
    }

    pub(super) fn rules(&self) -> Option<&Rules> {
        if let Self::Maze(maze) = self { Some(&maze.kind.rules) } else { None }
    }

    pub(super) fn own_maze(&self, folder: Option<&Path>) -> Option<&str> {
        let Self::Maze(maze) = self else { return None };
        maze.own_mazes.get(folder?).map(String::as_str)
    }

    /// Whether the seed makes any difference to the cases.
    pub(super) fn is_seeded(&self, flags: &GradeFlags) -> bool {
        matches!(self, Self::Maze(_)) || flags.hands_a_board()
    }

    /// The command line up to the shared flags, such as `mouse grade --moves s,e`.
    pub(super) fn command_line(&self) -> String {
        let mut words = vec![match self.assignment() {
            Assignment::Moor => "mouse moor grade".into(),
            other => format!("{} grade", other.name()),
        }];
        if let Self::Maze(maze) = self {
            words.extend(maze.other_rules.clone());
            words.extend(maze.runs.map(|runs| format!("--runs {runs}")));
            words.extend(maze.no_path.iter().map(|text| format!("--no-path {}", shell(text))));
        }
        words.join(" ")
    }

    pub(super) fn suites(&self, flags: &GradeFlags, seed: u64) -> Result<Suites> {
        if let Self::Maze(maze) = self {
            return maze.suites(flags, seed);
        }
        let numbers = flags.hands_a_board();
        let n = flags.mentions("{n}") || (!numbers && !flags.mentions("{rows}"));
        let (limits, also) = (flags.convention.limits()?, &flags.convention.also);
        Ok(Suites::same_for_all(spiral::suite(Told { numbers, n }, limits, also, seed)?))
    }
}

impl MazeCourse {
    /// A course that sets `kind` as our sheet does.
    pub fn usual(kind: Kind) -> Self {
        Self {
            kind,
            other_rules: Vec::new(),
            names_symbols: false,
            runs: None,
            no_path: None,
            own_mazes: HashMap::new(),
        }
    }

    fn suites(&self, flags: &GradeFlags, seed: u64) -> Result<Suites> {
        let is_given = self.kind.assignment == Assignment::Bishop || flags.hands_a_board();
        refuse(
            is_given,
            &[("--runs", self.runs.is_some())],
            "our boards, which are each run once",
        )?;
        let ends = ["{start_row}", "{start_col}", "{goal_row}", "{goal_col}"];
        let is_told_the_ends = ends.iter().all(|name| flags.mentions(name));
        let is_our_sheet = self.other_rules.is_empty();
        let recipe =
            flags.convention.recipe(self.kind.clone(), is_our_sheet, is_told_the_ends, seed)?;
        if is_given {
            return Ok(Suites::same_for_all(given::suite(&recipe)?));
        }
        let runs = self.runs.map_or(DEFAULT_RUNS, |runs| runs as usize);
        // The moor's book names no symbols.
        let has_free_symbols = self.kind.is_moor() && !self.names_symbols;
        Suites::for_own_boards(OwnBoards::new(recipe, runs, flags.builds(), has_free_symbols)?)
    }
}
