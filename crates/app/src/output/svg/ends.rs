//! How a picture shows the start and the goal.

use std::io::{self, Write};

use maze_core::Place;

use super::colours::INK;
use crate::escape;
use crate::output::out::Out;
use crate::puzzle::{End, Puzzle};

/// The start is round or hollow, and the goal square or solid.
impl End {
    pub fn place(self, puzzle: &Puzzle) -> Place {
        if self == Self::Start { puzzle.maze.start() } else { puzzle.maze.goal() }
    }

    pub fn badge(
        self,
        out: &mut Out,
        puzzle: &Puzzle,
        (x, y): (i32, i32),
        radius: i32,
    ) -> io::Result<()> {
        let letter = escape::markup(&puzzle.kind.symbols.badges()[self as usize].to_string());
        let (corner, fill, ink) =
            if self == Self::Start { (radius, "#fff", INK) } else { (2, INK, "#fff") };
        let (side, font) = (2 * radius, radius * 3 / 2);
        writeln!(
            out,
            r#"<g transform="translate({x} {y})"><rect x="-{radius}" y="-{radius}" width="{side}" height="{side}" rx="{corner}" fill="{fill}" stroke="{INK}" stroke-width="2"/><text dy=".32em" font-size="{font}" font-weight="bold" text-anchor="middle" fill="{ink}">{letter}</text></g>"#
        )
    }

    pub fn bar(
        self,
        out: &mut Out,
        (x, y): (i32, i32),
        (width, height): (usize, usize),
    ) -> io::Result<()> {
        let fill = if self == Self::Start { "#fff" } else { INK };
        writeln!(
            out,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="3" fill="{fill}" stroke="{INK}" stroke-width="1.5"/>"#
        )
    }
}

/// A dashed frame just outside a rectangle, for a goal anywhere on its edge.
pub fn frame(out: &mut Out, (x, y): (i32, i32), (width, height): (usize, usize)) -> io::Result<()> {
    let (x, y, width, height) = (x - 4, y - 4, width + 8, height + 8);
    writeln!(
        out,
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="none" stroke="{INK}" stroke-width="3" stroke-dasharray="7 4"/>"#
    )
}
