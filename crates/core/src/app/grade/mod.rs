//! Runs students' programs on a suite of cases, and scores what they print.
//!
//! ```text
//! suite -> build -> way_in -> run -> verdicts -> report
//! ```

mod build;
mod class;
mod exam;
mod keep;
mod report;
mod run;
mod submission;
mod suite;
mod verdicts;
mod way_in;

pub use class::grade;
pub use exam::{Board, Case, Exam, FILE, Facts, PROGRAM, Suite, mentions};
pub use report::{Report, write_csv_header};
pub use suite::{given_boards, own_boards};
