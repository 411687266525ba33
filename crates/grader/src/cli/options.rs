//! One student's own options, from the decisions. They say how the program gets its board and
//! writes its answer, and never what is run or what it is worth.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::error::ErrorKind;
use clap::{Args, Parser};

use super::boards::BoardFlags;
use super::course::Course;
use super::flags::{GradeFlags, seconds};
use super::plan::Plan;
use crate::marks::Decision;

const ALLOWED: &str = "one student may have the flags for a convention, for symbols, and --timeout";

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Options<Own: Args> {
    #[command(flatten)]
    convention: BoardFlags,

    #[arg(long, value_name = "S", value_parser = seconds)]
    timeout: Option<Duration>,

    #[command(flatten)]
    own: Own,
}

/// The plan of the `class`, with the options of this `row` over its flags and its program's `own`.
pub fn plan_with<Own: Args>(
    row: &Decision,
    class: &Plan,
    own: Own,
    course_of: impl Fn(&Own) -> Result<Course>,
) -> Result<Plan> {
    let words = shlex::split(&row.options).context("a quote is never closed")?;
    let is_in_curly_quotes = |word: &String| word.starts_with(['‘', '“']) || word.contains("=‘");
    ensure!(!words.iter().any(is_in_curly_quotes), "the spreadsheet has curled a quote; type '");

    let (convention, timeout) = (class.flags.convention.clone(), class.flags.timeout);
    let mut options = Options { convention, timeout, own };
    options.try_update_from(words).map_err(in_one_line)?;
    let Options { convention, timeout, own } = options;

    let course = course_of(&own)?;
    ensure!(convention.also == class.flags.convention.also, "--also adds cases; {ALLOWED}");
    ensure!(course.rules() == class.course.rules(), "they change the moves or the ends; {ALLOWED}");
    class.with(GradeFlags { convention, timeout, ..class.flags.clone() }, course)
}

fn in_one_line(error: clap::Error) -> anyhow::Error {
    let text = error.to_string();
    let cause = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
    match error.kind() {
        ErrorKind::UnknownArgument => anyhow!(
            "{cause}; {ALLOWED}. If the row is for another assignment, name that in the column assignment"
        ),
        _ => anyhow!("{cause}"),
    }
}
