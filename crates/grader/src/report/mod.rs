//! One submission's results, for a person, a script or Gradescope.

mod case_files;
mod cut;
mod data;
mod gradescope;
mod tally;
mod text;
mod trial;
mod view;

pub use case_files::CaseFiles;
pub use data::write_csv_header;
pub use gradescope::tell_gradescope;
pub use tally::Tally;
pub use view::{Doubt, Report};
