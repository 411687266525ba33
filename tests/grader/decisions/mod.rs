//! `--decisions`, in which a teacher settles marks and gives a student options.

mod marks;
mod options;
