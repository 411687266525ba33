//! Marks, their causes, and when they are final.

mod causes;
#[cfg(target_os = "linux")]
mod conditions;
#[cfg(target_os = "linux")]
mod habits;
#[cfg(target_os = "linux")]
mod no_search;
mod points;
mod reviews;
