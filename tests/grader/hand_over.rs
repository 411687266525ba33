//! The three programs start `maze-grader`, and do their own work without it.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::support::Program::{self, Bishop, Grader, Mouse, Spiral};
use crate::support::program::{finish, programs_folder};
use crate::support::{Run, root};

/// The three programs in `bin/`, with no grader. `PATH` has only the empty folder `path/`.
struct Install(TempDir);

impl Install {
    fn new() -> Self {
        // A link needs the same disk. A fresh copy may be refused as busy, while other tests fork.
        let install = Self(tempfile::tempdir_in(programs_folder()).unwrap());
        for folder in ["bin", "path"] {
            fs::create_dir(install.0.path().join(folder)).unwrap();
        }
        for program in [Bishop, Mouse, Spiral] {
            install.add(program, "bin");
        }
        install
    }

    fn file(&self, program: Program, folder: &str) -> std::path::PathBuf {
        let name = format!("{}{}", program.name(), std::env::consts::EXE_SUFFIX);
        self.0.path().join(folder).join(name)
    }

    fn add(&self, program: Program, folder: &str) {
        let file = self.file(program, folder);
        fs::hard_link(program.path(), &file)
            .or_else(|_| fs::copy(program.path(), file).map(drop))
            .unwrap();
    }

    fn command(&self, program: Program, args: &str) -> Command {
        let mut command = Command::new(self.file(program, "bin"));
        command.args(args.split_whitespace());
        command.env("PATH", self.0.path().join("path")).current_dir(root());
        command
    }

    fn run(&self, program: Program, args: &str) -> Run {
        finish(&mut self.command(program, args), b"")
    }
}

/// Each way to reach the grader.
const COMMANDS: [(Program, &str); 13] = [
    (Bishop, "grade"),
    (Bishop, "verify"),
    (Bishop, "check --in ada"),
    (Bishop, "help grade"),
    (Mouse, "grade"),
    (Mouse, "verify"),
    (Mouse, "moor grade"),
    (Mouse, "moor verify"),
    (Mouse, "help grade"),
    (Mouse, "help moor verify"),
    (Spiral, "grade"),
    (Spiral, "verify"),
    (Spiral, "help grade"),
];

#[test]
fn with_no_grader_its_commands_say_how_to_install_it() {
    let install = Install::new();
    for (program, args) in COMMANDS {
        install.run(program, args).is_refused("cargo install --locked --path crates/grader");
    }
}

#[test]
fn the_assignments_need_no_grader() {
    let install = Install::new();
    for (program, args) in [
        (Bishop, "mazes/small.txt"),
        (Bishop, "generate 10 10 --seed 1"),
        (Bishop, "check mazes/bishop.txt"),
        (Mouse, "8 10 --seed 1 --solvable"),
        (Mouse, "moor 8 10 --seed 1 --solvable"),
        (Spiral, "2"),
    ] {
        install.run(program, args).prints(0, &program.run(args).out);
    }
}

#[test]
fn with_no_grader_the_help_and_the_man_page_still_list_its_commands() {
    let install = Install::new();
    for (program, moor) in [(Bishop, ""), (Mouse, ""), (Mouse, "moor "), (Spiral, "")] {
        let help = install.run(program, &format!("{moor}--help")).out;
        let page = install.run(program, "--man").out;
        for subcommand in ["grade", "verify"] {
            assert!(help.contains(&format!("\n  {subcommand} ")), "{help}");
            let section = format!(".SH \"{} {moor}{subcommand}\"", program.name());
            assert!(page.contains(&section.to_uppercase()), "{section}");
        }
    }
}

#[test]
fn a_grader_on_the_path_is_found() {
    let install = Install::new();
    install.add(Grader, "path");
    finish(&mut install.command(Spiral, "verify 1 -"), b"1 2 4 3")
        .prints(0, "-: ok: the order is right\n1 of 1 file passed\n");
}

#[test]
fn the_grader_does_the_same_when_it_is_run_directly() {
    for (program, args, status) in [
        (Bishop, &["grade", "--seed", "1", "--", Bishop.path()][..], 0),
        (Bishop, &["grade", "--seed", "1", "--", Bishop.path(), "--trace", "none"], 1),
        (Bishop, &["check", "--in", "mazes"], 0),
        (Mouse, &["moor", "verify", "mazes/moor.txt"], 1),
        (Spiral, &["grade", "--nonsense"], 2),
    ] {
        let through = program.feed_words(args.iter().copied(), "");
        let direct = Grader.feed_words([&[program.name()], args].concat(), "");
        through.prints(status, &direct.out);
        assert_eq!((direct.status, direct.err), (through.status, through.err));
    }
}

#[test]
fn the_three_programs_know_nothing_of_gradescope() {
    for (program, args) in [(Bishop, "mazes/small.txt"), (Mouse, "8 10"), (Spiral, "2")] {
        let refused = program.run(&format!("{args} --format gradescope"));
        refused.is_refused("invalid value 'gradescope'");
        assert!(!refused.err.contains("teacher"), "{refused:?}");
    }
}

#[cfg(target_os = "linux")]
mod in_a_shell {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    use super::*;
    use crate::support::scripts::Class;
    use crate::support::shell::sh_in;

    /// Puts a script in the grader's place. A shell writes it, so that it is never busy.
    fn mock(install: &Install, folder: &str, script: &str) {
        let write = format!("cat > {folder}/maze-grader; chmod +x {folder}/maze-grader");
        sh_in(install.0.path(), &write, format!("#!/bin/sh\n{script}\n").as_bytes()).prints(0, "");
    }

    #[test]
    fn the_grader_beside_the_program_wins_over_one_on_the_path() {
        let install = Install::new();
        mock(&install, "path", "echo on the path");
        install.run(Mouse, "grade").prints(0, "on the path\n");
        mock(&install, "bin", "echo beside");
        install.run(Mouse, "grade").prints(0, "beside\n");
    }

    #[test]
    fn arguments_streams_and_the_status_pass_unchanged() {
        let install = Install::new();
        let script = r#"printf '%s\0' "$@" > "$0.args"; read -r line; echo "out $line"; echo err >&2; exit 42"#;
        mock(&install, "bin", script);
        let odd: [&[u8]; 7] = [b"", b" two  words ", b"\xFF\xC0", b"*", b"--", b"--help", b"\"'\n"];
        for (program, args) in COMMANDS {
            // `bishop` has to parse the flags of `check`, so it answers `--help` there itself.
            let tails: &[&[&[u8]]] = match args {
                "check --in ada" => &[&odd[1..5]],
                _ => &[&odd, &[b"--help"], &[]],
            };
            for tail in tails {
                let mut command = install.command(program, args);
                command.args(tail.iter().map(|word| OsStr::from_bytes(word)));
                let run = finish(&mut command, b"typed\n");
                run.prints(42, "out typed\n");
                assert_eq!(run.err, "err\n");

                let words = [program.name()].into_iter().chain(args.split(' ')).map(str::as_bytes);
                let sent =
                    words.chain(tail.iter().copied()).flat_map(|word| [word, b"\0"].concat());
                let got = fs::read(install.0.path().join("bin/maze-grader.args")).unwrap();
                assert_eq!(got, sent.collect::<Vec<u8>>(), "{program:?} {args}");
            }
        }
    }

    #[test]
    fn ctrl_c_reaches_the_grader() {
        let class = Class::of(Bishop, &[("ada", "echo > $STARTED; sleep 60")]);
        let script = "STARTED=$PWD/started bishop grade --timeout 60 --in ada -- sh run &
            until test -f started || ! kill -0 $!; do sleep 0.05; done; kill -INT $!; wait $!";
        class.sh(script).is_refused("interrupted");
    }
}
