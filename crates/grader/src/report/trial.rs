//! What the trial found, as one line that a teacher can check.

use maze_app::escape::{quoted, quoted_char};

use crate::judge::OwnSymbols;
use crate::judge::read::phrases::Answer;
use crate::run::SizeInput;
use crate::submission::Submission;
use crate::suite::Sizes;
use crate::trial::{BoardHabits, Habits};

/// `None` if there was no trial, or nothing to find.
pub fn line(submission: &Submission) -> Option<String> {
    let Habits { setup, style, .. } = submission.habits()?;
    let (invocation, BoardHabits { sizes, steering, .. }) = (&setup.invocation, setup.board_habits);
    let mut found: Vec<String> = Vec::new();
    if !invocation.program.name.is_empty() {
        found.push(format!("the program is {}", invocation.program.short_name()));
    }
    match invocation.size_input {
        SizeInput::OneLine | SizeInput::Nothing => {}
        SizeInput::LineEach => found.push("it reads each size from a line".into()),
        SizeInput::OneLineAndEnter | SizeInput::LineEachAndEnter => {
            found.push("it waits for Enter".into());
        }
        SizeInput::Arguments => found.push("it takes its size as arguments".into()),
    }
    match sizes {
        Sizes::AsAsked if invocation.is_columns_first => {
            found.push("it wants the columns first".into())
        }
        Sizes::AsAsked => {}
        Sizes::Square => found.push("its boards are square".into()),
        Sizes::Fixed((rows, cols)) => found.push(format!("its size is fixed at {rows}x{cols}")),
    }
    if steering.is_some() {
        found.push("it is steered to draw our boards".into());
    } else if submission.is_unsteered && submission.results.iter().any(|it| it.has_path.is_some()) {
        found.push("it could not be steered, and ran on boards of its own".into());
    }
    if let OwnSymbols::Learnt { open, blocked } = style.symbols {
        found.push(format!("land is {} and water is {}", quoted_char(open), quoted_char(blocked)));
    }
    if let OwnSymbols::Lettered { start, goal } = style.symbols {
        found.push(format!("its ends are {} and {}", quoted_char(start), quoted_char(goal)));
    }
    if style.shows_other_boards {
        found.push("it shows other boards too".into());
    }
    found.extend(style.remarks());
    for (name, answer) in [("a path", Answer::Success), ("no path", Answer::Denial)] {
        if let Some(line) = style.words.line(answer) {
            found.push(format!("for {name} it says {}", quoted(line, 60)));
        }
    }
    found.extend(setup.ending.as_ref().map(|_| "it ends with an error".into()));
    (!found.is_empty()).then(|| format!("Trial: {}.", found.join("; ")))
}
