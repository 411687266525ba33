use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use super::Fault;
use crate::report::{Out, escape};

/// The exit status, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// A path was found, or a check passed.
    Yes = 0,
    No = 1,
    /// Bad usage, bad input, or a failed read or write.
    Trouble = 2,
}

/// Parses the command line, calls `run` with standard output, and reports how it ended.
pub fn main<Args: Parser>(run: impl FnOnce(Args, &mut Out) -> Result<Status>) -> ExitCode {
    let mut stdout = stdout();
    let mut out = Out::new(&mut stdout);
    let result = match Args::try_parse() {
        Ok(args) => run(args, &mut out),
        Err(help) if !help.use_stderr() => {
            write!(out, "{help}").map(|()| Status::Yes).map_err(Into::into)
        }
        Err(usage) => {
            usage.to_string().lines().for_each(|line| say(escape::terminal(line)));
            Ok(Status::Trouble)
        }
    };
    let status = match result.and_then(|status| Ok(out.flush().map(|()| status)?)) {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Status::Yes,
        Err(error) => {
            match error.downcast_ref::<Fault>() {
                Some(fault) => say(fault),
                None => say(format!("error: {}", escape::terminal(&format!("{error:#}")))),
            }
            Status::Trouble
        }
    };
    ExitCode::from(status as u8)
}

/// Where it can, this goes round `io::stdout`, which searches all output for line ends.
fn stdout() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout())
}

/// Whether a write failed only because its reader, such as `head`, has seen enough.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Tells the user something that is not part of the result.
pub fn note(text: &str) {
    say(format!("note: {}", escape::terminal(text)));
}

/// Unlike `eprintln!`, this does not panic if standard error cannot be written.
fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
