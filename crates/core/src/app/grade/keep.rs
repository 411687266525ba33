//! Saves a failed case: its board, what the program printed, and a replay.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::app::judge::Verdict;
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

pub fn save(
    stem: &Path,
    board: Option<&str>,
    [output, errors]: [&[u8]; 2],
    verdict: &Verdict,
    recording: Option<Recording>,
) -> io::Result<()> {
    fs::create_dir_all(stem.parent().unwrap_or(stem))?;
    let errors = Some(errors).filter(|errors| !errors.is_empty());
    for (extension, bytes) in
        [("txt", board.map(str::as_bytes)), ("out", Some(output)), ("err", errors)]
    {
        bytes.map(|bytes| fs::write(stem.with_extension(extension), bytes)).transpose()?;
    }
    let name = stem.file_name().unwrap_or_default().to_string_lossy();
    let mut out = Out::new(File::create(stem.with_extension("html"))?);
    replay::write(&mut out, &Recording::of_hand_in(recording, &name, verdict.summary()))?;
    out.flush()
}
