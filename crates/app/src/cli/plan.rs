//! The flags that say how to solve and show a maze, and the plan that they resolve to.

use std::io;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use maze_core::Move;

use crate::escape::quoted;
use crate::puzzle::{Kind, Limit, Sheet, move_names};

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
pub enum Plan {
    PuzzleAsText { colour: bool },
    PuzzleAsSvg,
    Verdict { search: Search, colour: bool },
    Answer { search: Search, style: Style },
    TracedAnswer { trace: Trace, stats: bool, style: Style },
    Json { search: Search, directions: bool },
    Svg { search: Search },
    Replay,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Search {
    Backtrack,
    /// Counting needs every rejection, which makes a search slower.
    BacktrackAndCount,
    Shortest,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trace {
    All,
    AllUnlessHuge,
    Entered,
}

/// How text shows a path.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub mark: Option<char>,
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
    pub fn limit(self) -> Limit {
        match self {
            Self::PuzzleAsSvg | Self::Svg { .. } => Limit::PICTURE,
            Self::Replay => Limit::REPLAY,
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
    /// The plan, and `kind` with its moves in order. Clap has refused the flags that conflict
    /// whatever their values; this refuses the rest.
    pub fn resolve(&self, mut kind: Kind, directions: bool) -> Result<(Plan, Kind)> {
        let format = self.format.unwrap_or(Format::Text);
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
        refuse(self.quiet, &[trace], "--quiet, which prints only the verdict")?;
        if let Some(order) = &self.order {
            kind.rules.moves = reorder(&kind.rules.moves, order)?;
        }

        let search = match (self.shortest, self.stats || format == Format::Json) {
            (true, _) => Search::Shortest,
            (false, true) => Search::BacktrackAndCount,
            (false, false) => Search::Backtrack,
        };
        let trace = match self.trace {
            Some(TraceFlag::All) => Some(Trace::All),
            Some(TraceFlag::Entered) => Some(Trace::Entered),
            None if kind.sheet == Sheet::Traced && !self.shortest => Some(Trace::AllUnlessHuge),
            _ => None,
        };
        let colour = self.colour();
        let style = Style { mark: self.mark, directions, colour };
        let plan = match (format, trace) {
            (Format::Text, _) if self.puzzle => Plan::PuzzleAsText { colour },
            (Format::Text, _) if self.quiet => Plan::Verdict { search, colour },
            (Format::Text, Some(trace)) => Plan::TracedAnswer { trace, stats: self.stats, style },
            (Format::Text, None) => Plan::Answer { search, style },
            (Format::Svg, _) if self.puzzle => Plan::PuzzleAsSvg,
            (Format::Svg, _) => Plan::Svg { search },
            (Format::Json, _) => Plan::Json { search, directions },
            (Format::Html, _) => Plan::Replay,
        };
        Ok((plan, kind))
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
