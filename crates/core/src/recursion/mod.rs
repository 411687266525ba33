//! The two recursive functions. Each file holds one, and little else.

mod search;
pub(crate) mod spiral;
