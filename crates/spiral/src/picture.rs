//! The matrix with the spiral's line through it, as SVG and as a replay.

use std::io::{self, Write};

use anyhow::Result;
use maze_app::count;
use maze_app::output::{Out, Recording, Ruling, Step, replay, svg};
use maze_core::{Grid, Position, Ring, spiral};

/// Rings take turns, and the two shades differ in grey as well.
const SHADES: [&str; 2] = ["#8fb8f5", "#ffd591"];

/// The font size of the numbers, and the least at which they can be read, in pixels.
const FONT: f64 = 15.0;
const LEGIBLE: f64 = 9.0;

/// The width and the height that an A4 page leaves for the matrix, in pixels.
const PAGE: [f64; 2] = [690.0, 950.0];

pub fn replay(out: &mut Out, matrix: &Grid<u32>) -> Result<()> {
    let mut recording = Recording::of_matrix(matrix.rows(), matrix.cols());
    recording.make_room_for(matrix.cells().len())?;
    spiral(matrix, |ring| {
        let step = |at: Position| Step { at, depth: ring.depth(), ruling: Ruling::Entered };
        recording.steps.extend(ring.positions().map(step));
        io::Result::Ok(())
    })?;
    let verdict =
        format!("{} in {}", count(matrix.cells().len(), "number"), count(rings(matrix), "ring"));
    Ok(replay::write(out, &recording.with_spiral(verdict))?)
}

/// The picture always fits one page, so a large matrix has to do without its numbers.
pub fn still(out: &mut Out, matrix: &Grid<u32>) -> io::Result<()> {
    let (rows, cols) = (matrix.rows(), matrix.cols());
    let roomy = (26 + 9 * matrix.cells().len().to_string().len().max(2)) as f64;
    let cell = roomy.min(svg::MAX_FITTED as f64 / rows.max(cols) as f64);
    let font = FONT * cell / roomy;
    let printed_cell = cell.min(PAGE[0] / cols as f64).min(PAGE[1] / rows as f64);
    let is_legible = FONT * printed_cell / roomy >= LEGIBLE;
    let remark = if is_legible { "" } else { "; the numbers would be too small to read" };
    let subtitle = format!("{}, one for each call{remark}", count(rings(matrix), "ring"));
    let [width, height] = [cols, rows].map(|cells| (cells as f64 * cell).round() as usize);
    svg::open_sheet(out, [&format!("Spiral {rows}x{cols}"), &subtitle], (width, height), 0)?;

    writeln!(out, r#"<g transform="scale({cell}) translate(.5 .5)" stroke-linejoin="round">"#)?;
    spiral(matrix, |ring| band(out, ring, ring.depth() + 1 == rings(matrix)))?;
    writeln!(out, r#"</g><g text-anchor="middle" font-size="{font:.1}">"#)?;
    if is_legible {
        for at in matrix.positions() {
            let [x, y] = [at.col, at.row].map(|index| (f64::from(index) + 0.5) * cell);
            writeln!(out, r#"<text x="{x:.1}" y="{:.1}">{}</text>"#, y + font / 3.0, matrix[at])?;
        }
    }
    out.put("</g>\n")?;
    svg::close_sheet(out)
}

fn rings(matrix: &Grid<u32>) -> usize {
    matrix.rows().min(matrix.cols()).div_ceil(2)
}

/// A broad line through one ring. Its tip points at the next ring's first cell.
fn band(out: &mut Out, ring: Ring, is_last: bool) -> io::Result<()> {
    let (shade, first) = (SHADES[ring.depth() % 2], ring.depth());
    write!(
        out,
        r#"<path fill="none" stroke="{shade}" stroke-width=".62" stroke-linecap="round" d="M{first} {first}"#
    )?;
    let corners: Vec<Position> = ring.sides().into_iter().filter_map(Iterator::last).collect();
    corners.iter().try_for_each(|at| write!(out, "L{} {}", at.col, at.row))?;
    out.put("\"/>")?;
    match corners.last() {
        Some(Position { row, col }) if !is_last => {
            writeln!(out, r#"<path fill="{shade}" d="M{col} {row}m.15-.45l.5 .45l-.5 .45z"/>"#)
        }
        _ => out.put("\n"),
    }
}
