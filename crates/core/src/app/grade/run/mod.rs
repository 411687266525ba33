//! From a program and a case to what the program printed, and how it ended.

#[cfg_attr(unix, path = "family_unix.rs")]
#[cfg_attr(windows, path = "family_windows.rs")]
pub mod family;
pub mod process;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::ErrorKind::{AlreadyExists, NotADirectory};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, bail};
use process::{Ending, MAX_OUTPUT};
use tempfile::TempDir;

use super::build::Recursion;
use super::build::files::make_way;
use super::exam::{Exam, PROGRAM};
use super::suite::{Case, FILE, Supply};
use crate::app::escape::{quoted, shell};
use crate::app::input::Source;
use crate::app::judge::read::visible;
use crate::app::judge::{Code, Flaw};
use crate::app::puzzle::Dice;

/// For what we build and run, so that a class named `Dirección` works on a machine with no locale.
pub const UTF8_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

/// What [`PROGRAM`] stands for.
#[derive(Clone, Default)]
pub struct Program {
    /// The file or the class that has its `main`.
    pub name: String,
    pub words: Vec<OsString>,
    /// Whether our generator has taken the place of its own.
    pub has_our_draws: bool,
    pub recursion: Recursion,
}

impl Program {
    /// Its name, without the `./` of a file's.
    pub fn short_name(&self) -> &str {
        self.name.trim_start_matches(['.', '/', '\\'])
    }
}

/// One way to start a submission.
#[derive(Clone, Default)]
pub struct Way {
    pub program: Program,
    pub handing: Handing,
    /// Whether it wants the number of columns before that of the rows.
    pub is_columns_first: bool,
}

/// How a program is given its sizes, if the teacher has not said.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Handing {
    #[default]
    OneLine,
    LineEach,
    /// With an empty line after them, for "Press Enter".
    OneLineAndEnter,
    LineEachAndEnter,
    Arguments,
    /// Only the trial does this, to see whether arguments make any difference.
    Nothing,
}

impl Handing {
    pub const TYPED: [Self; 4] =
        [Self::OneLine, Self::LineEach, Self::OneLineAndEnter, Self::LineEachAndEnter];
}

/// Runs the programs of one submission.
pub struct Runner<'a> {
    pub exam: &'a Exam,
    /// Where they run; `None` is the current folder.
    pub folder: Option<&'a Path>,
    pub is_cancelled: &'a AtomicBool,
}

/// What one run printed, and why it did not run to its end, if it did not.
#[derive(Clone, Default)]
pub struct Run {
    /// What the board's file held.
    pub file: Option<String>,
    pub typed: String,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub stop: Option<Flaw>,
}

impl Run {
    pub fn stopped(stop: Flaw) -> Self {
        Self { stop: Some(stop), ..Self::default() }
    }

    /// Whether we had to stop the program, since it timed out or flooded.
    pub fn was_stopped(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| matches!(stop.code, Code::Timeout | Code::TooLong))
    }

    /// What it printed, but for an unfinished last line if it did not run to its end.
    pub fn text(&self) -> Result<String> {
        match self.output.iter().rposition(|&byte| byte == b'\n') {
            Some(last_line_end) if self.stop.is_some() => as_text(&self.output[..=last_line_end]),
            _ => as_text(&self.output),
        }
    }

    pub fn error_text(&self) -> Result<String> {
        as_text(&self.errors)
    }
}

fn as_text(bytes: &[u8]) -> Result<String> {
    Ok(visible(Source::new("the output", bytes)?.text())?.into_owned())
}

impl Runner<'_> {
    /// The sizes that the program is to be given, unless the teacher has said how it gets them.
    pub fn sizes(&self, way: &Way, case: &Case) -> Vec<String> {
        let is_in_the_command = ["{rows}", "{cols}", "{n}"].iter().any(|it| self.exam.mentions(it));
        if is_in_the_command || self.exam.stdin.is_some() {
            return Vec::new();
        }
        let mut sizes: Vec<String> = case.typed.iter().map(usize::to_string).collect();
        if way.is_columns_first {
            sizes.reverse();
        }
        sizes
    }

    pub fn typed(&self, way: &Way, case: &Case, file: &str) -> String {
        if let Some(template) = &self.exam.stdin {
            return template.fill(case, file);
        }
        let (between, after) = match way.handing {
            Handing::OneLine => (" ", ""),
            Handing::LineEach => ("\n", ""),
            Handing::OneLineAndEnter => (" ", "\n"),
            Handing::LineEachAndEnter => ("\n", "\n"),
            Handing::Arguments | Handing::Nothing => return String::new(),
        };
        let sizes = self.sizes(way, case);
        sizes.join(between) + if sizes.is_empty() { "" } else { "\n" } + after
    }

    /// If the program has our generator, that begins with `draws`, and goes on from a seed that
    /// the run's `number` gives.
    pub fn run(&self, way: &Way, case: &Case, draws: &str, number: usize) -> Result<Run> {
        let mut scratch = None;
        let is_given = matches!(case.board, Supply::Given(_));
        let (file, text) = match is_given.then(|| self.save_board(case, &mut scratch)) {
            None => (PathBuf::new(), None),
            Some(Ok((file, text))) => (file, Some(text)),
            Some(Err(error)) if matches!(error.kind(), NotADirectory | AlreadyExists) => {
                let why = "one of its files has the name of a folder in --board-name";
                return Ok(Run::stopped(Flaw::guessed(Code::NotJudged, why)));
            }
            Some(Err(error)) => return Err(error).context("cannot write the board's file"),
        };
        let words: Vec<OsString> = self
            .exam
            .command
            .iter()
            .flat_map(|word| fill(word, &way.program, case, &file))
            .collect();
        let folder = self.folder.unwrap_or(".".as_ref());
        let is_a_path = Path::new(&words[0]).components().count() > 1
            || self.exam.is_in_the_hand_ins
            || is_found_in(folder, &words[0]);
        // Systems differ on whether `./a.out` is looked for before or after the change of folder.
        let mut command = match is_a_path {
            true => Command::new(std::path::absolute(folder.join(&words[0]))?),
            false => Command::new(&words[0]),
        };
        command.args(&words[1..]).current_dir(folder);
        if way.handing == Handing::Arguments {
            command.args(self.sizes(way, case));
        }
        if self.exam.mentions(PROGRAM) {
            command.envs([UTF8_LOCALE]);
        }
        if way.program.has_our_draws {
            let seed = Dice::new(self.exam.seed ^ ((number as u64) << 32)).seed();
            command.env("MAZE_DRAWS", draws).env("MAZE_SEED", seed.to_string());
            command.env("MAZE_CELLS", case.cells().to_string());
        }

        let running = match process::start(command) {
            Ok(running) => running,
            Err(error) => {
                let reason =
                    format!("cannot run {}: {error}", quoted(&words[0].to_string_lossy(), 60));
                // Only a program inside the student's folder is the student's to provide.
                let is_ours = error.kind() == ErrorKind::NotFound
                    && (!is_a_path || Path::new(&words[0]).is_absolute());
                if self.folder.is_none() || is_ours || family::is_shortage(&error) {
                    bail!(reason);
                }
                return Ok(Run::stopped(Flaw::stated(Code::NotRun, reason)));
            }
        };
        running.limit_its_files();
        let typed = self.typed(way, case, &file.to_string_lossy());
        let process::Finished { output, errors, ending } =
            running.finish(&typed, self.exam.timeout, self.is_cancelled)?;
        Ok(Run { file: text, typed, output, errors, stop: self.stop(ending) })
    }

    /// Returns the name by which the program finds the file, and what the file holds.
    fn save_board(
        &self,
        case: &Case,
        scratch: &mut Option<TempDir>,
    ) -> io::Result<(PathBuf, String)> {
        let name = match &self.exam.board_name {
            Some(name) => name.clone(),
            // Each run's board has a folder of its own, so that no program can spoil another's.
            None => {
                std::path::absolute(scratch.insert(temporary_folder()?).path().join("board.txt"))?
            }
        };
        let path = self.folder.unwrap_or(".".as_ref()).join(&name);
        make_way(&path);
        path.parent().map(fs::create_dir_all).transpose()?;
        let text = self.exam.board_text.fill(case, &name.to_string_lossy());
        fs::write(path, &text)?;
        Ok((name, text))
    }

    fn stop(&self, ending: Ending) -> Option<Flaw> {
        let (code, reason) = match ending {
            Ending::Exited(status) => {
                let dies = |death: String| {
                    Flaw::stated(Code::Crash, format!("the program dies of {death}"))
                };
                return family::death(status).map(dies);
            }
            Ending::Flooded => (
                Code::TooLong,
                format!(
                    "the output passes the limit of {} MiB; does the program ever stop?",
                    MAX_OUTPUT >> 20
                ),
            ),
            Ending::TimedOut => (
                Code::Timeout,
                format!("the program is still running after {} s", self.exam.timeout.as_secs_f64()),
            ),
        };
        Some(Flaw::stated(code, reason))
    }
}

/// The words that one word of the command becomes.
fn fill(word: &OsStr, program: &Program, case: &Case, file: &Path) -> Vec<OsString> {
    let Some(text) = word.to_str() else { return vec![word.into()] };
    if text == PROGRAM {
        return program.words.clone();
    }
    let program: Vec<String> =
        program.words.iter().map(|word| shell(&word.to_string_lossy())).collect();
    let fill_in =
        |piece: &str| OsString::from(case.fill(piece).replace(PROGRAM, &program.join(" ")));
    vec![text.split(FILE).map(fill_in).collect::<Vec<_>>().join(file.as_os_str())]
}

/// Whether a bare name, such as `a.exe`, means a program in `folder`. Only on Windows can it.
pub fn is_found_in(folder: &Path, name: &OsStr) -> bool {
    let file = folder.join(name);
    cfg!(windows) && (file.is_file() || file.with_added_extension("exe").is_file())
}

pub fn temporary_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("maze-").tempdir()
}
