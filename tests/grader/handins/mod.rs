//! `verify` and `grade`, held against the submissions in `tests/handins/`.

mod bishop;
mod labels;
mod mouse;
mod spiral;
