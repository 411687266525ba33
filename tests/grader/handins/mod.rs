//! `verify` and `grade`, held against the hand-ins in `tests/handins/`.

mod bishop;
mod labels;
mod mouse;
mod spiral;
