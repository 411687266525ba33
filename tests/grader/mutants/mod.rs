//! No wrong change to a right program passes.

mod bishop;
mod moor;
