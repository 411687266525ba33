//! The command that runs one case again.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use maze_app::escape::shell;

use super::flags::GradeFlags;
use super::plan::Plan;
use crate::case_result::CaseResult;

impl Plan {
    /// From where `grade` was run. `None` if the folder's name cannot be typed.
    pub fn again_for_the_teacher(
        &self,
        folder: Option<&Path>,
        result: &CaseResult,
    ) -> Option<String> {
        if folder.is_some_and(|folder| folder.to_str().is_none()) {
            return None;
        }
        let mut paths = Vec::new();
        paths.extend(self.flags.convention.also.iter().map(|file| flag("also", file)));
        paths.extend(folder.map(|folder| flag("in", folder)));
        paths.extend(self.flags.supplies.iter().map(|file| flag("with", file)));
        Some(self.again(paths, result.number))
    }

    /// From the student's own folder, which has the course's files too. `None` if the case needs a
    /// board or a script that only the teacher has.
    pub fn again_for_the_student(&self, result: &CaseResult) -> Option<String> {
        let GradeFlags { command, build, supplies, .. } = &self.flags;
        if result.is_the_teachers || command.iter().chain(build).any(|it| leads_outside(it)) {
            return None;
        }
        let names = supplies.iter().filter_map(|file| file.file_name().map(PathBuf::from));
        let paths = ["--in=.".into()].into_iter().chain(names.map(|name| flag("with", name)));
        Some(self.again(paths.collect(), result.number))
    }

    fn again(&self, paths: Vec<String>, number: usize) -> String {
        let GradeFlags { convention, marking, timeout, build, command, .. } = &self.flags;
        let mut words = vec![self.course.command_line()];
        words.extend(convention.words());
        words.extend(marking.weights_flag());
        words.extend(paths);
        words.extend(self.is_seeded().then(|| format!("--seed {}", self.exam.seed)));
        words.extend(timeout.map(|timeout| format!("--timeout {}", timeout.as_secs_f64())));
        words.extend(build.iter().map(|build| flag("build", build)));
        words.push(format!("--case {number}{}", if command.is_empty() { "" } else { " --" }));
        words.extend(command.iter().map(|word| shell(&word.to_string_lossy())));
        words.join(" ")
    }
}

fn flag(name: &str, value: impl AsRef<OsStr>) -> String {
    format!("--{name}={}", shell(&value.as_ref().to_string_lossy()))
}

/// Whether a word of a command, or of a script in it, is a path out of the submission. Every machine
/// has `/dev/null`.
fn leads_outside(word: &OsStr) -> bool {
    let is_outside = |piece: &str| {
        let piece = piece.trim_start_matches("-I").trim_start_matches("-L");
        let is_above =
            piece.starts_with("../") || piece.starts_with("..\\") || piece.starts_with('~');
        is_above || (Path::new(piece).has_root() && piece != "/dev/null")
    };
    word.to_string_lossy()
        .split(|c: char| c.is_whitespace() || "'\"=:;<>".contains(c))
        .any(is_outside)
}
