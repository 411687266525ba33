//! `bishop check --in`: finds a student's maze among their files.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use maze_app::check::{self, Survey};
use maze_app::cli::{Listed, Standing};
use maze_app::escape;
use maze_app::input::Source;
use serde::Serialize;

use crate::keep::students_files;

/// The texts that are nobody's own, each with the reason.
pub struct Handouts(HashMap<u64, &'static str>);

#[derive(Serialize)]
pub struct OwnMaze {
    /// The maze's file, from the folder.
    file: Option<String>,
    #[serde(flatten)]
    survey: Survey,
}

impl Handouts {
    /// Those that are in several of the `folders`, or among the teacher's `course_files`.
    pub fn among(folders: &[PathBuf], course_files: &[PathBuf]) -> Self {
        let folders: HashSet<PathBuf> =
            folders.iter().filter_map(|it| it.canonicalize().ok()).collect();
        let (mut seen, mut handouts) = (HashSet::new(), HashMap::new());
        for folder in &folders {
            let files = students_files(folder).unwrap_or_default();
            let texts: HashSet<u64> =
                files.iter().filter_map(|it| text_of(&folder.join(it))).collect();
            for text in texts {
                if !seen.insert(text) {
                    handouts.insert(text, "it is in other folders too");
                }
            }
        }
        for text in course_files.iter().filter_map(|file| text_of(file)) {
            handouts.insert(text, "it is one of the course's files");
        }
        Self(handouts)
    }

    /// The student's own maze that breaks the fewest rules. A sample that is too small may well lie
    /// beside one of their own that cannot be read, so that one comes before it.
    pub fn best_maze(&self, folder: &Path) -> Result<OwnMaze> {
        ensure!(!folder.is_file(), "this is a file, and not a folder; if it is a zip, unpack it");
        let mut all = Vec::new();
        for file in students_files(folder)? {
            let path = folder.join(&file);
            let mut survey = check::survey_file(&path)?;
            if survey.failed_names() == ["format"] && !looks_like_a_maze(&path) {
                continue;
            }
            if let Some(why) = text_of(&path).and_then(|text| self.0.get(&text)) {
                survey = Survey::not_their_own(format!("{why}, and this folder has no other maze"));
            }
            all.push(OwnMaze { file: Some(escape::path(file.strip_prefix(".")?)), survey });
        }
        let best = all.into_iter().min_by_key(|found| {
            let (failed, is_a_handout) =
                (found.survey.failed_names(), found.outcome() == Standing::Unsure);
            (is_a_handout, failed.contains(&"size"), failed.len(), failed.contains(&"format"))
        });
        let none =
            "no file is a maze of `*`, spaces, `s` and `e`; if it is in a zip, unpack that".into();
        Ok(best.unwrap_or(OwnMaze { file: None, survey: Survey::bad_format(none) }))
    }

    /// What each student's report says of their maze.
    pub fn for_the_reports(&self, folders: &[PathBuf]) -> HashMap<PathBuf, String> {
        let line = |folder: &Path| match self.best_maze(folder) {
            Ok(maze) => format!("{}: {}", maze.outcome().word(), maze.summary()),
            // The error may have the teacher's path.
            Err(_) => "not judged".into(),
        };
        folders.iter().map(|folder| (folder.clone(), line(folder))).collect()
    }
}

/// Stands for a file's text, however an editor has saved it.
fn text_of(file: &Path) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    for line in Source::open(file).ok()?.text().lines().filter(|line| !line.trim().is_empty()) {
        line.trim_end().hash(&mut hasher);
    }
    Some(hasher.finish())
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
