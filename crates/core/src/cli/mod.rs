//! What the three programs share at their edges: flags, input, prompts and exit statuses.

mod cells;
mod decode;
mod exit;
mod fault;
mod options;
mod prompt;
mod seed;
mod size;
mod solve;
mod text;

pub use cells::make_room;
pub use exit::{Status, is_closed_pipe, main, note};
pub use fault::{Fault, Spot};
pub use options::{Format, Options, Trace, refuse};
pub use prompt::Prompt;
pub use seed::{Dice, fresh_seed};
pub use size::{Limit, side};
pub use solve::solve;
pub use text::{Text, leading};
