//! The report as Gradescope's `results.json`.

use std::io;

use serde_json::json;

use super::Report;
use super::text::details;
use crate::app::grade::marks::Row;
use crate::app::output::{Out, json::line};

impl Report<'_> {
    pub fn gradescope(&self, out: &mut Out, visibility: Option<&str>) -> io::Result<()> {
        let test = |row: &Row| {
            let cases = self.cases(&row.misses);
            let output = match row.misses.first().map(|&index| &self.graded.attempts[index]) {
                Some(first) => format!("Lost in {cases}. Here is {}", details(first)),
                None if row.is_earned => "Right in every case.".into(),
                None => "Lost, since no search was seen or no such board came up.".into(),
            };
            let name = format!("{}: {}", row.group, row.part);
            json!({ "name": name, "score": row.earned(), "max_score": row.worth, "output": output })
        };
        // In any format but text, Gradescope would take a student's output for HTML.
        let mut results = json!({
            "score": self.mark_range().0,
            "output": format!("{}\n{}", self.observations(), self.mark_lines()),
            "output_format": "text",
            "test_output_format": "text",
            "tests": self.marks.rows.iter().map(test).collect::<Vec<_>>(),
        });
        if let Some(visibility) = visibility {
            results["visibility"] = visibility.into();
        }
        line(out, &results)
    }
}

/// Gradescope shows nothing of a run that leaves no results.
pub fn write_gradescope_error(out: &mut Out, error: &str) -> io::Result<()> {
    let output = format!("This was not graded, so 0 is not its mark. Tell your teacher.\n{error}");
    line(out, &json!({ "score": 0, "output": output, "output_format": "text", "tests": [] }))
}
