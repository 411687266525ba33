//! Reads a saved board, and where that fails, suggests a command that would read it.

use anyhow::{Error, Result};
use maze_core::Place;

use super::exit::note;
use crate::assignments::mouse;
use crate::escape::shell;
use crate::input::guess::{OtherReading, advice_on_number_lines, other_reading};
use crate::input::{Fault, Source, read_board};
use crate::puzzle::{
    Board, COMPASS, EndRule, Kind, Limit, Origin, Puzzle, Sheet, Symbols, move_names,
};

/// Reads `source` as a puzzle of `kind`, and shows the reader's notes.
pub fn load(mut source: Source, kind: Kind, limit: Limit) -> Result<Puzzle> {
    let (board, notes) =
        read_board(&source, &kind, limit).map_err(|error| with_help(error, &mut source, &kind))?;
    let puzzle = Puzzle::new(kind, board, Origin { file: Some(source.name), ..Origin::default() })?;
    notes.iter().for_each(|text| note(text));
    Ok(puzzle)
}

fn with_help(mut error: Error, source: &mut Source, kind: &Kind) -> Error {
    let Some(fault) = error.downcast_mut::<Fault>().filter(|fault| fault.help.is_none()) else {
        return error;
    };
    // `other_reading` may narrow the source to its rows, so this comes first.
    let number_lines = advice_on_number_lines(source);
    match other_reading(source, kind) {
        Some(OtherReading::Board(symbols, board)) => {
            let help = suggestion(source, kind, &symbols) + &advice_on_ends(kind, &board);
            fault.help = Some(help.into());
        }
        // A bishop's maze may have no size line at all.
        _ if kind.sheet == Sheet::Traced => {}
        Some(OtherReading::WrongSize(cause)) => return cause,
        None => fault.help = number_lines.map(|advice| format!("help: {advice}").into()),
    }
    error
}

fn suggestion(source: &Source, kind: &Kind, symbols: &Symbols) -> String {
    let is_moor = kind.is_moor() && symbols.start.or(symbols.goal).is_none();
    let file = if source.name == "<stdin>" { "-" } else { &source.name };
    let mut words = vec![if is_moor { "mouse moor" } else { "mouse" }.to_string()];
    let prefix = if file.len() > 1 && file.starts_with('-') { "./" } else { "" };
    words.push(format!("--file {}", shell(&format!("{prefix}{file}"))));
    if let Some(lines) = source.line_range {
        let last = lines.last.map_or(String::new(), |last| last.to_string());
        words.push(format!("--lines {}:{last}", lines.first));
    }
    let has_own_moves =
        kind.sheet == Sheet::Matrix && !kind.is_moor() && kind.rules.moves != COMPASS;
    words.extend(has_own_moves.then(|| format!("--moves {}", move_names(&kind.rules.moves, ","))));
    // The user's own start or goal outranks a letter that we have guessed.
    let mut symbols = symbols.clone();
    if place_name(kind, kind.rules.start).is_some() {
        symbols.open.extend(symbols.start.take());
    }
    if place_name(kind, kind.rules.goal).is_some() {
        symbols.open.extend(symbols.goal.take());
    }
    words.push(symbol_flags(&symbols));
    words.extend(place_flags(kind));
    let moves = match kind.sheet {
        Sheet::Traced => format!(
            "; add --moves {} for diagonal moves, or --moves 4 for straight ones",
            move_names(&kind.rules.moves, ",")
        ),
        Sheet::Matrix if has_own_moves || is_moor => String::new(),
        Sheet::Matrix => "; add --moves 4 if no move is diagonal".into(),
    };
    format!(
        "help: this command would read the file. Check its symbols and lines{moves}:\n  {}",
        words.join(" ")
    )
}

/// A line for each end that the suggested command would put on a wall.
fn advice_on_ends(kind: &Kind, board: &Board) -> String {
    // The command is for `mouse`, whose ends are the corners unless letters mark them.
    let rules = if kind.sheet == Sheet::Traced { mouse().rules } else { kind.rules.clone() };
    let mut advice = String::new();
    for (end, place) in ["start", "goal"].into_iter().zip(rules.places(board).into_iter().flatten())
    {
        if let Place::Cell(at) = place
            && !board.open[at]
        {
            advice += &format!(
                "\nhelp: that leaves the {end} on the wall at {at}, so --{end} is needed too; give it a position, a character or a side"
            );
        }
    }
    advice
}

/// `None` unless `--start` or `--goal` has given this place.
fn place_name(kind: &Kind, end: EndRule) -> Option<String> {
    match end {
        EndRule::At(at) => Some(format!("{},{}", at.row, at.col)),
        EndRule::Edge => Some("edge".into()),
        EndRule::Side(side) if !kind.is_moor() => Some(side.name().into()),
        EndRule::Side(_) | EndRule::Corner | EndRule::Letter => None,
    }
}

/// The flags that name the places of the start and the goal, where those are not the usual ones.
pub fn place_flags(kind: &Kind) -> Vec<String> {
    let ends = [("--start", kind.rules.start), ("--goal", kind.rules.goal)];
    let flag = |(flag, end): (&str, EndRule)| Some(format!("{flag} {}", place_name(kind, end)?));
    ends.into_iter().filter_map(flag).collect()
}

/// The flags that name these symbols.
pub fn symbol_flags(symbols: &Symbols) -> String {
    let Symbols { open, blocked, start, goal, .. } = symbols;
    let flags = [
        ("blocked", &blocked[..]),
        ("open", open),
        ("start", start.as_slice()),
        ("goal", goal.as_slice()),
    ];
    let given = flags.iter().filter(|(_, symbols)| !symbols.is_empty());
    given
        .map(|(name, symbols)| format!("--{name} {}", shell(&String::from_iter(*symbols))))
        .collect::<Vec<_>>()
        .join(" ")
}
