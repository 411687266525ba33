//! The indented trace: a line for each position considered, two spaces a move.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use maze_core::{Event, EventKind, Maze, Observer, Outcome};

use super::out::Out;
use super::stats::Stats;
use crate::puzzle::Marking;

/// Searches `maze` and writes its trace, with or without the rejected positions.
pub fn write(
    out: &mut Out,
    maze: &Maze,
    marking: Marking,
    rejections: bool,
) -> Result<(Outcome, Stats)> {
    let mut printer = Printer { out, rejections, stats: Stats::default(), failure: None };
    let outcome = marking.backtrack(maze, &mut printer);
    match printer.failure {
        Some(error) => Err(error.into()),
        None => Ok((outcome?, printer.stats)),
    }
}

/// The observer that prints each step of the recursion as it happens.
struct Printer<'a, 'b> {
    out: &'a mut Out<'b>,
    rejections: bool,
    stats: Stats,
    /// The failed write that has ended the search, if any has.
    failure: Option<io::Error>,
}

impl Printer<'_, '_> {
    fn print(&mut self, event: Event) -> io::Result<()> {
        match event.kind {
            EventKind::Rejected(_) if !self.rejections => Ok(()),
            EventKind::Rejected(_) | EventKind::Entered => {
                self.out.spaces(2 * event.depth)?;
                self.out.put("Considering <")?;
                self.out.pair(event.at)?;
                self.out.put(">\n")
            }
            EventKind::Solved => {
                self.out.spaces(2 * event.depth + 3)?;
                self.out.put("Solved\n")
            }
            _ => Ok(()),
        }
    }
}

impl Observer for Printer<'_, '_> {
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        if let Err(error) = self.print(event) {
            self.failure = Some(error);
            return ControlFlow::Break(());
        }
        self.stats.observe(event)
    }
}

/// Whether the full trace of `maze` has at most so many bytes. This is a dry run, which prints
/// nothing, and stops as soon as it knows.
pub fn fits(maze: &Maze, marking: Marking, bytes: usize) -> Result<bool> {
    let mut out = Out::new(Quota(bytes));
    match write(&mut out, maze, marking, true) {
        Ok(_) => Ok(out.flush().is_ok()),
        Err(error) if error.is::<io::Error>() => Ok(false),
        Err(error) => Err(error),
    }
}

/// Discards so many bytes, and then fails.
struct Quota(usize);

impl Write for Quota {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.checked_sub(bytes.len()).ok_or(io::ErrorKind::QuotaExceeded)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use maze_core::{Grid, Place};

    #[test]
    fn a_trace_fits_its_own_length_and_no_less() {
        let cell = Grid::from_vec(1, vec![true]).unwrap();
        let maze = Maze::new(cell, &[], Place::Column(0), Place::Column(0)).unwrap();
        let length = "Considering <0,0>\n   Solved\n".len();
        assert!(fits(&maze, Marking::Keep, length).unwrap());
        assert!(!fits(&maze, Marking::Keep, length - 1).unwrap());
    }
}
