//! `bishop check --in`: finds a student's maze among their files.

use std::path::Path;

use anyhow::{Result, ensure};
use maze_app::input::Source;
use maze_grader::cli::Listed;
use maze_grader::files_in;
use maze_grader::judge::Standing;
use serde::Serialize;

use crate::check::{self, Survey};

#[derive(Serialize)]
pub struct OwnMaze {
    /// The maze's file, from the folder.
    file: Option<String>,
    #[serde(flatten)]
    survey: Survey,
}

/// The maze that breaks the fewest rules. A sample that is too small may well lie beside a maze of
/// the student's own that cannot be read, so that one comes before it.
pub fn best_maze(folder: &Path) -> Result<OwnMaze> {
    ensure!(!folder.is_file(), "this is a file, and not a folder; if it is a zip, unpack it");
    let mut all = Vec::new();
    for file in files_in(folder)? {
        let survey = check::survey_file(&folder.join(&file))?;
        if survey.failed_names() != ["format"] || looks_like_a_maze(&folder.join(&file)) {
            all.push(OwnMaze { file: Some(file.strip_prefix(".")?.display().to_string()), survey });
        }
    }
    let best = all.into_iter().min_by_key(|found| {
        let failed = found.survey.failed_names();
        (failed.contains(&"size"), failed.len(), failed.contains(&"format"))
    });
    let none = "no file is a maze of `*`, spaces, `s` and `e`; unpack any zip".into();
    Ok(best.unwrap_or(OwnMaze { file: None, survey: Survey::bad_format(none) }))
}

/// Whether most of its lines have a wall, and nothing that a maze has not.
fn looks_like_a_maze(file: &Path) -> bool {
    let is_a_row = |line: &&str| line.contains('*') && line.chars().all(|c| "* seSE".contains(c));
    Source::open(file).is_ok_and(|source| {
        2 * source.text().lines().filter(is_a_row).count() > source.text().trim().lines().count()
    })
}

impl Listed for OwnMaze {
    const COLUMNS: &str = "file,ok,failed,reason";

    fn not_judged(reason: String) -> Self {
        Self { file: None, survey: Survey::not_judged(reason) }
    }

    fn outcome(&self) -> Standing {
        self.survey.outcome()
    }

    fn summary(&self) -> String {
        self.file.as_ref().map_or(String::new(), |file| format!("{file}: "))
            + &self.survey.summary()
    }

    fn csv(&self) -> Vec<String> {
        [vec![self.file.clone().unwrap_or_default()], self.survey.csv()].concat()
    }
}
