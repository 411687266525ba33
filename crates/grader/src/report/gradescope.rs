//! The report as Gradescope's `results.json`.

use std::ffi::OsString;
use std::io;

use maze_app::output::Out;
use maze_app::output::json::line;
use serde_json::json;

use super::text::details;
use super::view::Report;
use crate::marks::{Share, rounded};

impl Report<'_> {
    pub fn gradescope(&self, out: &mut Out, visibility: Option<&str>) -> io::Result<()> {
        let test = |(share, worth): (&Share, f64)| {
            let cases = self.cases(&share.misses);
            let output = match share.misses.first().map(|&index| &self.submission.results[index]) {
                Some(first) => format!("No points, because of {cases}. Here is {}", details(first)),
                None if share.is_earned() => "Right in every case.".into(),
                None if self.submission.program.is_err() => {
                    format!(
                        "No points: the program did not compile or did not start. Here is {}",
                        details(&self.submission.results[0])
                    )
                }
                None => {
                    "No points: no case showed a search, or no board of this kind came up.".into()
                }
            };
            let name = format!("{}: {}", share.group, share.part.name());
            let score = if share.is_earned() { worth } else { 0.0 };
            json!({ "name": name, "score": score, "max_score": worth, "output": output })
        };
        let rows = &self.marks.shares;
        let mut tests: Vec<_> = rows.iter().zip(rounded_worths(rows)).map(test).collect();
        let mut output = self.headlines() + &self.observations();
        // Gradescope always shows this text, so where the rows are hidden it moves into the first.
        if visibility.is_some_and(|visibility| visibility != "visible") {
            if let Some(first) = tests.first_mut() {
                let own = first["output"].as_str().unwrap_or_default();
                first["output"] = format!("{own}\n\n{output}").into();
            }
            output =
                "Your work has been graded. Your teacher decides when you see the results.".into();
        }
        // In any format but text, Gradescope would take a student's output for HTML.
        let mut results = json!({
            "score": self.mark_range().0,
            "output": output,
            "output_format": "text",
            "test_output_format": "text",
            "tests": tests,
        });
        if let Some(visibility) = visibility {
            results["visibility"] = visibility.into();
        }
        line(out, &results)
    }
}

/// Rounds the running total, and not each row, so that the earned rows add up to the mark and all
/// of them to the full mark. Three thirds of 1 become 0.33, 0.34 and 0.33.
fn rounded_worths(rows: &[Share]) -> Vec<f64> {
    let (mut worths, mut total) = (vec![0.0; rows.len()], 0.0);
    for is_earned in [true, false] {
        for (share, worth) in rows.iter().zip(&mut worths) {
            if share.is_earned() == is_earned {
                *worth = rounded(rounded(total + share.worth) - rounded(total));
                total += share.worth;
            }
        }
    }
    worths
}

/// Writes an error as results, if those were asked for, since Gradescope shows nothing of a run that
/// leaves none. It goes by the bare words of the command line, which may be what failed to parse.
pub fn tell_gradescope(error: &str, out: &mut Out) -> io::Result<()> {
    let flags: Vec<OsString> = std::env::args_os().take_while(|word| word != "--").collect();
    let is_wanted = flags.windows(2).any(|pair| pair == ["--format", "gradescope"])
        || flags.contains(&"--format=gradescope".into());
    if !is_wanted {
        return Ok(());
    }
    let output = format!("This was not graded, so 0 is not its mark. Tell your teacher.\n{error}");
    line(out, &json!({ "score": 0, "output": output, "output_format": "text", "tests": [] }))
}
