//! The `verify` subcommand, which judges what programs have already printed.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use maze_app::cli::{Listed, Listing, Status, list};
use maze_app::input::Source;
use maze_app::output::{Out, replay};
use maze_app::puzzle::Limit;

use crate::judge::{Code, Flaw, Notes, Part, Request, Standing, Task, Verdict, judge, replay_of};

/// The most bytes of an output that its replay holds.
const MAX_REPLAYED: usize = 8 << 20;

#[derive(Args)]
pub struct VerifyFlags {
    /// What each program printed; - is standard input
    #[arg(required = true, value_name = "OUTPUT")]
    outputs: Vec<PathBuf>,

    /// How to write the verdicts; html replays one output up to its first fault
    #[arg(long, default_value = "text")]
    format: VerifyFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum VerifyFormat {
    Text,
    Json,
    Csv,
    Html,
}

impl VerifyFlags {
    /// The most cells that the board may have.
    pub fn limit(&self) -> Limit {
        if self.format == VerifyFormat::Html { Limit::REPLAY } else { Limit::BOARD }
    }

    /// `no_path` is the course's words for there being no path.
    pub fn verify(&self, out: &mut Out, task: &Task, no_path: Option<&str>) -> Result<Status> {
        let request = Request { no_path, ..Request::default() };
        let listing = match self.format {
            VerifyFormat::Text => Listing::Text,
            VerifyFormat::Json => Listing::Json,
            VerifyFormat::Csv => Listing::Csv,
            VerifyFormat::Html => {
                return self.replay(out, task, &Request { records: true, ..request });
            }
        };
        list(out, "file", &self.outputs, listing, |file| Ok(judge_file(file, task, &request)?.0))
    }

    fn replay(&self, out: &mut Out, task: &Task, request: &Request) -> Result<Status> {
        let [output] = &self.outputs[..] else {
            bail!("--format html replays one output; name just one")
        };
        let (verdict, source) = judge_file(output, task, request)?;
        let has_no_board = matches!(verdict.code(), Some(Code::NoBoard | Code::WrongSize))
            || verdict.parts[Part::Run].is_wrong();
        ensure!(verdict.recording.is_some() || has_no_board, "the board is {}", Limit::REPLAY);

        let name = output.file_name().unwrap_or_default().to_string_lossy();
        let name = if name == "-" { "<stdin>" } else { &name };
        let text = source.as_ref().map_or("", Source::text);
        let file = if output == "-" { None } else { Some(name) };
        let notes = Notes { name, file, longest: MAX_REPLAYED, ..Notes::default() };
        replay::write(out, &replay_of(&verdict, text, &notes)?)?;
        Ok(Status::of(verdict.ok()))
    }
}

/// Also returns the file's text, unless that is over a limit.
fn judge_file(file: &Path, task: &Task, request: &Request) -> Result<(Verdict, Option<Source>)> {
    Ok(match Source::open(file) {
        Ok(source) => (judge(source.text(), task, request)?, Some(source)),
        Err(error) => (Verdict::without_output(Flaw::unreadable(error)?), None),
    })
}

impl Listed for Verdict {
    const COLUMNS: &str = "ok,code,line,run,answer,search,indentation,path,reason,remarks,outcome";

    fn not_judged(reason: String) -> Self {
        Self::without_output(Flaw::guessed(Code::NotJudged, reason))
    }

    fn outcome(&self) -> Standing {
        self.standing
    }

    fn summary(&self) -> String {
        self.summary()
    }

    fn csv(&self) -> Vec<String> {
        let flaw = self.flaw.as_ref();
        let code = serde_json::json!(self.code()).as_str().map(String::from);
        let line = flaw.and_then(|flaw| flaw.line).map(|line| line.to_string());
        let parts =
            Part::ALL.map(|part| self.parts[part].as_bool().map(|is_right| is_right.to_string()));
        let reason = flaw.map(|flaw| flaw.reason.clone());
        let (remarks, outcome) = (self.remarks.join("; "), self.standing.name().into());
        let cells = [Some(self.ok().to_string()), code, line].into_iter().chain(parts);
        cells.chain([reason, Some(remarks), Some(outcome)]).map(Option::unwrap_or_default).collect()
    }
}
