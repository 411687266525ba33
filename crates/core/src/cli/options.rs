use std::env;
use std::io::{self, IsTerminal};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};

use super::Limit;
use crate::Move;
use crate::report::{Kind, replay, svg};

// A flag that was left out is `None`, not its default, so that one with no effect can be refused.
#[derive(Args)]
pub struct Options {
    /// Which positions the trace shows [default: all for bishop, none for mouse]
    #[arg(long, value_name = "WHICH")]
    pub trace: Option<Trace>,

    /// Print only the verdict
    #[arg(short, long)]
    pub quiet: bool,

    /// Add a last line that counts the search's work
    #[arg(long)]
    pub stats: bool,

    /// Try the moves in this order: compass points with commas between, each move once
    #[arg(long, value_name = "MOVES")]
    order: Option<String>,

    /// Find a path with the fewest moves, by breadth-first search
    #[arg(long)]
    pub shortest: bool,

    /// Print the maze unsolved
    #[arg(long)]
    pub puzzle: bool,

    /// What to write; html is a replay of the search [default: text]
    #[arg(long)]
    pub format: Option<Format>,

    /// When to colour text [default: auto]
    #[arg(long, value_name = "WHEN")]
    color: Option<Colour>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Trace {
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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Colour {
    Auto,
    Always,
    Never,
}

impl Format {
    pub fn limit(self) -> Limit {
        match self {
            Self::Text | Self::Json => Limit::BOARD,
            Self::Svg => Limit { cells: svg::MAX_CELLS, picture: Some("SVG") },
            Self::Html => Limit { cells: replay::MAX_CELLS, picture: Some("HTML") },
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

impl Options {
    pub fn format(&self) -> Format {
        self.format.unwrap_or(Format::Text)
    }

    /// Every flag but `--format`, and whether it was given.
    pub fn flags(&self) -> [(&'static str, bool); 7] {
        [
            ("--trace", self.trace.is_some()),
            ("--quiet", self.quiet),
            ("--stats", self.stats),
            ("--order", self.order.is_some()),
            ("--shortest", self.shortest),
            ("--puzzle", self.puzzle),
            ("--color", self.color.is_some()),
        ]
    }

    /// Refuses any flag that the others leave with no effect, and returns the moves in order.
    pub fn validate(&self, kind: &Kind) -> Result<Vec<Move>> {
        let [trace, quiet, stats, order, shortest, puzzle, color] = self.flags();
        let some_trace = ("--trace", self.trace.is_some_and(|trace| trace != Trace::None));
        let format = self.format();
        let html = ("--format html", format == Format::Html);
        refuse(
            format != Format::Text,
            &[trace, quiet, stats, color],
            "a --format other than text",
        )?;
        refuse(
            html.1 || format == Format::Json,
            &[puzzle],
            "--format json or html, which always solve",
        )?;
        refuse(
            self.puzzle,
            &[trace, quiet, stats, order, shortest],
            "--puzzle, which does not solve",
        )?;
        refuse(
            self.shortest,
            &[some_trace, stats, html],
            "--shortest, which has no trace, counts or replay",
        )?;
        refuse(self.quiet, &[some_trace], "--quiet, which prints only the verdict")?;
        self.order.as_deref().map_or(Ok(kind.moves.to_vec()), |order| reorder(kind.moves, order))
    }

    /// Whether to colour text on standard output.
    pub(super) fn colour(&self) -> bool {
        let wanted = match self.color.unwrap_or(Colour::Auto) {
            Colour::Always => true,
            Colour::Never => false,
            Colour::Auto => {
                io::stdout().is_terminal()
                    && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
                    && env::var_os("TERM").is_none_or(|term| term != "dumb")
            }
        };
        if wanted {
            // Making this stream is what turns on escape codes in a Windows console.
            anstream::AutoStream::always(io::stdout());
        }
        wanted
    }
}

fn reorder(moves: &[Move], order: &str) -> Result<Vec<Move>> {
    let names: Vec<_> = moves.iter().map(|step| step.name().to_lowercase()).collect();
    let advice = format!("name each of {} exactly once", names.join(","));
    let mut ordered = Vec::new();
    for name in order.split(',').map(str::trim) {
        let Some(&step) = moves.iter().find(|step| step.name().eq_ignore_ascii_case(name)) else {
            bail!("--order: `{name}` is not a move of this puzzle; {advice}");
        };
        ensure!(!ordered.contains(&step), "--order: `{name}` comes twice; {advice}");
        ordered.push(step);
    }
    match moves.iter().zip(&names).find(|(step, _)| !ordered.contains(step)) {
        Some((_, name)) => bail!("--order: `{name}` is missing; {advice}"),
        None => Ok(ordered),
    }
}
