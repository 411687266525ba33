//! The grader's help, man page and completions.

use crate::support::Program::{Bishop, Grader, Mouse, Spiral};
#[cfg(target_os = "linux")]
use crate::support::shell::{assert_calm_about_output, sh};

#[test]
fn the_help_names_every_placeholder() {
    for page in [Spiral.run("grade --help").out, Grader.run("--man").out] {
        assert!(
            page.contains("has {n}, or {rows} or {cols} for") && !page.contains('\x1b'),
            "{page}"
        );
    }
}

#[test]
fn the_help_of_grade_warns_that_there_is_no_sandbox() {
    for program in [Bishop, Mouse, Spiral] {
        assert!(program.run("grade --help").out.contains("no sandbox"), "{program:?}");
    }
}

#[test]
fn the_help_of_verify_lists_only_what_applies() {
    let help = Mouse.run("verify --help").out;
    assert!(help.contains("--no-path") && !help.contains("--trace"), "{help}");
}

#[test]
fn the_help_is_the_graders_however_it_is_asked_for() {
    for (program, subcommand) in
        [(Bishop, "grade"), (Mouse, "grade"), (Mouse, "moor grade"), (Spiral, "grade")]
    {
        let help = Grader.run(&format!("{} {subcommand} --help", program.name())).out;
        assert!(help.contains("--timeout"), "{help}");
        program.run(&format!("{subcommand} --help")).prints(0, &help);
        program.run(&format!("help {subcommand}")).prints(0, &help);
    }
}

#[test]
fn the_graders_completions_and_man_page_have_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Grader.run(&format!("--completions {shell}"));
        let has_all = ["maze-grader", "timeout"].iter().all(|word| script.out.contains(word));
        assert!(script.status == Some(0) && has_all, "{shell}");
    }
    let page = Grader.run("--man").out;
    assert!(page.contains(".TH maze-grader 1"), "{page}");
    for name in ["BISHOP", "MOUSE", "MOUSE MOOR", "SPIRAL"] {
        let (_, below) = page.split_once(&format!(".SH \"MAZE-GRADER {name} GRADE\"")).expect(name);
        let section = below.split("\n.SH ").next().unwrap();
        assert!(section.contains("timeout") && section.contains("no sandbox"), "{section}");
    }
    Grader.run("--man --format json").is_refused("--format");
    Grader.run("--version").prints(0, &format!("maze-grader {}\n", env!("CARGO_PKG_VERSION")));
}

#[cfg(target_os = "linux")]
#[test]
fn failing_to_write_help_or_an_error_is_no_panic() {
    assert_calm_about_output("maze-grader --help", "");
    sh("maze-grader --nonsense 2> /dev/full", "").prints(2, "");
}
