//! The flags of `grade` and `verify`, and what they do.

mod again;
mod boards;
mod course;
mod flags;
mod grade;
mod list;
mod marking;
mod options;
mod plan;
mod verify;

pub use crate::report::tell_gradescope;
pub use course::{Course, MazeCourse};
pub use flags::{GradeFlags, NoPathFlag, RunsFlag};
pub use list::{Listed, Listing, list};
pub use verify::VerifyFlags;
