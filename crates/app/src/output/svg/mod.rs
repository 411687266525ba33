//! Still pictures.

mod board;
mod colours;
mod ends;
mod legend;
mod sheet;

pub use board::{puzzle, solution};
pub use sheet::{MAX_FITTED, close_sheet, open_sheet};
