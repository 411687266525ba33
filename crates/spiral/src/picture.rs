//! The numbered matrix with the spiral's line through it, as SVG.

use std::io::{self, Write};

use maze_core::report::{Out, count, svg};
use maze_core::{Grid, Position, Ring, spiral};

/// Rings take turns, and the two shades differ in grey as well.
const SHADES: [&str; 2] = ["#8fb8f5", "#ffd591"];

pub fn write(out: &mut Out, matrix: &Grid<u32>) -> io::Result<()> {
    let side = matrix.rows();
    let cell = 26 + 9 * matrix.cells().len().to_string().len().max(2);
    let subtitle = format!("{}, one for each call", count(side.div_ceil(2), "ring"));
    svg::open_sheet(
        out,
        [&format!("Spiral {side}x{side}"), &subtitle],
        (side * cell, side * cell),
        0,
    )?;

    writeln!(out, r#"<g transform="scale({cell}) translate(.5 .5)" stroke-linejoin="round">"#)?;
    spiral(matrix, |ring| band(out, ring, side))?;
    out.put("</g>\n<g text-anchor=\"middle\">\n")?;
    for at in matrix.positions() {
        let [x, y] = [at.col, at.row].map(|index| index as usize * cell + cell / 2);
        writeln!(out, r#"<text x="{x}" y="{}">{}</text>"#, y + 5, matrix[at])?;
    }
    out.put("</g>\n")?;
    svg::close_sheet(out)
}

/// A broad line through one ring. Its tip points at the next ring's first cell.
fn band(out: &mut Out, ring: Ring, side: usize) -> io::Result<()> {
    let shade = SHADES[ring.depth() % 2];
    let first = ring.depth();
    write!(
        out,
        r#"<path fill="none" stroke="{shade}" stroke-width=".62" d="M{first} {first}m-.4 0"#
    )?;
    let mut last = Position::new(0, 0);
    for at in ring.positions() {
        write!(out, "L{} {}", at.col, at.row)?;
        last = at;
    }
    if 2 * (ring.depth() + 1) >= side {
        let heading = if side == 1 { "" } else { "-" };
        return writeln!(out, r#"h{heading}.4"/>"#);
    }
    let Position { row, col } = last;
    writeln!(out, r#"h.3"/><path fill="{shade}" d="M{col} {row}m.29-.45l.4 .45l-.4 .45z"/>"#)
}
