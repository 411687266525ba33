//! The report as Gradescope's `results.json`.

use std::io;

use serde_json::json;

use super::Report;
use super::text::details;
use crate::app::grade::marks::{Row, rounded};
use crate::app::output::{Out, json::line};

impl Report<'_> {
    pub fn gradescope(&self, out: &mut Out, visibility: Option<&str>) -> io::Result<()> {
        let test = |(row, worth): (&Row, f64)| {
            let cases = self.cases(&row.misses);
            let output = match row.misses.first().map(|&index| &self.graded.attempts[index]) {
                Some(first) => format!("Lost in {cases}. Here is {}", details(first)),
                None if row.is_earned => "Right in every case.".into(),
                None => "Lost, since no search was seen or no such board came up.".into(),
            };
            let name = format!("{}: {}", row.group, row.part);
            let score = if row.is_earned { worth } else { 0.0 };
            json!({ "name": name, "score": score, "max_score": worth, "output": output })
        };
        let rows = &self.marks.rows;
        let mut tests: Vec<_> = rows.iter().zip(rounded_worths(rows)).map(test).collect();
        let mut output = format!("{}\n{}", self.observations(), self.mark_lines());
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
fn rounded_worths(rows: &[Row]) -> Vec<f64> {
    let (mut worths, mut total) = (vec![0.0; rows.len()], 0.0);
    for is_earned in [true, false] {
        for (row, worth) in rows.iter().zip(&mut worths) {
            if row.is_earned == is_earned {
                *worth = rounded(rounded(total + row.worth) - rounded(total));
                total += row.worth;
            }
        }
    }
    worths
}

/// Gradescope shows nothing of a run that leaves no results.
pub fn write_gradescope_error(out: &mut Out, error: &str) -> io::Result<()> {
    let output = format!("This was not graded, so 0 is not its mark. Tell your teacher.\n{error}");
    line(out, &json!({ "score": 0, "output": output, "output_format": "text", "tests": [] }))
}
