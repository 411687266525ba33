//! Expands `*.out`, which Windows' shells leave to the program.

use std::ffi::OsString;

use clap::{Arg, Command, ValueHint};
use glob::{MatchOptions, glob_with};

/// The `*` of `--blocked *` is no file, and another program's command line is left as it is.
pub fn with_files_expanded(command: &Command, words: &[OsString]) -> Vec<OsString> {
    let is_for_files = |arg: &Arg| arg.get_value_hint() == ValueHint::AnyPath;
    let expand = |(index, word): (usize, &OsString)| {
        let before = &words[..index];
        let flag = before.last().and_then(|flag| valued_flag(command, flag.to_str()?));
        let is_a_command = before.contains(&"--".into()) && takes_a_command(command, before);
        let names_files = flag.is_none_or(is_for_files) && !is_a_command;
        let pattern = word.to_str().filter(|word| names_files && word.contains(['*', '?']));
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

/// The flag that this word is, in a command or any of its subcommands, if it takes a value.
fn valued_flag<'a>(command: &'a Command, word: &str) -> Option<&'a Arg> {
    let name = word.strip_prefix("--")?;
    let is_it = |arg: &&Arg| arg.get_long() == Some(name) && arg.get_action().takes_values();
    let in_subcommands = || command.get_subcommands().find_map(|inner| valued_flag(inner, word));
    command.get_arguments().find(is_it).or_else(in_subcommands)
}
