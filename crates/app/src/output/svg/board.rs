//! A maze as a picture.

use std::io::{self, Write};

use anyhow::Result;
use maze_core::{Fate, Outcome, Place, Position};

use super::colours::{ABANDONED, BLOCKED, CROSS, INK, PATH};
use super::ends::frame;
use super::legend;
use super::sheet::{close_sheet, open_sheet, text_scale};
use crate::output::out::Out;
use crate::puzzle::{End, Puzzle, Sheet};

/// Room above the board for column numbers, in pixels.
const TOP: usize = 26;
const LEGEND_LINES: usize = 3;

/// The least side of a cell whose floor has squares or lines.
const LEAST_PATTERNED: usize = 8;

/// Draws the puzzle unsolved, with the moves that are allowed.
pub fn puzzle(out: &mut Out, puzzle: &Puzzle) -> Result<()> {
    write(out, puzzle, None, false)
}

/// Draws what a search made of the puzzle. Only one that `backtracks` abandons cells.
pub fn solution(out: &mut Out, puzzle: &Puzzle, outcome: &Outcome, backtracks: bool) -> Result<()> {
    write(out, puzzle, Some(outcome), backtracks)
}

fn write(
    out: &mut Out,
    puzzle: &Puzzle,
    outcome: Option<&Outcome>,
    backtracks: bool,
) -> Result<()> {
    let open = puzzle.maze.open();
    let (rows, cols) = (open.rows(), open.cols());
    let cell = (1000 / rows.max(cols)).clamp(3, 44);
    let left = 18 + label_width(rows);
    let picture = Picture { puzzle, rows, cols, cell };
    let verdict = outcome.map_or(String::new(), |outcome| puzzle.verdict(outcome));
    let path = outcome.map_or(Ok(Vec::new()), Outcome::path)?;

    let size = (left + cols * cell + 14, TOP + rows * cell);
    let lines = LEGEND_LINES + usize::from(picture.is_chequered());
    open_sheet(out, [&puzzle.title(), &verdict], size, lines)?;
    writeln!(out, r#"<g transform="translate({left} {TOP})">"#)?;
    picture.numbers(out)?;
    writeln!(out, r#"<g transform="scale({cell})">"#)?;
    picture.squares(out)?;
    picture.cells(out, "blocked", BLOCKED, |at| !open[at])?;
    let fill = match (backtracks && cell >= 10, picture.is_chequered()) {
        // A cross needs a cell that is large enough to show it.
        (true, _) => "url(#crossed)",
        (false, true) => "url(#inset)",
        (false, false) => ABANDONED,
    };
    let name = if backtracks { "abandoned" } else { "reached" };
    if let Some(outcome) = outcome {
        picture.cells(out, name, fill, |at| outcome.fate(at) == Fate::Abandoned)?;
    }
    picture.path(out, &path)?;
    out.put("</g>\n")?;
    picture.ends(out)?;
    out.put("</g>\n")?;
    writeln!(out, r#"<g transform="translate(0 {}) scale({})">"#, size.1 + 18, text_scale(size))?;
    legend::board(out, puzzle)?;
    match outcome {
        Some(_) => legend::search(out, !path.is_empty(), fill, name)?,
        None => legend::moves(out, puzzle)?,
    }
    if picture.is_chequered() {
        legend::squares(out)?;
    }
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

    fn is_chequered(&self) -> bool {
        self.cell >= LEAST_PATTERNED && self.puzzle.kind.sheet == Sheet::Traced
    }

    /// The patterns, and the squares or lines of the floor, in units of a cell.
    fn squares(&self, out: &mut Out) -> io::Result<()> {
        let Self { rows, cols, cell, .. } = *self;
        let line = 1.0 / cell as f32;
        let fill = match cell {
            _ if self.is_chequered() => "url(#chequered)",
            LEAST_PATTERNED.. => "url(#ruled)",
            _ => "none",
        };
        // A bishop's square has to show its colour round whatever stands on it.
        let patch = if self.is_chequered() { "M.2 .2h.6v.6H.2z" } else { "M0 0h1v1H0z" };
        writeln!(
            out,
            r##"<pattern id="chequered" width="2" height="2" patternUnits="userSpaceOnUse"><path d="M1 0h1v1H0v1h1z" fill="#0b7a3b" opacity=".42"/></pattern>
<pattern id="ruled" width="1" height="1" patternUnits="userSpaceOnUse"><path d="M0 0h1v1H0z" fill="none" stroke="{INK}" opacity=".12" stroke-width=".06"/></pattern>
<pattern id="inset" width="1" height="1" patternUnits="userSpaceOnUse"><path d="{patch}" fill="{ABANDONED}"/></pattern>
<pattern id="crossed" width="1" height="1" patternUnits="userSpaceOnUse"><path d="{patch}" fill="{ABANDONED}"/><path d="M.34 .34l.32 .32m0-.32l-.32 .32" stroke="{CROSS}" stroke-width=".07"/></pattern>
<rect width="{cols}" height="{rows}" fill="{fill}" stroke="{BLOCKED}" stroke-width="{line:.3}"/>"##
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
        if let [Position { row, col }] = path {
            // A line through one point would show nothing.
            return writeln!(
                out,
                r#"<circle cx="{col}.5" cy="{row}.5" r="{width:.2}" fill="{PATH}"/>"#
            );
        }
        write!(
            out,
            r#"<polyline transform="translate(.5 .5)" fill="none" stroke="{PATH}" stroke-width="{width:.2}" stroke-linejoin="round" points=""#
        )?;
        path.iter().try_for_each(|at| write!(out, "{},{} ", at.col, at.row))?;
        out.put("\"/>\n")
    }

    /// A badge on a start or goal cell; a bar beside a start or goal row or column.
    fn ends(&self, out: &mut Out) -> io::Result<()> {
        let cell = self.cell as i32;
        for end in [End::Goal, End::Start] {
            // On a board that is one cell wide, the goal's bar goes on the far side.
            let beside = |index: i32, count: usize| {
                let is_near = index == 0 && (count > 1 || end == End::Start);
                if is_near { -9 } else { (index + 1) * cell + 3 }
            };
            match end.place(self.puzzle) {
                Place::Cell(at) => {
                    let (x, y) = (at.col * cell + cell / 2, at.row * cell + cell / 2);
                    end.badge(out, self.puzzle, (x, y), (cell * 3 / 10).max(8))?;
                }
                Place::Column(col) => {
                    end.bar(out, (beside(col, self.cols), 0), (6, self.rows * self.cell))?;
                }
                Place::Row(row) => {
                    end.bar(out, (0, beside(row, self.rows)), (self.cols * self.cell, 6))?;
                }
                Place::Edge => frame(out, (0, 0), (self.cols * self.cell, self.rows * self.cell))?,
                _ => {}
            }
        }
        Ok(())
    }
}

/// The pixels that the highest of `count` numbers takes.
fn label_width(count: usize) -> usize {
    8 * (count - 1).to_string().len()
}
