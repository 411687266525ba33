//! A trace may be indented with dots or bars, as in `....Trying (2,2)`. The assignment asks for spaces,
//! so that is wrong, but it costs only the indentation.

use maze_app::escape::quoted;
use maze_core::Error;

use super::flaw::{Code, Flaw};
use super::read::{lines, positions};

const SIGNS: &str = ".|-_>*+=·│├└─";

pub struct Respaced {
    /// The output with a space for each such sign.
    pub text: String,
    pub flaw: Flaw,
}

/// `None` unless signs indent some lines of positions further than the first, and spaces indent none.
pub fn with_spaces(output: &str) -> Result<Option<Respaced>, Error> {
    let (mut text, mut first_width, mut flaw) = (String::new(), None, None);
    text.try_reserve(output.len() + 1)?;
    for line in lines(output) {
        if !positions::find(line.body)?.iter().any(|position| position.is_punctuated) {
            text.extend([line.whole, "\n"]);
            continue;
        }
        if line.indent > 0 {
            return Ok(None);
        }
        let signs = signs_in_front(line.body);
        let margin = *first_width.get_or_insert(signs.chars().count());
        let width = signs.chars().count().saturating_sub(margin);
        if width > 0 && flaw.is_none() {
            let why = format!("indented with {}; indent by two spaces a move", quoted(signs, 20));
            flaw = Some(Flaw::stated(Code::Indentation, why).at(line.number));
        }
        text.extend([&" ".repeat(width), &line.body[signs.len()..], "\n"]);
    }
    Ok(flaw.map(|flaw| Respaced { text, flaw }))
}

fn signs_in_front(line: &str) -> &str {
    let rest = line.trim_start_matches(|c| c == ' ' || SIGNS.contains(c));
    let signs = &line[..line.len() - rest.len()];
    // The `-` of `..-1,2` belongs to the number.
    match signs.strip_suffix('-') {
        Some(shorter)
            if rest.starts_with(|c: char| c.is_ascii_digit()) && !shorter.ends_with('-') =>
        {
            shorter
        }
        _ => signs,
    }
}
