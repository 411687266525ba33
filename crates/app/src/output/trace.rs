//! The indented trace: a line for each position considered, two spaces a move.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::Result;
use maze_core::{Event, EventKind, Maze, Observer, Outcome, backtrack};

use super::out::Out;
use super::stats::Stats;

/// Searches `maze` and writes its trace, with or without the rejected positions.
pub fn write(out: &mut Out, maze: &Maze, rejections: bool) -> Result<(Outcome, Stats)> {
    stream(maze, |event| match event.kind {
        EventKind::Rejected(_) if !rejections => Ok(()),
        EventKind::Rejected(_) | EventKind::Entered => {
            out.spaces(2 * event.depth)?;
            out.put("Considering <")?;
            out.pair(event.at)?;
            out.put(">\n")
        }
        EventKind::Solved => {
            out.spaces(2 * event.depth + 3)?;
            out.put("Solved\n")
        }
        _ => Ok(()),
    })
}

/// Whether the full trace of `maze` has at most so many bytes. It stops as soon as it knows.
pub fn fits(maze: &Maze, bytes: usize) -> Result<bool> {
    let mut out = Out::new(Quota(bytes));
    match write(&mut out, maze, true) {
        Ok(_) => Ok(out.flush().is_ok()),
        Err(error) if error.is::<io::Error>() => Ok(false),
        Err(error) => Err(error),
    }
}

/// Searches `maze` and passes each event to `write`, whose first error ends the search.
fn stream(maze: &Maze, mut write: impl FnMut(Event) -> io::Result<()>) -> Result<(Outcome, Stats)> {
    let (mut stats, mut failure) = (Stats::default(), None);
    let outcome = backtrack(maze, &mut |event| match write(event) {
        Ok(()) => stats.observe(event),
        Err(error) => {
            failure = Some(error);
            ControlFlow::Break(())
        }
    });
    match failure {
        Some(error) => Err(error.into()),
        None => Ok((outcome?, stats)),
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
        assert!(fits(&maze, length).unwrap());
        assert!(!fits(&maze, length - 1).unwrap());
    }
}
