//! Runs students' programs on a suite of cases, and scores what they print.
//!
//! ```text
//! build -> trial -> suite -> attempt (run, then judge) -> marks -> report, keep
//! ```
//!
//! `submission.rs` takes one hand-in down the first four, and `cli/grade/` has the result marked
//! and reported. `Verdict` and `Manner` come from `app::judge`.
//!
//! - A *sheet* is what an assignment asks for. On a *moor*, open cells are land and walls are water.
//! - The *parts* of a verdict are `run`, `answer`, `search` (the printed trace), `indentation` and
//!   `path`. All but the first earn points, where the sheet asks for them.
//! - A *denial* is a program's way to say that there is no path.
//! - To *steer* a program is to make it draw our board, by choosing its random numbers, the *draws*.

mod attempt;
mod build;
mod class;
mod exam;
mod habits;
mod keep;
mod marks;
mod report;
mod run;
mod submission;
mod suite;
mod template;
mod trial;

pub use attempt::Attempt;
pub use build::files::list as files_in;
pub use class::grade;
pub use exam::{Exam, PROGRAM, mentions};
pub use keep::{Contents, Keep};
pub use marks::{Assessment, Decisions, Scheme, rounded};
pub use report::{Report, Tally, write_csv_header, write_gradescope_error};
pub use run::is_found_in;
pub use suite::{
    Case, Cells, FILE, Facts, Leeway, Limits, MAX_SIDE, Recipe, Suite, Suites, Supply,
    given_boards, group, own_boards,
};
pub use template::Template;
