//! Runs students' programs on a suite of cases, and scores what they print.
//!
//! ```text
//! build -> trial -> suite -> run -> marks -> report
//! ```
//!
//! `submission.rs` takes one hand-in down the first four. A *sheet* is what an assignment asks
//! for. A *denial* is a program's way to say that there is no path. To *steer* a program is to make
//! it draw our board, by choosing its random numbers, the *draws*.

mod attempt;
mod build;
mod class;
mod exam;
mod habits;
mod marks;
mod report;
mod run;
mod submission;
mod suite;
mod template;
mod trial;

pub use build::files::list as files_in;
pub use class::grade;
pub use exam::{Exam, PROGRAM, mentions};
pub use marks::{Marks, Scheme, rounded};
pub use report::{Kept, Report, write_csv_header, write_gradescope_error};
pub use run::is_found_in;
pub use suite::{
    Board, Case, Cells, FILE, Facts, Leeway, Limits, MAX_SIDE, Recipe, Suite, Suites, given_boards,
    group, own_boards,
};
pub use template::Template;
