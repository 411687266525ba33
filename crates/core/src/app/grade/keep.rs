//! Saves a failed case: its board, what the program printed, and a replay.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::attempt::Attempt;
use super::process::Run;
use crate::app::output::{Out, Recording, replay};

/// Such as `DIR/ada/03-north-east`. Submissions whose names would clash are numbered.
pub fn stem(
    keep: &Path,
    folders: &[Option<&Path>],
    submission: usize,
    number: usize,
    case: &str,
) -> PathBuf {
    let name = |folder: &Option<&Path>| {
        folder.map(|folder| {
            folder.file_name().unwrap_or("submission".as_ref()).to_string_lossy().into_owned()
        })
    };
    let own = name(&folders[submission]).map(|own| {
        let namesakes = folders
            .iter()
            .filter(|other| name(other).is_some_and(|other| other.eq_ignore_ascii_case(&own)))
            .count();
        if namesakes > 1 { format!("{own} ({})", submission + 1) } else { own }
    });
    let words: Vec<&str> =
        case.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    keep.join(own.unwrap_or_default()).join(format!("{number:02}-{}", words.join("-")))
}

/// Returns the files written.
pub fn save(
    stem: &Path,
    attempt: &Attempt,
    run: &Run,
    recording: Option<Recording>,
) -> io::Result<Vec<PathBuf>> {
    fs::create_dir_all(stem.parent().unwrap_or(stem))?;
    let errors = Some(&run.errors[..]).filter(|errors| !errors.is_empty());
    let mut files = Vec::new();
    for (extension, bytes) in [
        ("txt", attempt.facts.rows.as_ref().map(String::as_bytes)),
        ("out", Some(&run.output[..])),
        ("err", errors),
    ] {
        if let Some(bytes) = bytes {
            files.push(stem.with_extension(extension));
            fs::write(stem.with_extension(extension), bytes)?;
        }
    }
    files.push(stem.with_extension("html"));
    let (mut page, name) = (
        File::create(stem.with_extension("html"))?,
        stem.file_name().unwrap_or_default().to_string_lossy(),
    );
    let mut out = Out::new(&mut page);
    replay::write(&mut out, &Recording::of_hand_in(recording, &name, attempt.verdict.summary()))?;
    out.flush().map(|()| files)
}
