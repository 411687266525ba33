//! A maze as a picture. Open, abandoned, blocked and path run from light to dark, and
//! differ in shape too, so that the picture reads in grey.

use std::io::{self, Write};

use anyhow::Result;

use super::{close_sheet, open_sheet, text_scale};
use crate::report::{Out, Puzzle};
use crate::{Fate, Outcome, Place, Position};

const ABANDONED: &str = "#ffc978";
const CROSS: &str = "#9a5800";
const BLOCKED: &str = "#75839b";
const PATH: &str = "#8a0a32";
const INK: &str = "#1b2333";

/// Room above the board for column numbers, in pixels.
const TOP: usize = 26;
const LEGEND_LINES: usize = 3;

/// Draws the puzzle, and what a search made of it if there was one.
pub fn write(out: &mut Out, puzzle: &Puzzle, outcome: Option<&Outcome>) -> Result<()> {
    let open = puzzle.maze.open();
    let (rows, cols) = (open.rows(), open.cols());
    let cell = (1000 / rows.max(cols)).clamp(3, 44);
    let left = 18 + label_width(rows);
    let picture = Picture { puzzle, rows, cols, cell };
    let verdict = outcome.map_or(String::new(), |outcome| puzzle.verdict(outcome));
    let path = outcome.map_or(Ok(Vec::new()), Outcome::path)?;

    let size = (left + cols * cell + 14, TOP + rows * cell);
    open_sheet(out, [&puzzle.title(), &verdict], size, LEGEND_LINES)?;
    writeln!(out, r#"<g transform="translate({left} {TOP})">"#)?;
    picture.numbers(out)?;
    writeln!(out, r#"<g transform="scale({cell})">"#)?;
    picture.cells(out, "blocked", BLOCKED, |at| !open[at])?;
    picture.squares(out)?;
    if let Some(outcome) = outcome {
        let fill = picture.abandoned_fill();
        picture.cells(out, "abandoned", fill, |at| outcome.fate(at) == Fate::Abandoned)?;
    }
    picture.path(out, &path)?;
    out.put("</g>\n")?;
    picture.ends(out)?;
    out.put("</g>\n")?;
    writeln!(out, r#"<g transform="translate(0 {}) scale({})">"#, size.1 + 18, text_scale(size))?;
    picture.legend(out, outcome)?;
    out.put("</g>\n")?;
    Ok(close_sheet(out)?)
}

struct Picture<'a> {
    puzzle: &'a Puzzle,
    rows: usize,
    cols: usize,
    /// The side of a cell, in pixels.
    cell: usize,
}

impl Picture<'_> {
    /// With a cross, where a cell is large enough to show one.
    fn abandoned_fill(&self) -> &'static str {
        if self.cell >= 10 { "url(#crossed)" } else { ABANDONED }
    }

    /// Numbers every row and column, or every second, fifth, tenth..., as room allows.
    fn numbers(&self, out: &mut Out) -> io::Result<()> {
        let every = |room: usize| {
            [1, 2, 5, 10, 20].into_iter().find(|step| step * self.cell >= room).unwrap_or(50)
        };
        let centre = |index: usize| index * self.cell + self.cell / 2;
        out.put(r##"<g font-size="12" fill="#4a566b" text-anchor="middle">"##)?;
        for col in (0..self.cols).step_by(every(label_width(self.cols) + 8)) {
            write!(out, r#"<text x="{}" y="-11">{col}</text>"#, centre(col))?;
        }
        for row in (0..self.rows).step_by(every(16)) {
            write!(out, r#"<text x="-14" y="{}" text-anchor="end">{row}</text>"#, centre(row) + 4)?;
        }
        out.put("</g>\n")
    }

    /// The patterns, and the squares or lines laid over the walls and the floor, in units of a cell.
    fn squares(&self, out: &mut Out) -> io::Result<()> {
        let Self { rows, cols, cell, .. } = *self;
        let line = 1.0 / cell as f32;
        let fill = match (cell >= 8, self.puzzle.kind.chequered) {
            (false, _) => "none",
            (true, true) => "url(#chequered)",
            (true, false) => "url(#ruled)",
        };
        writeln!(
            out,
            r#"<pattern id="chequered" width="2" height="2" patternUnits="userSpaceOnUse"><path d="M1 0h1v1H0v1h1z" fill="{INK}" opacity=".1"/></pattern>
<pattern id="ruled" width="1" height="1" patternUnits="userSpaceOnUse"><path d="M0 0h1v1H0z" fill="none" stroke="{INK}" opacity=".12" stroke-width=".06"/></pattern>
<pattern id="crossed" width="1" height="1" patternUnits="userSpaceOnUse"><path d="M0 0h1v1H0z" fill="{ABANDONED}"/><path d="M.34 .34l.32 .32m0-.32l-.32 .32" stroke="{CROSS}" stroke-width=".07"/></pattern>
<rect width="{cols}" height="{rows}" fill="{fill}" stroke="{BLOCKED}" stroke-width="{line:.3}"/>"#
        )
    }

    /// Fills the chosen cells, with one rectangle for each run of them in a row.
    fn cells(
        &self,
        out: &mut Out,
        class: &str,
        fill: &str,
        chosen: impl Fn(Position) -> bool,
    ) -> io::Result<()> {
        write!(out, r#"<path class="{class}" fill="{fill}" shape-rendering="crispEdges" d=""#)?;
        for row in 0..self.rows as i32 {
            let mut length = 0;
            for col in 0..=self.cols as i32 {
                if col < self.cols as i32 && chosen(Position::new(row, col)) {
                    length += 1;
                } else if length > 0 {
                    write!(out, "M{col} {row}v1h-{length}v-1z")?;
                    length = 0;
                }
            }
        }
        out.put("\"/>\n")
    }

    fn path(&self, out: &mut Out, path: &[Position]) -> io::Result<()> {
        if path.is_empty() {
            return Ok(());
        }
        let width = if self.cell >= 8 { 0.3 } else { 3.6 / self.cell as f32 };
        write!(
            out,
            r#"<polyline transform="translate(.5 .5)" fill="none" stroke="{PATH}" stroke-width="{width:.2}" stroke-linejoin="round" points=""#
        )?;
        path.iter().try_for_each(|at| write!(out, "{},{} ", at.col, at.row))?;
        out.put("\"/>\n")
    }

    /// A badge on a start or goal cell; a bar beside a start or goal column.
    fn ends(&self, out: &mut Out) -> io::Result<()> {
        let cell = self.cell as i32;
        for end in [End::Goal, End::Start] {
            match end.place(self.puzzle) {
                Place::Cell(at) => {
                    let (x, y) = (at.col * cell + cell / 2, at.row * cell + cell / 2);
                    end.badge(out, self.puzzle, (x, y), (cell * 2 / 5).max(8))?;
                }
                Place::Column(col) => {
                    let x = if end == End::Start { col * cell - 6 } else { (col + 1) * cell + 6 };
                    end.bar(out, (x, 0), self.rows * self.cell)?;
                }
                Place::Nowhere | Place::Edge => {}
            }
        }
        Ok(())
    }

    fn legend(&self, out: &mut Out, outcome: Option<&Outcome>) -> io::Result<()> {
        let label = |out: &mut Out, x: i32, y: i32, text: &str| {
            writeln!(out, r#"<text x="{}" y="{}">{text}</text>"#, x + 28, y + 15)
        };
        for (x, end, name) in [(0, End::Start, "start"), (100, End::Goal, "goal")] {
            match end.place(self.puzzle) {
                Place::Column(_) => end.bar(out, (x + 10, 0), 20)?,
                _ => end.badge(out, self.puzzle, (x + 10, 10), 9)?,
            }
            label(out, x, 0, name)?;
        }
        write!(out, r#"<path d="M200 0h20v20h-20z" fill="{BLOCKED}"/>"#)?;
        label(out, 200, 0, self.puzzle.kind.blocked.1)?;
        if let Some(outcome) = outcome {
            let solved = outcome.moves().is_some();
            let x = if solved { 100 } else { 0 };
            if solved {
                write!(out, r#"<path d="M0 40h20" stroke="{PATH}" stroke-width="6"/>"#)?;
                label(out, 0, 30, "path")?;
            }
            let fill = self.abandoned_fill();
            write!(
                out,
                r#"<path d="M0 0h1v1H0z" transform="translate({x} 30)scale(20)" fill="{fill}"/>"#
            )?;
            label(out, x, 30, if solved { "abandoned" } else { "reached, then abandoned" })?;
        }
        Ok(())
    }
}

/// The start is round or hollow, and the goal square or solid.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Start,
    Goal,
}

impl End {
    fn place(self, puzzle: &Puzzle) -> Place {
        if self == Self::Start { puzzle.maze.start() } else { puzzle.maze.goal() }
    }

    fn badge(
        self,
        out: &mut Out,
        puzzle: &Puzzle,
        (x, y): (i32, i32),
        radius: i32,
    ) -> io::Result<()> {
        let letter = puzzle.kind.badges()[self as usize];
        let (corner, fill, ink) =
            if self == Self::Start { (radius, "#fff", INK) } else { (2, INK, "#fff") };
        let (side, font) = (2 * radius, radius * 3 / 2);
        writeln!(
            out,
            r#"<g transform="translate({x} {y})"><rect x="-{radius}" y="-{radius}" width="{side}" height="{side}" rx="{corner}" fill="{fill}" stroke="{INK}" stroke-width="2"/><text dy=".32em" font-size="{font}" font-weight="bold" text-anchor="middle" fill="{ink}">{letter}</text></g>"#
        )
    }

    fn bar(self, out: &mut Out, (x, y): (i32, i32), height: usize) -> io::Result<()> {
        let fill = if self == Self::Start { "#fff" } else { INK };
        let x = x - 3;
        writeln!(
            out,
            r#"<rect x="{x}" y="{y}" width="6" height="{height}" rx="3" fill="{fill}" stroke="{INK}" stroke-width="1.5"/>"#
        )
    }
}

/// The pixels that the highest of `count` numbers takes.
fn label_width(count: usize) -> usize {
    8 * (count - 1).to_string().len()
}
