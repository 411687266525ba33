//! The grader's tests, by feature. Most start it as users do, through one of the three programs.

mod support;

mod compile;
#[cfg(target_os = "linux")]
mod decisions;
mod gradescope;
mod hand_over;
mod handins;
#[cfg(target_os = "linux")]
mod keep;
#[cfg(target_os = "linux")]
mod limits;
mod manual;
mod marks;
mod model_students;
#[cfg(target_os = "linux")]
mod mutants;
mod own_mazes;
mod report;
mod run;
mod suite;
#[cfg(target_os = "linux")]
mod trial;
mod verify;
