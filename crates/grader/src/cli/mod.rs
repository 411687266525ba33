//! The command line: a program's name, and then `grade`, `verify` or `check` with its flags.

mod again;
mod bishop;
mod boards;
mod course;
mod flags;
mod grade;
mod marking;
mod mouse;
mod options;
mod plan;
mod spiral;
mod verify;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use maze_app::cli::Status;
use maze_app::output::Out;

const EXAMPLES: &str = "Examples:
  maze-grader bishop grade --in submissions/* --format csv
  maze-grader mouse moor grade --in submissions/*
  maze-grader spiral verify 3 output.txt";

/// Test and grade students' programs for the bishop, mouse, moor and spiral assignments
///
/// The programs bishop, mouse and spiral start this one, so `mouse grade` is the same as
/// `maze-grader mouse grade`.
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = EXAMPLES, arg_required_else_help = true, args_conflicts_with_subcommands = true)]
pub struct Args {
    // It is missing only with `--man` or `--completions`.
    #[command(subcommand)]
    program: Option<Program>,
}

#[derive(Subcommand)]
enum Program {
    /// Grade programs that solve a text maze with diagonal moves
    #[command(subcommand)]
    Bishop(bishop::Command),

    /// Grade programs that solve a 0/1 maze or another course's maze, or cross a moor
    #[command(subcommand)]
    Mouse(mouse::Command),

    /// Grade programs that print a matrix in spiral order
    #[command(subcommand)]
    Spiral(spiral::Command),
}

pub fn run(args: Args, out: &mut Out) -> Result<Status> {
    match args.program.context("name a program: bishop, mouse or spiral")? {
        Program::Bishop(command) => command.run(out),
        Program::Mouse(command) => command.run(out),
        Program::Spiral(command) => command.run(out),
    }
}
