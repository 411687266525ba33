//! From the flags of `grade` to one checked plan.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use maze_app::cli::note;
use maze_app::count;
use maze_app::escape::quoted;

use super::course::Course;
use super::flags::{GradeFlags, ReportFormat};
use crate::compile;
use crate::compile::compiler::{self, Compiler};
use crate::exam::{Exam, PROGRAM, mentions, parts_of};
use crate::run::is_found_in;
use crate::suite::{Case, FILE, Template};

const PLACEHOLDERS: [&str; 8] =
    [FILE, "{rows}", "{cols}", "{n}", "{start_row}", "{start_col}", "{goal_row}", "{goal_col}"];

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);

/// How a class is graded, or a student who has options of their own.
pub struct Plan {
    pub flags: GradeFlags,
    pub course: Course,
    pub exam: Exam,
}

impl Plan {
    pub fn for_the_class(flags: GradeFlags, course: Course) -> Result<Self> {
        flags.check()?;
        let find_compilers = || compiler::find_all(&flags.submissions(), &flags.supplies);
        let compilers = flags.builds().then(find_compilers).transpose()?;
        Ok(Self { exam: exam(&flags, &course, compilers)?, flags, course })
    }

    /// The same under other flags, with the same full mark.
    pub fn with(&self, flags: GradeFlags, course: Course) -> Result<Self> {
        let mut exam = exam(&flags, &course, self.exam.compile.compilers.clone())?;
        exam.scheme.points = self.exam.scheme.points;
        Ok(Self { flags, course, exam })
    }

    pub fn is_seeded(&self) -> bool {
        self.course.is_seeded(&self.flags)
    }
}

fn exam(flags: &GradeFlags, course: &Course, compilers: Option<Vec<Compiler>>) -> Result<Exam> {
    let seed = flags.seed;
    let (assignment, suites) = (course.assignment(), course.suites(flags, seed)?);
    let cases = if flags.case.is_some() { 1 } else { suites.usual.cases.len() };
    let usual_points = if flags.format == ReportFormat::Gradescope { cases } else { 100 };
    let scheme = flags.marking.scheme(parts_of(assignment), usual_points)?;

    let first = suites.usual.cases.first().context("these rules allow no board to grade with")?;
    check_placeholders(flags, first)?;
    let command = command(flags, first);
    let (only, most_cases) = (flags.case.map(usize::from), suites.most_cases()?);
    ensure!(
        only.is_none_or(|only| only <= most_cases),
        "--case: there are only {}",
        count(most_cases, "case")
    );

    let board_text = match &flags.convention.board {
        Some(board) => board.clone(),
        None => Template::parse(r"{grid}\n").map_err(Error::msg)?,
    };
    Ok(Exam {
        assignment,
        suites,
        scheme,
        seed,
        is_class: flags.folders.len() > 1,
        only,
        no_path: course.no_path(),
        compile: compile_settings(flags, course, compilers),
        is_in_the_submissions: flags.folders.iter().any(|folder| is_found_in(folder, &command[0])),
        command,
        board_text,
        board_name: flags.convention.board_name.clone(),
        stdin: flags.convention.stdin.clone(),
        timeout: flags.timeout.unwrap_or(DEFAULT_TIMEOUT),
        keeps: flags.keep.is_some(),
    })
}

fn check_placeholders(flags: &GradeFlags, case: &Case) -> Result<()> {
    // Other braces in a command may be its own, as in a script for awk.
    let in_command = PLACEHOLDERS.into_iter().filter(|name| mentions(&flags.command, name));
    for name in flags.convention.placeholders().chain(in_command.map(|name| name as &str)) {
        let is_a_number = case.numbers.iter().any(|number| number.0 == name);
        let is_the_board = name == FILE && case.input.is_some();
        ensure!(
            is_a_number || is_the_board,
            "{} stands for nothing in this assignment; see --help",
            quoted(name, 40)
        );
    }
    Ok(())
}

/// The board's file comes last, unless the teacher has given it a place.
fn command(flags: &GradeFlags, case: &Case) -> Vec<OsString> {
    let mut command =
        if flags.command.is_empty() { vec![PROGRAM.into()] } else { flags.command.clone() };
    if case.input.is_some() && !mentions(&command, FILE) && !flags.convention.places_the_board() {
        if is_a_script_without_arguments(&command) {
            note(
                "a shell does not pass the maze's file on to its script; write {} in the script where the file goes",
            );
        }
        command.push(FILE.into());
    }
    command
}

/// As in `sh -c 'java Maze'`.
fn is_a_script_without_arguments(command: &[OsString]) -> bool {
    let [_, flag, script] = command else { return false };
    let script = script.to_string_lossy();
    flag == "-c" && !["$0", "${0", "argv"].iter().any(|argument| script.contains(argument))
}

fn compile_settings(
    flags: &GradeFlags,
    course: &Course,
    compilers: Option<Vec<Compiler>>,
) -> compile::Settings {
    let adds_files = flags.convention.board_name.is_some() || !flags.supplies.is_empty();
    let builds = flags.build.is_some() || flags.builds();
    let folders = flags.folders.iter().filter(|folder| folder.is_dir());
    compile::Settings {
        assignment: course.assignment(),
        compilers,
        script: flags.build.clone(),
        supplies: flags.supplies.clone(),
        needs_a_copy: !flags.folders.is_empty() || adds_files || builds,
        class: folders.filter_map(|folder| folder.canonicalize().ok()).collect(),
    }
}
