//! Starts the separate program `maze-grader`, as `cargo clippy` starts `cargo-clippy`.
//!
//! `mouse grade --in ada` becomes `maze-grader mouse grade --in ada`.

use std::path::PathBuf;
use std::{env, io, process};

use anyhow::{Context, Result, bail};
use clap::{Arg, Command, ValueHint};

use super::exit::Status;

const GRADER: &str = "maze-grader";

/// The subcommands that belong to the grader, and what a program's help says of each.
const SUBCOMMANDS: [(&str, &str); 2] = [
    ("grade", "Run students' programs on many test cases, and mark them"),
    ("verify", "Judge what other programs have printed"),
];

/// The entries for a program's help, man page and completions. Only the grader knows their options.
pub fn subcommands() -> [Command; 2] {
    SUBCOMMANDS.map(|(name, about)| {
        let options = Arg::new("OPTIONS").num_args(0..).value_hint(ValueHint::AnyPath);
        Command::new(name)
            .about(format!("{about}; this needs {GRADER}"))
            .arg(options.help(format!("Add --help to list them, or see {GRADER} --man")))
    })
}

/// Whether the command line leads to one of those, as `mouse moor grade` and `mouse help grade` do.
pub(super) fn is_asked_for(mut command: &Command) -> bool {
    for word in env::args_os().skip(1).filter(|word| word != "help") {
        let Some(subcommand) = command.find_subcommand(&word) else { return false };
        if SUBCOMMANDS.iter().any(|(name, _)| word == *name) {
            return true;
        }
        command = subcommand;
    }
    false
}

/// Passes the whole command line of `program` to the grader. It returns only if that cannot start.
pub fn hand_over(program: &str) -> Result<Status> {
    let path = beside_this_program().unwrap_or(GRADER.into());
    let mut grader = process::Command::new(&path);
    grader.arg(program).args(env::args_os().skip(1));
    let error = run_in_our_place(grader);
    if error.kind() == io::ErrorKind::NotFound {
        bail!(
            "this command needs {GRADER}, which is neither beside {program} nor on the PATH. \
             To install it, run this in the project's folder: cargo install --locked --path crates/grader"
        );
    }
    Err(error).with_context(|| format!("cannot start {}", path.display()))
}

fn beside_this_program() -> Option<PathBuf> {
    let name = format!("{GRADER}{}", env::consts::EXE_SUFFIX);
    let path = env::current_exe().ok()?.with_file_name(name);
    path.is_file().then_some(path)
}

/// The grader takes over this process, and with it the streams, the signals and the exit status.
#[cfg(unix)]
fn run_in_our_place(mut grader: process::Command) -> io::Error {
    std::os::unix::process::CommandExt::exec(&mut grader)
}

/// Windows cannot replace a process, so this one waits, and then exits with the grader's status.
#[cfg(windows)]
fn run_in_our_place(mut grader: process::Command) -> io::Error {
    // Ctrl-C reaches both processes. This one has to outlast it, while the grader tidies up.
    if let Err(error) = ctrlc::set_handler(|| {}) {
        return io::Error::other(error);
    }
    match grader.status() {
        Ok(status) => process::exit(status.code().unwrap_or(Status::Trouble as i32)),
        Err(error) => error,
    }
}
