//! `--decisions`, in which a teacher settles marks and gives a student options.

mod assignments;
mod marks;
mod options;
