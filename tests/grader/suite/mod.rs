//! The cases that a program is graded on.

mod boards;
mod cases;
