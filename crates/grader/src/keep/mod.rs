//! `--keep`: a folder of feedback for each submission.
//!
//! ```text
//! feedback/ada/report.txt          her first assignment's report, with each failed case's files
//! feedback/ada/.kept.json          its ledger: whose report it is, and which files we wrote
//! feedback/ada/spiral/report.txt   a later assignment, with a ledger of its own
//! feedback/.set-aside-1/ada/       whatever had to make room. Nothing there is ever deleted
//! ```
//!
//! There are three rules, each with its own module:
//!
//! 1. **A student's folder belongs to one submission.** If another submission takes that name, the
//!    whole folder is set aside. See `ownership`.
//! 2. **We replace only files that the ledger shows we wrote.** Anything else in the way is set aside.
//!    See `replace`.
//! 3. **A report is replaced whole, or not at all.** See `draft`.
//!
//! For example, `feedback/smith` was written for `autumn/smith`, and now `spring/smith` is graded. If
//! `autumn/smith` is still there, `names` gives the newcomer `feedback/spring-smith`. If it is gone,
//! the newcomer gets the name `smith`, and by rule 1 all of the old folder is set aside first.
//!
//! `Keep::save` applies the rules. `layout` says where in a student's folder a report goes.

mod aside;
mod draft;
mod fingerprint;
mod layout;
mod ledger;
mod names;
mod ownership;
mod replace;
mod route;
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
use crate::report::{CaseFiles, Report};
use aside::Aside;
use draft::Draft;
use layout::REPORT;
use ledger::Ledger;
pub use ledger::Subject;
use ownership::{Student, is_someone_elses};
use replace::OldFiles;
pub use work::students_files;

/// The folder that `--keep` names.
pub struct Keep {
    root: PathBuf,
    /// One for each submission, in order.
    places: Vec<Place>,
    assignment: &'static str,
    /// Whether the reports are of all cases, and not of the one of `--case`.
    is_whole: bool,
    aside: Aside,
    /// Another run waits for this one, where a folder can be locked. Our own jobs take turns.
    _lock: Option<File>,
    turn: Mutex<()>,
}

/// Where one submission's report will go.
struct Place {
    student: Student,
    /// The student's folder, or one inside it.
    report_folder: PathBuf,
}

impl Keep {
    /// Chooses the folders. It fails at once if a submission's own file has the name of the report.
    pub fn new(root: &Path, submissions: &[Option<&Path>], exam: &Exam) -> Result<Self> {
        let cannot_use = || format!("--keep: cannot use {}", root.display());
        fs::create_dir_all(root).with_context(cannot_use)?;
        let _lock = File::open(root).ok().filter(|folder| folder.lock().is_ok());
        draft::clear_all(root);

        let (assignment, mut places) = (exam.assignment.name(), Vec::new());
        for student in names::students(root, submissions).with_context(cannot_use)? {
            let report_folder = if is_someone_elses(&student) {
                // By the time that the report is written, this will be a new and empty folder.
                student.folder.clone()
            } else {
                layout::report_folder(&student.folder, assignment, exam.only)
            };
            // This is called only to fail before anything is graded.
            OldFiles::in_the_way(&student, &report_folder, &[REPORT])?;
            places.push(Place { student, report_folder });
        }
        let (aside, is_whole, turn) = (Aside::new(root), exam.only.is_none(), Mutex::default());
        Ok(Self { root: root.into(), places, assignment, is_whole, aside, _lock, turn })
    }

    /// What the next report on the submission of this index is about.
    pub fn subject(&self, index: usize, decision: Option<&Decision>) -> Subject {
        let student = &self.places[index].student;
        let folder = layout::report_folder(&student.folder, self.assignment, None);
        let earlier = Ledger::read(&folder).and_then(|ledger| ledger.subject);
        let decided = match is_someone_elses(student) {
            true => work::decided_in_a_new_folder(decision, earlier, &student.work),
            false => work::decided(decision, earlier, &student.work),
        };
        let (route, work) = (student.route.clone(), student.work.clone());
        Subject { assignment: self.assignment.into(), route, work, decided }
    }

    /// Saves the report on the submission of this index. Returns notes on what was set aside.
    pub fn save(
        &self,
        index: usize,
        subject: Subject,
        report: &Report,
        case_files: &CaseFiles,
    ) -> Result<Vec<String>> {
        let place = &self.places[index];
        let text = Out::bytes_of(|out| {
            if let Some(title) = &place.student.title {
                writeln!(out, "Report on {}\n", terminal(title))?;
            }
            report.text(out)
        })?;
        let files = [&case_files.files[..], &[(REPORT.into(), text)]].concat();
        let ledger = Ledger::of(&place.student.owner, self.is_whole, subject, &files);

        let _turn = self.turn.lock();
        self.apply_the_rules(place, &ledger, &files)
            .with_context(|| format!("cannot write to {}", place.report_folder.display()))
    }

    fn apply_the_rules(
        &self,
        Place { student, report_folder }: &Place,
        ledger: &Ledger,
        files: &[(String, Vec<u8>)],
    ) -> Result<Vec<String>> {
        // Rule 3: every new file is written before any old one is touched.
        let draft = Draft::write(&self.root, ledger, files)?;
        let mut notes = Vec::new();

        // Rule 1.
        if is_someone_elses(student) {
            notes.push(self.aside.take(&student.folder, "may be about another submission")?);
        }
        ownership::record_a_move(student, &draft)?;

        // Rule 2.
        let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
        let old = OldFiles::in_the_way(student, report_folder, &names)?;
        for path in &old.to_set_aside {
            notes.push(self.aside.take(path, "is in the way, and may not be ours to replace")?);
        }
        replace::remove_single_cases(student, report_folder, self.assignment)?;

        draft.publish(report_folder, &old.to_replace)?;
        Ok(notes)
    }
}
