//! Turns searches into text, JSON and pictures. Nothing here knows a flag or a stream.

pub mod json;
mod out;
mod recording;
pub mod replay;
mod stats;
pub mod svg;
pub mod text;
pub mod trace;

pub use out::Out;
pub use recording::{Flag, Form, Recording, Ruling, Step, StudentOutput};
pub use stats::Stats;
