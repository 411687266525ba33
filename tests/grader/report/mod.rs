//! What the teacher and the student are told.

#[cfg(target_os = "linux")]
mod bishop_sentences;
mod class;
#[cfg(target_os = "linux")]
mod crashes;
mod escaping;
#[cfg(target_os = "linux")]
mod mouse_sentences;
mod student;
