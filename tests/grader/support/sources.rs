//! The sources of right solvers, for tests to change.

pub const MOUSE: &str = include_str!("../../students/mouse.c");
pub const JAVA_MOUSE: &str = include_str!("../../students/Mouse.java");
pub const PYTHON_MOUSE: &str = include_str!("../../students/mouse.py");
