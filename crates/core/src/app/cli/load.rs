//! Reads a saved board, and where that fails, suggests a command that would read it.

use anyhow::Result;

use super::note;
use crate::app::escape::shell;
use crate::app::input::{Fault, Source, guess, read_board};
use crate::app::puzzle::{
    COMPASS, EndRule, Kind, Limit, Origin, Puzzle, Sheet, Symbols, move_names,
};

/// Reads `source` as a puzzle of `kind`, and shows the reader's notes.
pub fn load(mut source: Source, kind: Kind, limit: Limit) -> Result<Puzzle> {
    let (board, notes) = read_board(&source, &kind, limit).map_err(|mut error| {
        if let Some(fault) = error.downcast_mut::<Fault>().filter(|fault| fault.help.is_none())
            && let Some(symbols) = guess::other_reading(&mut source, &kind)
        {
            fault.help = Some(suggestion(&source, &kind, &symbols).into());
        }
        error
    })?;
    let puzzle = Puzzle::new(kind, board, Origin { file: Some(source.name), ..Origin::default() })?;
    notes.iter().for_each(|text| note(text));
    Ok(puzzle)
}

fn suggestion(source: &Source, kind: &Kind, symbols: &Symbols) -> String {
    let is_moor = kind.rules.start == EndRule::Side && symbols.start.or(symbols.goal).is_none();
    let file = if source.name == "<stdin>" { "-" } else { &source.name };
    let mut words = vec![if is_moor { "mouse moor" } else { "mouse" }.to_string()];
    let prefix = if file.len() > 1 && file.starts_with('-') { "./" } else { "" };
    words.push(format!("--file {}", shell(&format!("{prefix}{file}"))));
    if let Some(lines) = source.line_range {
        let last = lines.last.map_or(String::new(), |last| last.to_string());
        words.push(format!("--lines {}:{last}", lines.first));
    }
    let has_own_moves = kind.sheet == Sheet::Matrix
        && kind.rules.start != EndRule::Side
        && kind.rules.moves != COMPASS;
    words.extend(has_own_moves.then(|| format!("--moves {}", move_names(&kind.rules.moves, ","))));
    words.push(symbol_flags(symbols));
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
