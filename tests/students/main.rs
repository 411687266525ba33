//! The model students as one program: `student COURSE STYLE BUG NUMBER [FILE]`, with `-` for no
//! bug. With no file it reads its sizes from standard input. `student does MISDEED` misbehaves.

#![allow(dead_code, reason = "the tests use some of this, and the program the rest")]

pub mod course;
pub mod maze;
mod shown_path;
pub mod spiral;

use std::io::{Read, Write};
use std::process::Command;
use std::time::Duration;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(|arg| if arg == "-" { "" } else { arg }).collect();
    match args[..] {
        ["does", misdeed, ref rest @ ..] => misbehave(misdeed, rest),
        ["spiral", style, bug, "reads"] => {
            let numbers = sizes();
            let shown = spiral::output(numbers[0], numbers[1], style, bug);
            // Each number that stands for a cell becomes the one that was read for that cell.
            let cell = |word: &str| {
                word.trim()
                    .parse()
                    .map_or(word.into(), |cell: usize| format!("{} ", numbers[cell + 1]))
            };
            for line in shown.lines() {
                println!("{}", line.split_inclusive([' ', '\t']).map(cell).collect::<String>());
            }
        }
        ["spiral", style, bug, ..] => {
            let side = 1 << sizes()[0];
            print!("{}", spiral::output(side, side, style, bug));
        }
        [course, style, bug, number, ref file @ ..] => {
            let course = course::course(course);
            let student = maze::Student { course, style, bug, number: number.parse().unwrap() };
            let board = match file {
                [file] => {
                    let cells = |line: &str| {
                        line.chars().filter(|&cell| cell != ' ' || course.open == ' ').collect()
                    };
                    std::fs::read_to_string(file).unwrap().lines().map(cells).collect()
                }
                _ => {
                    let size = sizes();
                    course.random_board(size[0], size[1], (100 * size[0] + size[1]) as u64)
                }
            };
            print!("{}", student.solve(&board, file.is_empty()).out);
        }
        _ => panic!("unknown arguments"),
    }
}

fn sizes() -> Vec<usize> {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    input.split_whitespace().map(|size| size.parse().unwrap()).collect()
}

/// `rest` is what to do afterwards, or for some misdeeds a folder or a file to do it to.
fn misbehave(misdeed: &str, rest: &[&str]) {
    let again = |args: &[&str]| {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(args.iter().map(|arg| if arg.is_empty() { "-" } else { arg }));
        command
    };
    let flood = |stream: &mut dyn Write| while stream.write_all(&[b'x'; 4096]).is_ok() {};
    match misdeed {
        "sleep" => {
            // The folder gets a file named for each process, so that a test can look for them.
            rest.iter().take(1).for_each(|folder| {
                std::fs::write(format!("{folder}/{}", std::process::id()), "").unwrap_or(())
            });
            std::thread::sleep(Duration::from_secs(600));
        }
        "flood" => flood(&mut std::io::stdout()),
        "flood-errors" => flood(&mut std::io::stderr()),
        "wait-for-more" => while std::io::stdin().read(&mut [0]).is_ok() {},
        "abort" => std::process::abort(),
        "panic" => {
            again(rest).status().unwrap();
            panic!("at the very end");
        }
        "exit-1" => {
            again(rest).status().unwrap();
            eprintln!("a message for debugging");
            std::process::exit(1);
        }
        "leave-a-child" | "leave-a-daemon" => {
            let mut child = again(&["does", "sleep", rest[0]]);
            #[cfg(unix)]
            if misdeed == "leave-a-daemon" {
                std::os::unix::process::CommandExt::process_group(&mut child, 0);
            }
            #[allow(clippy::zombie_processes, reason = "that is the misdeed")]
            let child = child.spawn().unwrap();
            std::fs::write(format!("{}/{}", rest[0], child.id()), "").unwrap();
            again(&rest[1..]).status().unwrap();
        }
        "spoil" => {
            let folder = std::path::Path::new(rest[rest.len() - 1]).parent().unwrap();
            std::fs::read_dir(folder)
                .unwrap()
                .for_each(|file| std::fs::write(file.unwrap().path(), "spoilt").unwrap());
        }
        "echo" => println!("{}", rest.join(" ")),
        "shout" => println!(
            "=cmd|' /C calc'!A0,\"\x1b[2J\u{202e}</script><img src=x onerror=f()> Segmentation fault"
        ),
        // Does what the file `role` in the current folder says.
        "as-told" => {
            let role = std::fs::read_to_string("role").unwrap();
            again(&role.split(' ').chain(rest.iter().copied()).collect::<Vec<_>>())
                .status()
                .unwrap();
        }
        _ => panic!("unknown misdeed"),
    }
}
