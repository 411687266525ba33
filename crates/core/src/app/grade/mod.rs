//! Runs students' programs on a suite of cases, and scores what they print.
//!
//! ```text
//! suite -> build -> way_in -> run -> verdicts -> marks -> report
//! ```

mod build;
mod case;
mod class;
mod exam;
mod files;
mod keep;
mod languages;
mod marks;
mod recursion;
mod report;
mod run;
mod submission;
mod suite;
mod template;
mod verdicts;
mod way_in;

pub use case::{Board, Case, Cells, FILE, Facts, group};
pub use class::grade;
pub use exam::{Exam, PROGRAM, Suite, mentions};
pub use files::list as files_in;
pub use marks::{Marks, Scheme, rounded};
pub use report::{Report, write_csv_header, write_gradescope_error};
pub use suite::{Limits, Recipe, given_boards, own_boards};
pub use template::Template;
