//! The flags of `grade` that state a course's convention: how a program gets its board, and which
//! boards it can take.

use std::path::{Component, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use maze_app::cli::load;
use maze_app::escape::shell;
use maze_app::input::Source;
use maze_app::puzzle::{Kind, parse_side};

use crate::suite::{CASE_LIMIT, FILE, Limits, MAX_SIDE, Recipe, Template};

const HEADING: &str = "A course's convention";

#[derive(Args, Clone)]
pub struct BoardFlags {
    /// What the board's file holds [default: {grid}\n]
    ///
    /// A TEXT may hold \n, \t, {rows}, {cols}, {start_row}, {start_col}, {goal_row}, {goal_col}, {} for
    /// the file's name, and {grid} for the rows. {grid:,} puts a comma between cells, and {grid:} nothing.
    /// {cells} is the grid on one line, and takes a separator in the same way.
    #[arg(long, value_name = "TEXT", value_parser = board_text, allow_hyphen_values = true, help_heading = HEADING)]
    pub(super) board: Option<Template>,

    /// What is typed, in place of the sizes
    #[arg(long, value_name = "TEXT", value_parser = Template::parse, allow_hyphen_values = true, help_heading = HEADING)]
    pub(super) stdin: Option<Template>,

    /// Save the board under this name where the program runs, in a private copy of its folder
    #[arg(long, value_name = "NAME", value_parser = name, help_heading = HEADING)]
    pub(super) board_name: Option<PathBuf>,

    /// Use only such boards
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = HEADING)]
    boards: Vec<Sort>,

    /// Give every board this size
    #[arg(long, value_name = "RxC", value_parser = size, help_heading = HEADING)]
    size: Option<(usize, usize)>,

    /// Give no board a longer side than this
    #[arg(long, value_name = "N", value_parser = parse_side, help_heading = HEADING)]
    max_size: Option<usize>,

    /// Add these boards of your own as cases
    #[arg(long, value_name = "FILE", num_args = 1.., help_heading = HEADING)]
    pub also: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Sort {
    Square,
    /// A border of walls, with the start and the goal inside it
    Walled,
    /// The start and the goal are never blocked
    OpenEnds,
}

impl BoardFlags {
    /// Whether the program finds its board with no help from the command.
    pub(super) fn places_the_board(&self) -> bool {
        let has_it = |typed: &Template| typed.placeholders().any(|name| name == FILE);
        self.board_name.is_some()
            || self
                .stdin
                .as_ref()
                .is_some_and(|typed| has_it(typed) || typed.has_grid() && self.board.is_none())
    }

    pub(super) fn placeholders(&self) -> impl Iterator<Item = &str> {
        self.board.iter().chain(&self.stdin).flat_map(Template::placeholders)
    }

    pub fn limits(&self) -> Result<Limits> {
        let [is_square, is_walled, has_open_ends] =
            [Sort::Square, Sort::Walled, Sort::OpenEnds].map(|sort| self.boards.contains(&sort));
        let limits = Limits {
            is_square,
            is_walled,
            has_open_ends,
            size: self.size,
            max_side: self.max_size,
        };
        ensure!(
            self.size.is_none_or(|size| limits.allow(size)),
            "--size is not a size that --boards and --max-size allow"
        );
        Ok(limits)
    }

    /// What a suite of mazes is made from.
    pub fn recipe(
        &self,
        kind: Kind,
        is_our_sheet: bool,
        is_told_the_ends: bool,
        seed: u64,
    ) -> Result<Recipe> {
        let read = |file: &PathBuf| {
            let puzzle = load(Source::open(file)?, kind.clone(), CASE_LIMIT);
            Ok((
                file.display().to_string(),
                puzzle.with_context(|| format!("--also {}", file.display()))?,
            ))
        };
        let also = self.also.iter().map(read).collect::<Result<_>>()?;
        Ok(Recipe { kind, is_our_sheet, is_told_the_ends, limits: self.limits()?, seed, also })
    }

    /// These flags again, for a shell, but for `--also`.
    pub(super) fn words(&self) -> impl Iterator<Item = String> {
        let sorts = self.boards.iter().filter_map(Sort::to_possible_value);
        let single = [
            ("board", self.board.as_ref().map(|template| template.text.clone())),
            ("stdin", self.stdin.as_ref().map(|template| template.text.clone())),
            ("board-name", self.board_name.as_ref().map(|name| name.display().to_string())),
            ("size", self.size.map(|(rows, cols)| format!("{rows}x{cols}"))),
            ("max-size", self.max_size.map(|side| side.to_string())),
        ];
        let flags = single.into_iter().filter_map(|(flag, value)| Some((flag, value?)));
        let flags = flags.chain(sorts.map(|sort| ("boards", sort.get_name().into())));
        flags.map(|(flag, value)| format!("--{flag}={}", shell(&value)))
    }
}

fn board_text(text: &str) -> Result<Template, String> {
    let template = Template::parse(text)?;
    if template.has_grid() {
        Ok(template)
    } else {
        Err("it needs {grid} or {cells} where the rows go".into())
    }
}

fn name(text: &str) -> Result<PathBuf, &'static str> {
    let name = PathBuf::from(text);
    let is_inside =
        name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    let is_a_file = name.file_name().is_some() && !text.ends_with(['/', '.']);
    (is_inside && is_a_file)
        .then_some(name)
        .ok_or("give a file's name inside the student's folder, such as maze.txt")
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(rows, cols)| side(rows).zip(side(cols)));
    size.ok_or(format!("give the rows and the columns, each from 1 to {MAX_SIDE}, such as 10x12"))
}
