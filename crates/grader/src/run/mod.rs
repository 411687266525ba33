//! From a program and a case to what the program printed, and how it ended.

mod invocation;
mod output;

use std::ffi::{OsStr, OsString};
use std::io::ErrorKind::{self, AlreadyExists, NotADirectory};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use anyhow::{Context, Result, bail};
use maze_app::escape::{quoted, shell};
use maze_app::puzzle::Dice;
use tempfile::TempDir;

use crate::compile::Program;
use crate::exam::{Exam, PROGRAM};
use crate::judge::{Code, Flaw};
use crate::process::{
    self, Ending, MAX_OUTPUT, UTF8_LOCALE, family, remove_if_present, temporary_folder,
};
use crate::suite::{Case, FILE};
pub use invocation::{Invocation, SizeInput};
pub use output::Run;

/// Runs the programs of one submission.
pub struct Runner<'a> {
    pub exam: &'a Exam,
    /// Where they run; `None` is the current folder.
    pub folder: Option<&'a Path>,
}

impl Runner<'_> {
    /// If the program has our generator, that begins with `draws`, and goes on from a seed that
    /// the case's number gives.
    pub fn run(&self, invocation: &Invocation, case: &Case, draws: &str) -> Result<Run> {
        let mut scratch = None;
        let (file, text) = match case.input.is_some().then(|| self.save_board(case, &mut scratch)) {
            None => (PathBuf::new(), None),
            Some(Ok((file, text))) => (file, Some(text)),
            Some(Err(error)) if matches!(error.kind(), NotADirectory | AlreadyExists) => {
                let why = "one of its files has the name of a folder in --board-name";
                return Ok(Run::never_started(Flaw::guessed(Code::NotJudged, why)));
            }
            Some(Err(error)) => return Err(error).context("cannot write the board's file"),
        };
        let filled = |word: &OsString| fill(word, &invocation.program, case, &file);
        let words: Vec<OsString> = self.exam.command.iter().flat_map(filled).collect();
        let running = match process::start(self.command(&words, invocation, case, draws)?) {
            Ok(running) => running,
            Err(error) => return self.failure_to_start(&words[0], &error),
        };
        running.limit_its_files();
        let typed = invocation.typed(self.exam, case, &file.to_string_lossy());
        let process::Finished { output, errors, ending } =
            running.finish(&typed, self.exam.timeout)?;
        Ok(Run { file: text, typed, output, errors, stop: self.stop(ending) })
    }

    fn folder(&self) -> &Path {
        self.folder.unwrap_or(".".as_ref())
    }

    /// Whether a program is named by its place, and not looked for on the `PATH`.
    fn is_a_path(&self, program: &OsStr) -> bool {
        Path::new(program).components().count() > 1
            || self.exam.is_in_the_submissions
            || is_found_in(self.folder(), program)
    }

    fn command(
        &self,
        words: &[OsString],
        invocation: &Invocation,
        case: &Case,
        draws: &str,
    ) -> Result<Command> {
        // Systems differ on whether `./a.out` is looked for before or after the change of folder.
        let mut command = match self.is_a_path(&words[0]) {
            true => Command::new(std::path::absolute(self.folder().join(&words[0]))?),
            false => Command::new(&words[0]),
        };
        command.args(&words[1..]).current_dir(self.folder());
        if invocation.size_input == SizeInput::Arguments {
            command.args(invocation.sizes(self.exam, case));
        }
        if self.exam.mentions(PROGRAM) {
            command.envs([UTF8_LOCALE]);
        }
        // A virtual environment's scripts name its first place, which is in the submission.
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        // The order of a set of strings follows from this.
        command.env("PYTHONHASHSEED", Dice::new(self.exam.seed).seed().to_string());
        if invocation.program.has_our_draws {
            let seed = Dice::new(self.exam.seed ^ ((case.number as u64) << 32)).seed();
            command.env("MAZE_DRAWS", draws).env("MAZE_SEED", seed.to_string());
            let (rows, cols) = case.size();
            command.env("MAZE_CELLS", (rows * cols).to_string());
            if invocation.tells_its_seed {
                command.env("MAZE_TELL_SEED", "1");
            }
        }
        Ok(command)
    }

    /// Only a program inside the student's folder is the student's to provide. Any other is an error.
    fn failure_to_start(&self, program: &OsStr, error: &io::Error) -> Result<Run> {
        let reason = format!("cannot run {}: {error}", quoted(&program.to_string_lossy(), 60));
        let is_outside = !self.is_a_path(program) || Path::new(program).is_absolute();
        let is_ours = error.kind() == ErrorKind::NotFound && is_outside;
        if self.folder.is_none() || is_ours || family::is_shortage(error) {
            bail!(reason);
        }
        Ok(Run::never_started(Flaw::stated(Code::NotRun, reason)))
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
        let path = self.folder().join(&name);
        // Through a link, we would write outside the copy.
        let on_the_way = name.ancestors().filter(|it| it.is_relative() && it.file_name().is_some());
        let places: Vec<PathBuf> = on_the_way.map(|it| self.folder().join(it)).collect();
        places.iter().rev().filter(|it| it.is_symlink()).for_each(|link| remove_if_present(link));
        remove_if_present(&path);
        path.parent().map(fs::create_dir_all).transpose()?;
        let text = self.exam.board_text.fill(case, &name.to_string_lossy());
        fs::write(path, &text)?;
        Ok((name, text))
    }

    fn stop(&self, ending: Ending) -> Option<Flaw> {
        match ending {
            Ending::Exited(status) => {
                let death = family::death(status)?;
                Some(Flaw::stated(Code::Crash, format!("the program dies of {death}")))
            }
            Ending::Flooded => {
                let why = format!(
                    "the output passes the limit of {} MiB; does the program ever stop?",
                    MAX_OUTPUT >> 20
                );
                Some(Flaw::stated(Code::TooLong, why))
            }
            Ending::TimedOut { busy } => Some(timed_out(self.exam.timeout, busy)),
        }
    }
}

/// It fails only if it was at work for half of its time. Otherwise our clock or our machine may be to blame.
fn timed_out(timeout: Duration, busy: Duration) -> Flaw {
    let why = format!("the program is still running after {} s", timeout.as_secs_f64());
    if busy >= timeout / 2 {
        return Flaw::stated(Code::Timeout, why);
    }
    Flaw::guessed(
        Code::Timeout,
        why + ", but was mostly idle: it sleeps or waits, or the machine is busy",
    )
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
