//! Runs students' programs on a suite of cases, and scores what they print.
//!
//! ```text
//! suite -> build -> way_in -> run -> verdicts -> marks -> report
//! ```
//!
//! A *sheet* is what an assignment asks for. A *denial* is a program's way to say that there is no
//! path. To *steer* a program is to make it draw our board, by giving it our `rand`.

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
pub use run::is_found_in;
pub use suite::{Limits, Recipe, given_boards, own_boards};
pub use template::Template;
