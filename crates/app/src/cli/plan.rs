//! The flags that say how to solve and show a maze, and the plan that they resolve to.

use std::io;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use maze_core::Move;

use crate::escape::quoted;
use crate::puzzle::{Kind, Limit, Marking, Role, Sheet, move_names};

// A flag that was left out is `None`, not its default, so that one with no effect can be refused.
#[derive(Args)]
#[command(next_help_heading = "The search")]
pub struct ShowFlags {
    /// Which positions the trace shows [default: none]
    #[arg(long, value_name = "WHICH")]
    trace: Option<TraceFlag>,

    /// Try the moves in this order: compass points with commas between, each move once
    #[arg(long, value_name = "MOVES")]
    order: Option<String>,

    /// Clear a cell's mark on leaving it, as many textbooks do; this can take exponential time
    #[arg(long, conflicts_with_all = ["shortest", "puzzle"])]
    unmark: bool,

    /// Find a path with the fewest moves, by breadth-first search
    #[arg(long, conflicts_with = "stats")]
    shortest: bool,

    /// Add a last line that counts the search's work
    #[arg(long)]
    stats: bool,

    /// What to write; html is a replay of the search [default: text]
    #[arg(long, help_heading = "Output")]
    format: Option<Format>,

    /// Print only the verdict
    #[arg(short, long, help_heading = "Output")]
    quiet: bool,

    /// Print the board unsolved
    #[arg(long, help_heading = "Output", conflicts_with_all = ["trace", "quiet", "stats", "order", "shortest", "mark"])]
    puzzle: bool,

    /// The character that marks the path
    #[arg(long, value_name = "CHAR", value_parser = mark, allow_hyphen_values = true, help_heading = "Output", conflicts_with = "quiet")]
    mark: Option<char>,

    /// When to colour text [default: auto]
    #[arg(long, value_name = "WHEN", help_heading = "Output")]
    color: Option<clap::ColorChoice>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TraceFlag {
    All,
    Entered,
    None,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Svg,
    Html,
}

/// What a program will do with its board.
#[derive(Clone, Copy)]
pub struct Plan {
    pub method: Method,
    pub marking: Marking,
    pub output: Output,
}

/// How to search.
#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// The board is only shown.
    NoSearch,
    Backtrack {
        stats: bool,
    },
    BacktrackWithTrace {
        trace: Trace,
        stats: bool,
    },
    BacktrackForReplay,
    Shortest,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trace {
    All,
    AllUnlessHuge,
    Entered,
}

/// What to print after the search.
#[derive(Clone, Copy)]
pub enum Output {
    PuzzleAsText {
        colour: bool,
    },
    PuzzleAsSvg,
    Verdict {
        colour: bool,
    },
    Answer(Style),
    Json {
        directions: bool,
    },
    Svg,
    /// The page ends with the answer as text, in this style.
    Replay(Style),
}

/// How text shows a path.
#[derive(Clone, Copy)]
pub struct Style {
    pub mark: char,
    pub directions: bool,
    pub colour: bool,
}

impl Format {
    pub fn limit(self) -> Limit {
        match self {
            Self::Text | Self::Json => Limit::BOARD,
            Self::Svg => Limit::PICTURE,
            Self::Html => Limit::REPLAY,
        }
    }
}

impl Plan {
    /// Prints the board unsolved, as plain text.
    pub const PUZZLE: Self = Self {
        method: Method::NoSearch,
        marking: Marking::Keep,
        output: Output::PuzzleAsText { colour: false },
    };

    /// The most cells that the output can show.
    pub fn limit(self) -> Limit {
        match self.output {
            Output::PuzzleAsSvg | Output::Svg => Limit::PICTURE,
            Output::Replay(_) => Limit::REPLAY,
            _ => Limit::BOARD,
        }
    }
}

/// If `applies`, fails on the first of `flags` that was given.
pub fn refuse(applies: bool, flags: &[(&str, bool)], context: &str) -> Result<()> {
    match flags.iter().find(|&&(_, given)| applies && given) {
        Some((flag, _)) => bail!("{flag} has no effect with {context}; leave one of them out"),
        None => Ok(()),
    }
}

impl ShowFlags {
    /// The plan, and `kind` with its moves in the order of `--order`.
    pub fn resolve(&self, mut kind: Kind, directions: bool) -> Result<(Plan, Kind)> {
        self.refuse_idle_flags(directions)?;
        if let Some(order) = &self.order {
            kind.rules.moves = reorder(&kind.rules.moves, order)?;
        }
        let marking = if self.unmark { Marking::Clear } else { Marking::Keep };
        let plan =
            Plan { method: self.method(&kind), marking, output: self.output(&kind, directions)? };
        Ok((plan, kind))
    }

    fn format(&self) -> Format {
        self.format.unwrap_or(Format::Text)
    }

    /// Clap has refused the flags that conflict whatever their values; this refuses the rest.
    fn refuse_idle_flags(&self, directions: bool) -> Result<()> {
        let format = self.format();
        let (is_html, is_svg) = (format == Format::Html, format == Format::Svg);
        let text_only = [
            ("--trace", self.trace.is_some()),
            ("--quiet", self.quiet),
            ("--stats", self.stats),
            ("--color", self.color.is_some()),
            ("--mark", self.mark.is_some()),
        ];
        let trace = ("--trace", self.trace.is_some_and(|trace| trace != TraceFlag::None));
        refuse(format != Format::Text, &text_only, "a --format other than text")?;
        refuse(is_html || is_svg, &[("--directions", directions)], "a picture")?;
        refuse(
            is_html || format == Format::Json,
            &[("--puzzle", self.puzzle)],
            "--format json or html, which always solve",
        )?;
        refuse(
            self.shortest,
            &[trace, ("--format html", is_html)],
            "--shortest, which has no trace or replay",
        )?;
        refuse(self.quiet, &[trace], "--quiet, which prints only the verdict")
    }

    fn method(&self, kind: &Kind) -> Method {
        let stats = self.stats || self.format() == Format::Json;
        let is_full_text = self.format() == Format::Text && !self.quiet;
        let trace = match self.trace {
            Some(TraceFlag::All) => Some(Trace::All),
            Some(TraceFlag::Entered) => Some(Trace::Entered),
            None if kind.sheet == Sheet::Traced && is_full_text => Some(Trace::AllUnlessHuge),
            _ => None,
        };
        if self.puzzle {
            Method::NoSearch
        } else if self.shortest {
            Method::Shortest
        } else if self.format() == Format::Html {
            Method::BacktrackForReplay
        } else if let Some(trace) = trace {
            Method::BacktrackWithTrace { trace, stats }
        } else {
            Method::Backtrack { stats }
        }
    }

    fn output(&self, kind: &Kind, directions: bool) -> Result<Output> {
        let mark = self.mark.unwrap_or_else(|| kind.symbols.free_mark(kind.mark));
        if let Some(Role::Open | Role::Blocked) = kind.symbols.role(mark) {
            bail!(
                "--mark: `{mark}` is one of the board's symbols; choose another printable ASCII character"
            );
        }
        let colour = self.colour();
        Ok(match self.format() {
            Format::Text if self.puzzle => Output::PuzzleAsText { colour },
            Format::Text if self.quiet => Output::Verdict { colour },
            Format::Text => Output::Answer(Style { mark, directions, colour }),
            Format::Svg if self.puzzle => Output::PuzzleAsSvg,
            Format::Svg => Output::Svg,
            Format::Json => Output::Json { directions },
            Format::Html => Output::Replay(Style { mark, directions, colour: false }),
        })
    }

    fn colour(&self) -> bool {
        let choice = match self.color.unwrap_or_default() {
            clap::ColorChoice::Auto => AutoStream::choice(&io::stdout()),
            clap::ColorChoice::Always => ColorChoice::Always,
            clap::ColorChoice::Never => ColorChoice::Never,
        };
        // Making this stream is what turns on escape codes in a Windows console.
        AutoStream::new(io::stdout(), choice);
        choice != ColorChoice::Never
    }
}

fn mark(text: &str) -> Result<char, &'static str> {
    text.parse()
        .ok()
        .filter(char::is_ascii_graphic)
        .ok_or("a mark is one printable ASCII character, not a space")
}

/// Parses names with commas between into moves from among the `known`, each at most once.
pub fn parse_moves(known: &[Move], names: &str) -> Result<Vec<Move>, String> {
    let mut moves = Vec::new();
    for name in names.split(',').map(str::trim) {
        match known.iter().find(|step| step.name().eq_ignore_ascii_case(name)) {
            None => return Err(format!("{} is not a move of this puzzle", quoted(name, 20))),
            Some(step) if moves.contains(step) => return Err(format!("`{name}` comes twice")),
            Some(&step) => moves.push(step),
        }
    }
    Ok(moves)
}

fn reorder(moves: &[Move], order: &str) -> Result<Vec<Move>> {
    let advice = format!("name each of {} exactly once", move_names(moves, ","));
    let ordered = parse_moves(moves, order).or_else(|why| bail!("--order: {why}; {advice}"))?;
    let missing: Vec<Move> = moves.iter().copied().filter(|step| !ordered.contains(step)).collect();
    ensure!(missing.is_empty(), "--order: `{}` is missing; {advice}", move_names(&missing, ","));
    Ok(ordered)
}
