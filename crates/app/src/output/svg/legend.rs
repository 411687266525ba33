//! The lines under a board that say what its shapes mean.

use std::io::{self, Write};

use maze_core::{Place, Position};

use super::colours::{BLOCKED, INK, PATH};
use super::ends::frame;
use crate::output::out::Out;
use crate::puzzle::{End, Puzzle, move_names};

pub fn board(out: &mut Out, puzzle: &Puzzle) -> io::Result<()> {
    for (x, end, name) in [(0, End::Start, "start"), (100, End::Goal, "goal")] {
        match end.place(puzzle) {
            Place::Column(_) => end.bar(out, (x + 7, 0), (6, 20))?,
            Place::Row(_) => end.bar(out, (x, 7), (20, 6))?,
            Place::Edge => frame(out, (x + 5, 5), (10, 10))?,
            _ => end.badge(out, puzzle, (x + 10, 10), 9)?,
        }
        label(out, x, 0, name)?;
    }
    write!(out, r#"<path d="M200 0h20v20h-20z" fill="{BLOCKED}"/>"#)?;
    label(out, 200, 0, puzzle.kind.blocked_name)
}

/// The path, if there is one, and the other cells entered, which have `fill` and that `name`.
pub fn search(out: &mut Out, has_path: bool, fill: &str, name: &str) -> io::Result<()> {
    let x = if has_path { 100 } else { 0 };
    if has_path {
        write!(out, r#"<path d="M0 40h20" stroke="{PATH}" stroke-width="6"/>"#)?;
        label(out, 0, 30, "path")?;
    }
    write!(out, r#"<path d="M0 0h1v1H0z" transform="translate({x} 30)scale(20)" fill="{fill}"/>"#)?;
    label(out, x, 30, name)
}

/// The bishop's green and white squares.
pub fn squares(out: &mut Out) -> io::Result<()> {
    write!(
        out,
        r#"<path d="M0 0h2v2H0z" transform="translate(0 66)scale(10)" fill="url(#chequered)"/>"#
    )?;
    label(out, 0, 66, "green or white: a bishop keeps to one")
}

/// An arrow for each move, and their names.
pub fn moves(out: &mut Out, puzzle: &Puzzle) -> io::Result<()> {
    for step in puzzle.maze.moves() {
        let to = Position::new(0, 0) + *step;
        let angle = (to.row as f32).atan2(to.col as f32).to_degrees();
        writeln!(
            out,
            r#"<path transform="translate(16 46)rotate({angle:.0})" d="M3 0h13m-4-3l4 3l-4 3" fill="none" stroke="{INK}" stroke-width="1.4"/>"#
        )?;
    }
    label(out, 12, 36, &format!("moves: {}", move_names(puzzle.maze.moves(), ", ")))
}

fn label(out: &mut Out, x: i32, y: i32, text: &str) -> io::Result<()> {
    writeln!(out, r#"<text x="{}" y="{}">{text}</text>"#, x + 28, y + 15)
}
