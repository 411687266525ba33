//! What the trial found, as one line that a teacher can check.

use crate::app::escape::{quoted, quoted_char};
use crate::app::grade::habits::Habits;
use crate::app::grade::run::Handing;
use crate::app::grade::submission::Graded;
use crate::app::grade::suite::Sizes;
use crate::app::judge::OwnSymbols;
use crate::app::judge::read::phrases::Answer;

/// `None` if there was no trial, or nothing to find.
pub fn line(graded: &Graded) -> Option<String> {
    let Habits { way, sizes, steering, manner, .. } = graded.habits.as_ref()?;
    let mut found: Vec<String> = Vec::new();
    if !way.program.name.is_empty() {
        found.push(format!("the program is {}", way.program.short_name()));
    }
    match way.handing {
        Handing::OneLine | Handing::Nothing => {}
        Handing::LineEach => found.push("it reads each size from a line".into()),
        Handing::OneLineAndEnter | Handing::LineEachAndEnter => {
            found.push("it waits for Enter".into());
        }
        Handing::Arguments => found.push("it takes its size as arguments".into()),
    }
    match sizes {
        Sizes::AsAsked if way.is_columns_first => found.push("it wants the columns first".into()),
        Sizes::AsAsked => {}
        Sizes::Square => found.push("its boards are square".into()),
        Sizes::Fixed((rows, cols)) => found.push(format!("its size is fixed at {rows}x{cols}")),
    }
    if steering.is_some() {
        found.push("it is steered".into());
    } else if graded.has_own_boards && graded.attempts.iter().any(|it| it.has_path.is_some()) {
        found.push("it could not be steered, and ran on boards of its own".into());
    }
    if let OwnSymbols::Learnt { open, blocked } = manner.symbols {
        found.push(format!("land is {} and water is {}", quoted_char(open), quoted_char(blocked)));
    }
    found.extend(manner.remarks());
    for (name, answer) in [("yes", Answer::Success), ("no", Answer::Denial)] {
        if let Some(line) = manner.words.line(answer) {
            found.push(format!("its {name} is {}", quoted(line, 60)));
        }
    }
    (!found.is_empty()).then(|| format!("Trial: {}.", found.join("; ")))
}
