//! What every program's command line has in common: its parsing, completions and a man page.

use std::ffi::OsString;
use std::io::{self, Write};

use anyhow::Result;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, Parser, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;

use super::exit::Status;
use crate::output::Out;

/// Calls `run` with the parsed command line, unless that asks for help, completions or the man page.
pub fn parse_and_run<Args: Parser>(
    run: fn(Args, &mut Out) -> Result<Status>,
    out: &mut Out,
) -> Result<Status> {
    let command = with_setup_flags(Args::command());
    let mut status = Status::Yes;
    match parse(&command) {
        Ok(matches) => match setup_text(command, &matches)? {
            Some(text) => out.write_all(&text)?,
            None => status = run(Args::from_arg_matches(&matches)?, out)?,
        },
        Err(help) if !help.use_stderr() => write!(out, "{help}")?,
        Err(usage) => return Err(usage.into()),
    }
    out.flush()?;
    Ok(status)
}

fn parse(command: &Command) -> Result<ArgMatches, clap::Error> {
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    #[cfg(windows)]
    let words = super::wildcards::with_files_expanded(command, &words);
    let name = OsString::from(command.get_name());
    let matches = command.clone().try_get_matches_from([vec![name], words].concat());
    matches.map_err(|error| reworded(error, command))
}

/// Clap takes an argument too many, as in `mouse 3 4 5`, for a subcommand named `5`.
fn reworded(error: clap::Error, command: &Command) -> clap::Error {
    match (error.get(ContextKind::InvalidSubcommand), error.get(ContextKind::PriorArg)) {
        (Some(word), Some(earlier)) => {
            let message = format!(
                "unexpected argument '{word}' after {earlier}; a subcommand has to come first"
            );
            command.clone().error(ErrorKind::UnknownArgument, message)
        }
        _ => error,
    }
}

/// Adds `--completions` and `--man`.
fn with_setup_flags(command: Command) -> Command {
    let flag =
        |name: &'static str| Arg::new(name).long(name).exclusive(true).help_heading("Setting up");
    let completions = flag("completions").value_name("SHELL").value_parser(value_parser!(Shell));
    command
        .arg(completions.help("Print completions for a shell"))
        .arg(flag("man").action(ArgAction::SetTrue).help("Print the man page"))
}

/// What `--completions` or `--man` prints, if either was given.
fn setup_text(mut command: Command, matches: &ArgMatches) -> io::Result<Option<Vec<u8>>> {
    let mut text = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("completions") {
        let name = command.get_name().to_string();
        clap_complete::generate(shell, &mut command, name, &mut text);
    } else if matches.get_flag("man") {
        command = command.disable_help_subcommand(true);
        command.build();
        let man = Man::new(command.clone());
        man.render_title(&mut text)?;
        man.render_name_section(&mut text)?;
        man_sections(&command, &mut text)?;
    }
    Ok((!text.is_empty()).then_some(text))
}

/// Describes a command, and then each of its subcommands in a section of its own.
fn man_sections(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let (man, mut text) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut text)?;
    man.render_description_section(&mut text)?;
    man.render_options_section(&mut text)?;
    let mut text = String::from_utf8_lossy(&text).into_owned();
    if let Some(examples) = command.get_after_help() {
        // The empty `\&` keeps a line that starts with a dot from being taken for a request.
        let as_roff = |line: &str| {
            format!(
                "\\&{}\n.br\n",
                line.trim().replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq")
            )
        };
        text += ".SH EXAMPLES\n";
        text.extend(examples.to_string().lines().skip(1).map(as_roff));
    }
    if let Some(name) = command.get_bin_name().filter(|name| name.contains(' ')) {
        text = format!(".SH \"{}\"\n{}", name.to_uppercase(), text.replace("\n.SH ", "\n.SS "));
    }
    page.write_all(text.as_bytes())?;
    command.get_subcommands().try_for_each(|subcommand| man_sections(subcommand, page))
}
