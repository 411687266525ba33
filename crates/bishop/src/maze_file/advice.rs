//! Names the usual mistakes in a maze file, and says how to mend them.

use maze_core::report::{count, escape::quoted};

pub const EMPTY: &str = "there is no maze here; draw one with `*`, spaces, one `s` and one `e`";

/// If the text starts with a title or a size line, which of the two.
pub fn heading(ahead: &[u8]) -> Option<&'static str> {
    let text = String::from_utf8_lossy(&ahead[..ahead.len().min(200)]);
    let line = text.lines().next()?;
    // A row of marks, such as `AAA`, is no word.
    let is_word =
        |word: &str| word.chars().count() >= 3 && word.chars().any(|c| !word.starts_with(c));
    let is_numbers = line.starts_with(|c: char| c.is_ascii_digit())
        && line.chars().all(|c| c.is_ascii_digit() || " \t,;xX".contains(c));
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    if line.split(|c: char| !c.is_alphabetic()).any(is_word) {
        Some("this looks like a title line; delete it, since a maze file holds only the maze")
    } else if !is_numbers {
        None
    } else if numbers.clone().count() <= 2 && numbers.clone().all(|number| number.len() <= 4) {
        Some("this looks like a size line; delete it, since the rows give the size")
    } else {
        Some(
            "this looks like a matrix of numbers; draw walls as `*` and floors as spaces, or try `mouse --file`",
        )
    }
}

/// What is wrong with the character that the text starts with.
pub fn stray(ahead: &[u8]) -> String {
    let text = String::from_utf8_lossy(&ahead[..ahead.len().min(4)]);
    match text.chars().next().unwrap_or_default() {
        '\t' => {
            "a tab, whose width differs between editors; type a space for each open cell".into()
        }
        '#' => "`#` walls are not read; write each wall as `*`".into(),
        '.' => "`.` floors are not read; write each open cell as a space".into(),
        'A' => "`A` belongs to an already marked path; use the unsolved maze, with its `s` and `e`"
            .into(),
        other => format!(
            "{} is not part of a maze; use only `*`, spaces, one `s` and one `e`, with no path marked",
            quoted(&other.to_string(), 1)
        ),
    }
}

/// For a row of `length` below the cells `above`, whose rows have `width`.
pub fn unequal(length: usize, width: usize, ends_in_space: bool, above: &[bool]) -> String {
    let above_ends_open = above.last() == Some(&true);
    let advice = match (length > width, ends_in_space) {
        (true, true) => "trailing spaces count, so delete the extra ones",
        (true, false) if above.len() == width => {
            "make them equal; an editor may have trimmed trailing spaces from the first row"
        }
        (false, _) if above_ends_open => {
            "trailing spaces count, so add them here or delete them above"
        }
        (false, false) => "make them equal; an editor may have trimmed this row's trailing spaces",
        _ => "make them equal",
    };
    format!("this row has {}, but each row above has {width}; {advice}", count(length, "character"))
}

pub fn gap(length: usize, width: usize) -> String {
    format!(
        "an empty line inside the maze: it has {}, but a row has {width}; delete it, \
         or, if it is an open row, give it exactly {width} trailing spaces",
        count(length, "character")
    )
}
