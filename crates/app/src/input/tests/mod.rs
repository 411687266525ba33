mod drawings;
mod matrices;

use super::*;
use crate::assignments::mouse;
use crate::puzzle::{Kind, Limit, Origin, Puzzle, Sheet, Symbols};

impl Kind {
    /// A puzzle in these symbols. `ends` has those of the start and the goal, if they have any.
    fn sample(sheet: Sheet, open: &str, blocked: &str, ends: &str) -> Self {
        let (open, blocked) = (open.chars().collect(), blocked.chars().collect());
        let (start, goal) = (ends.chars().next(), ends.chars().nth(1));
        let symbols = Symbols { open, blocked, start, goal, any_case: sheet == Sheet::Traced };
        Self { sheet, symbols, ..mouse() }
    }
}

/// The rows with `/` between, and the notes.
fn parse(kind: &Kind, bytes: impl Into<Vec<u8>>) -> Result<(String, String), Fault> {
    let source = Source::new("m", bytes).unwrap();
    let (board, notes) = read_board(&source, kind, Limit::BOARD)
        .map_err(|error| error.downcast::<Fault>().unwrap())?;
    let puzzle = Puzzle::new(kind.clone(), board, Origin::default()).unwrap();
    let open = puzzle.maze.open();
    let cells: Vec<char> = open.positions().map(|at| puzzle.symbol(at)).collect();
    let rows: Vec<String> = cells.chunks(open.cols()).map(String::from_iter).collect();
    Ok((rows.join("/"), notes.join("\n")))
}

#[track_caller]
fn assert_reads(kind: &Kind, file: &str, rows: &str, note: &str) {
    let (found, notes) = parse(kind, file).unwrap_or_else(|fault| panic!("{file:?}\n{fault}"));
    assert_eq!(found, rows, "{file:?}");
    assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{file:?}: {notes}");
}

#[track_caller]
fn assert_fails(kind: &Kind, file: &str, place: (usize, usize), cause: &str) {
    let fault = parse(kind, file).expect_err(file);
    assert_eq!((fault.spot.line, fault.spot.column), place, "{file:?}\n{fault}");
    assert!(
        fault.to_string().contains(cause) && !fault.cause.contains("delete"),
        "{file:?}\n{fault}"
    );
}
