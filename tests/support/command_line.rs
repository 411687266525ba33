//! What holds for the command line of each of the three programs.

use super::run;
#[cfg(target_os = "linux")]
use super::shell::{assert_calm_about_output, sh};

const NAME: &str = env!("CARGO_PKG_NAME");

#[test]
fn help_has_examples_and_the_version_is_given() {
    let help = run("--help");
    let examples: Vec<_> = help
        .out
        .split_once("Examples:\n")
        .unwrap()
        .1
        .lines()
        .take_while(|line| !line.is_empty())
        .collect();
    assert!(examples.len() >= 3 && examples.iter().all(|line| line.trim().starts_with(NAME)));
    run("--version").prints(0, &format!("{NAME} {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn an_escape_code_in_an_argument_stays_text() {
    for args in ["--\x1b[31m", "\x1b[31m", "--format \x1b[31m"] {
        let refused = run(args);
        assert!(refused.status == Some(2) && !refused.err.contains('\x1b'), "{refused:?}");
    }
}

#[test]
fn completions_and_the_man_page_cover_the_subcommands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&format!("--completions {shell}"));
        let has_all = [NAME, "grade", "verify"].iter().all(|word| script.out.contains(word));
        assert!(script.status == Some(0) && has_all, "{shell}");
    }
    let page = run("--man").out;
    assert!(page.contains(&format!(".TH {NAME} 1")) && !page.contains('\x1b'));
    for subcommand in ["GRADE", "VERIFY"] {
        assert!(page.contains(&format!(".SH \"{} {subcommand}\"", NAME.to_uppercase())));
    }
    run("--man --format json").is_refused("--man");
}

#[cfg(target_os = "linux")]
#[test]
fn failing_to_write_help_or_an_error_is_no_panic() {
    assert_calm_about_output(&format!("{NAME} --help"), "");
    sh(&format!("{NAME} --nonsense 2> /dev/full"), "").prints(2, "");
}
