//! `verify` and `grade`, held against the model students in `tests/students/`.

mod bishop;
mod mouse;
mod ourselves;
mod spiral;
