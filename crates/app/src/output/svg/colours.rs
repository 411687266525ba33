//! Open, abandoned, blocked and path run from light to dark, and differ in shape too, so that a
//! picture reads in grey.

pub const ABANDONED: &str = "#ffc978";
pub const CROSS: &str = "#9a5800";
pub const BLOCKED: &str = "#75839b";
pub const PATH: &str = "#8a0a32";
pub const INK: &str = "#1b2333";
