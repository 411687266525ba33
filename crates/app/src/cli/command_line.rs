//! What every program's command line has in common: its order, patterns, completions and a man page.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;
use glob::{MatchOptions, glob_with};

/// `words` are those after the program's name.
pub fn parse(command: &Command, words: &[OsString]) -> Result<ArgMatches, clap::Error> {
    let words = if cfg!(windows) { with_files_expanded(command, words) } else { words.to_vec() };
    let name = OsString::from(command.get_name());
    command.clone().try_get_matches_from([vec![name], subcommands_first(command, &words)].concat())
}

/// Adds `--completions` and `--man`.
pub fn with_setup_flags(command: Command) -> Command {
    let flag =
        |name: &'static str| Arg::new(name).long(name).exclusive(true).help_heading("Setting up");
    let completions = flag("completions").value_name("SHELL").value_parser(value_parser!(Shell));
    command
        .arg(completions.help("Print completions for a shell"))
        .arg(flag("man").action(ArgAction::SetTrue).help("Print the man page"))
}

/// What `--completions` or `--man` prints, if either was given.
pub fn setup_text(mut command: Command, matches: &ArgMatches) -> io::Result<Option<Vec<u8>>> {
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

/// Moves subcommands in front of the flags before them, so that a flag works on either side
/// of one. Of a flag that stands on both sides, the later counts.
fn subcommands_first(command: &Command, words: &[OsString]) -> Vec<OsString> {
    let mut flags: Vec<&[OsString]> = Vec::new();
    let mut rest = words;
    while let Some(word) = rest.first().and_then(|word| word.to_str()) {
        if let Some(subcommand) = command.find_subcommand(word) {
            let is_repeated = |flag: &&[OsString]| {
                rest.iter()
                    .take_while(|word| *word != "--")
                    .any(|later| name(later) == name(&flag[0]))
            };
            let kept = flags.iter().copied().filter(|flag| !is_repeated(flag)).flatten();
            let others: Vec<OsString> = kept.chain(&rest[1..]).cloned().collect();
            return [vec![rest[0].clone()], subcommands_first(subcommand, &others)].concat();
        }
        if !word.starts_with('-') || ["-", "--", "-h", "--help", "-V", "--version"].contains(&word)
        {
            break;
        }
        let length = if valued_flag(command, word).is_some() { rest.len().min(2) } else { 1 };
        flags.push(&rest[..length]);
        rest = &rest[length..];
    }
    words.to_vec()
}

/// Expands `*.out`, which Windows' shells leave to the program. The `*` of `--blocked *` is no
/// file, and another program's command line is left as it is.
fn with_files_expanded(command: &Command, words: &[OsString]) -> Vec<OsString> {
    let is_for_files = |arg: &Arg| arg.get_value_hint() == ValueHint::AnyPath;
    let expand = |(index, word): (usize, &OsString)| {
        let before = &words[..index];
        let flag = before.last().and_then(|flag| valued_flag(command, flag.to_str()?));
        let is_a_command = before.contains(&"--".into()) && takes_a_command(command, before);
        let pattern = word.to_str().filter(|word| word.contains(['*', '?']));
        let pattern = pattern.filter(|_| flag.is_none_or(is_for_files) && !is_a_command);
        let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
        let found =
            pattern.and_then(|pattern| glob_with(&pattern.replace('[', "[[]"), options).ok());
        let files: Vec<OsString> = found.into_iter().flatten().flatten().map(Into::into).collect();
        if files.is_empty() { vec![word.clone()] } else { files }
    };
    words.iter().enumerate().flat_map(expand).collect()
}

/// Whether the subcommand that `words` name takes another program's command line, after `--`.
fn takes_a_command(mut command: &Command, words: &[OsString]) -> bool {
    for word in words {
        command = command.find_subcommand(word).unwrap_or(command);
    }
    command.get_arguments().any(Arg::is_last_set)
}

/// A flag's name without its value.
fn name(word: &OsString) -> Option<&str> {
    word.to_str()?.split('=').next().map(|name| if name == "-q" { "--quiet" } else { name })
}

/// The flag that this word is, in a command or any of its subcommands, if it takes a value.
fn valued_flag<'a>(command: &'a Command, word: &str) -> Option<&'a Arg> {
    let name = word.strip_prefix("--")?;
    let is_it = |arg: &&Arg| arg.get_long() == Some(name) && arg.get_action().takes_values();
    let in_subcommands = || command.get_subcommands().find_map(|inner| valued_flag(inner, word));
    command.get_arguments().find(is_it).or_else(in_subcommands)
}
