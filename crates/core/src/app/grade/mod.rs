//! Runs students' programs on a suite of cases, and scores what they print.
//!
//! ```text
//! suite -> build -> way_in -> run -> verdicts -> report
//! ```

mod build;
mod case;
mod class;
mod exam;
mod keep;
mod report;
mod run;
mod submission;
mod suite;
mod template;
mod verdicts;
mod way_in;

pub use case::{Board, Case, Cells, FILE, Facts};
pub use class::grade;
pub use exam::{Exam, PROGRAM, Suite, mentions};
pub use report::{Report, write_csv_header};
pub use suite::{Limits, Recipe, given_boards, own_boards};
pub use template::Template;
