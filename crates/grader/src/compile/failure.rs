//! What to tell a student whose program does not build.

use std::time::Duration;

use maze_app::escape::quoted;

use super::program::NoProgram;
use crate::process::{Ending, Finished, MAX_OUTPUT};

pub const TIMEOUT: Duration = Duration::from_secs(120);

#[derive(Clone, Default)]
pub struct Failure {
    reason: String,
    /// What the compiler printed, from its first error on.
    errors: String,
    /// Whether it hung or flooded, so that another try would only take as long.
    pub was_stopped: bool,
}

impl Failure {
    /// `None` if the build succeeded.
    pub fn of(Finished { output, errors, ending }: Finished) -> Option<Self> {
        let printed = String::from_utf8_lossy(&[output, errors].concat()).into_owned();
        let errors = from_the_first_error(&printed);
        let why = match ending {
            Ending::Exited(status) if status.success() => return None,
            Ending::Exited(status) => {
                match errors.lines().find(is_an_error).or(errors.lines().next()) {
                    Some(line) => quoted(line.trim(), 200),
                    None => format!("the build prints nothing, and ends with {status}"),
                }
            }
            Ending::TimedOut { .. } => {
                format!("the build is still running after {} s", TIMEOUT.as_secs())
            }
            Ending::Flooded => format!("the build prints more than {} MiB", MAX_OUTPUT >> 20),
        };
        let was_stopped = !matches!(ending, Ending::Exited(_));
        Some(Self { reason: format!("it does not build: {why}"), errors, was_stopped })
    }

    /// The linker may only be missing a file, which then turns out to have the real error.
    pub fn is_the_linkers(&self) -> bool {
        self.errors.contains("ndefined ")
    }

    /// The one to tell the student of.
    pub fn most_telling(failures: impl IntoIterator<Item = Self>) -> Option<Self> {
        failures.into_iter().min_by_key(Self::is_the_linkers)
    }

    pub fn into_no_program(self, has_a_makefile: bool) -> NoProgram {
        NoProgram::DoesNotBuild { reason: self.reason, errors: self.errors, has_a_makefile }
    }
}

fn is_an_error(line: &&str) -> bool {
    ["error:", "Error", "undefined", "multiple"].iter().any(|sign| line.contains(sign))
}

/// A C or Java compiler quotes the source below each error. Python's one error stays whole, since
/// it quotes the source above.
fn from_the_first_error(printed: &str) -> String {
    let is_above_it = |line: &&str| !is_an_error(line) || line.contains("Error: ");
    let rest: String = printed.split_inclusive('\n').skip_while(is_above_it).collect();
    if rest.is_empty() { printed.into() } else { rest }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_that_hangs_is_told_as_one() {
        let run = Finished {
            output: b"gcc -c m.c".into(),
            errors: Vec::new(),
            ending: Ending::TimedOut { busy: TIMEOUT },
        };
        let failure = Failure::of(run).unwrap();
        assert_eq!(failure.reason, "it does not build: the build is still running after 120 s");
    }
}
