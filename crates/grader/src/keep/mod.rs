//! `--keep`: a folder of feedback for each submission.
//!
//! A byte that we cannot prove we wrote, unchanged, is never deleted or overwritten. The proof is
//! the folder's `Ledger`. Anything else that is in the way is set aside.

mod contents;
mod cut;
mod draft;
mod earlier;
mod fingerprint;
mod ledger;
mod names;
mod place;
mod way;
mod work;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result};
use maze_app::escape::terminal;
use maze_app::output::Out;

use crate::exam::Exam;
use crate::marks::Decision;
use crate::report::Report;
pub use contents::Contents;
use contents::{REPORT, TITLE};
use draft::Draft;
use earlier::Earlier;
pub use ledger::Subject;
use ledger::{Ledger, is_there, plain_file};
use place::Destination;
pub use work::students_files;

/// The folder that `--keep` names.
pub struct Keep {
    root: PathBuf,
    /// One for each submission, in order.
    places: Vec<Destination>,
    assignment: &'static str,
    is_whole: bool,
    /// Where this run sets things aside.
    aside: PathBuf,
    /// Another run waits for this one, where a folder can be locked. Our own jobs take turns.
    _lock: Option<File>,
    turn: Mutex<()>,
}

impl Keep {
    /// Chooses the folders, and fails at once if a hand-in's own file has the name of the report.
    pub fn new(root: &Path, submissions: &[Option<&Path>], exam: &Exam) -> Result<Self> {
        let cannot_use = || format!("--keep: cannot use {}", root.display());
        fs::create_dir_all(root).with_context(cannot_use)?;
        let _lock = File::open(root).ok().filter(|folder| folder.lock().is_ok());
        draft::clear_all(root);

        let (assignment, is_whole) = (exam.assignment.name(), exam.only.is_none());
        let places =
            place::choose(root, submissions, assignment, exam.only).with_context(cannot_use)?;
        for place in &places {
            // One that has no ledger yet may have drafts too.
            draft::clear_all(&place.folder);
            earlier::strangers(place, &[REPORT])?;
        }
        let mut names = (1..).map(|number| root.join(format!(".set-aside-{number}")));
        let aside = names.find(|name| !is_there(name)).unwrap_or_default();
        let (root, turn) = (root.into(), Mutex::default());
        Ok(Self { root, places, assignment, is_whole, aside, _lock, turn })
    }

    /// What the next feedback of the submission of this index is about.
    pub fn subject(&self, index: usize, decision: Option<&Decision>) -> Subject {
        let Destination { folder, hand_in, way, .. } = &self.places[index];
        let work = work::fingerprint_of(hand_in);
        let earlier = Ledger::read(folder).and_then(|ledger| ledger.subject);
        let decided = work::decided(decision, earlier, &work);
        Subject { assignment: self.assignment.into(), way: way.clone(), work, decided }
    }

    /// Replaces that feedback, whole or not at all. Returns notes on what was set aside.
    pub fn save(
        &self,
        index: usize,
        subject: Subject,
        report: &Report,
        contents: &Contents,
    ) -> Result<Vec<String>> {
        let place = &self.places[index];
        let text = Out::bytes_of(|out| {
            place.title.iter().try_for_each(|it| writeln!(out, "{TITLE}{}\n", terminal(it)))?;
            report.text(out)
        })?;
        let files = &[&contents.files[..], &[(REPORT.into(), text)]].concat();
        let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();

        let _turn = self.turn.lock();
        let earlier = Earlier::at(place, &names, &subject)?;
        let ledger = Ledger::of(&place.owner, self.is_whole, subject, files);
        self.replace(&place.folder, &ledger, files, &earlier)
            .with_context(|| format!("cannot write to {}", place.folder.display()))
    }

    fn replace(
        &self,
        folder: &Path,
        ledger: &Ledger,
        files: &[(String, Vec<u8>)],
        earlier: &Earlier,
    ) -> Result<Vec<String>> {
        let interim = ledger.with_outgoing(folder, &earlier.outgoing);
        let parent = if folder.is_dir() { folder } else { &self.root };
        let draft = Draft::write(parent, [ledger, &interim], files)?;
        let notes = self.set_aside(folder, earlier)?;
        fs::create_dir_all(folder)?;
        earlier::remove_single_cases(folder, self.assignment)?;
        draft.publish(folder, &earlier.outgoing)?;
        Ok(notes)
    }

    /// Returns notes that say where the things now are.
    fn set_aside(&self, folder: &Path, earlier: &Earlier) -> Result<Vec<String>> {
        let aside = |path: &Path| path.strip_prefix(&self.root).map(|rest| self.aside.join(rest));
        let all = || earlier.strangers.iter().chain(&earlier.other_feedback);
        for path in all() {
            fs::create_dir_all(aside(path)?.parent().unwrap_or(&self.aside))?;
        }
        for path in all() {
            // The report stays too, until the new one takes its place.
            let is_the_report = *path == folder.join(REPORT) && plain_file(path).is_some();
            if !(is_the_report && fs::hard_link(path, aside(path)?).is_ok()) {
                fs::rename(path, aside(path)?)?;
            }
        }

        let mut notes = Vec::new();
        for path in &earlier.strangers {
            let (from, to) = (path.display(), aside(path)?);
            notes.push(format!("{from} may not be as we wrote it, so it is now {}", to.display()));
        }
        if !earlier.other_feedback.is_empty() {
            let (from, to) = (folder.display(), aside(folder)?);
            notes.push(format!(
                "the feedback in {from} may be on another assignment or hand-in, so it is now in {}",
                to.display()
            ));
        }
        Ok(notes)
    }
}
