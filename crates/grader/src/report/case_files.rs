//! The board, the output and the replay of each case that did not pass, cut to fit in a mail.

use std::path::Path;

use anyhow::Result;
use maze_app::output::{Out, replay};

use super::cut::cut;
use super::ledger::plain_file;
use crate::case_result::CaseResult;
use crate::judge::{Code, Notes, Standing, replay_of, window};
use crate::marks::Cause;
use crate::report::KeptFiles;

pub const REPORT: &str = "report.txt";

/// How a report's first line begins.
pub const TITLE: &str = "Report on ";

/// How many cases are kept where all go wrong in one way.
const ENOUGH_OF_ONE_KIND: usize = 3;

/// The cases' files together. With the report, they stay under 5 MB.
const MAX_BYTES: usize = 4_600_000;

/// What was printed, together. Each replay holds it once more.
const MAX_PRINTED: usize = 1_200_000;

/// The bytes that are kept of each end of an output that is cut.
const END_OF_A_CUT_OUTPUT: usize = 2000;

#[derive(Default)]
pub struct Contents {
    /// Each file's name, and its bytes.
    pub files: Vec<(String, Vec<u8>)>,
    pub summary: KeptFiles,
}

impl Contents {
    /// `cause` is what the failures share.
    pub fn of(results: &[CaseResult], cause: Option<&Cause>) -> Result<Self> {
        let are_alike = results.iter().all(|result| goes_wrong_as(result, &results[0]));
        let most = if are_alike { ENOUGH_OF_ONE_KIND } else { results.len() };
        let worth_keeping = || results.iter().filter(|result| result.is_worth_keeping());
        let kept = || worth_keeping().take(most);
        let lengths = || kept().flat_map(|it| [it.run.output.len(), it.run.errors.len()]);
        // Short outputs stay whole, and leave their share to the long ones.
        let mut longest = MAX_PRINTED;
        while lengths().map(|length| length.min(longest)).sum::<usize>() > MAX_PRINTED {
            longest = longest * 3 / 4;
        }

        let missing_moves = Some(cause.map_or(&[][..], |cause| &cause.missing_moves));
        let cause = cause.map(|cause| cause.text.as_str());
        let shared = Notes { cause, missing_moves, longest, ..Notes::default() };

        let (mut contents, mut bytes) = (Self::default(), 0);
        contents.summary.are_examples = worth_keeping().count() > most;
        for result in kept() {
            let (stem, CaseFiles { files, is_cut }) = (stem_of(result), files_of(result, &shared)?);
            let size: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
            if bytes + size > MAX_BYTES {
                contents.summary.left_out += 1;
                continue;
            }
            bytes += size;
            contents.summary.has_a_cut_output |= is_cut;
            contents
                .files
                .extend(files.into_iter().map(|(kind, it)| (format!("{stem}.{kind}"), it)));
            contents.summary.replays.push(format!("{stem}.html"));
        }
        Ok(contents)
    }
}

/// Of outputs that we cannot read, one may be wrong among many that are right. So those have to be equal.
fn goes_wrong_as(result: &CaseResult, first: &CaseResult) -> bool {
    let is_alike = match result.verdict.standing {
        Standing::Pass => false,
        Standing::Unsure if matches!(first.verdict.code(), Some(Code::Crash | Code::Timeout)) => {
            true
        }
        Standing::Unsure => result.run.output == first.run.output,
        Standing::Fail => first.verdict.standing == Standing::Fail,
    };
    is_alike && result.verdict.code() == first.verdict.code()
}

/// The files of one case.
struct CaseFiles {
    /// Each under its extension.
    files: Vec<(&'static str, Vec<u8>)>,
    is_cut: bool,
}

/// `shared` is what holds for every case.
fn files_of(result: &CaseResult, shared: &Notes) -> Result<CaseFiles> {
    let (run, longest) = (&result.run, shared.longest);
    let (text, errors) = (run.text()?, run.error_text()?);
    // The file has every line that the page has.
    let cut_output = (run.output.len() > longest + 2 * END_OF_A_CUT_OUTPUT)
        .then(|| cut(&text, window(&result.verdict, &text, longest), END_OF_A_CUT_OUTPUT));
    let cut_errors = (run.errors.len() > longest).then(|| cut(&errors, 0..0, longest / 2));
    let is_file_cut = cut_output.as_ref().is_some_and(|kept| *kept != text);
    let is_cut = is_file_cut || cut_errors.is_some();

    let mut files = vec![("out", cut_output.map_or(run.output.clone(), Vec::from))];
    if !run.errors.is_empty() {
        files.push(("err", cut_errors.map_or(run.errors.clone(), Vec::from)));
    }
    if let Some(board) = run.file.as_ref().or(result.facts.rows.as_ref()) {
        files.push(("txt", board.clone().into()));
    }
    let name = stem_of(result);
    let file = format!("{name}.out");
    let notes = Notes { name: &name, file: Some(&file), is_file_cut, errors: &errors, ..*shared };
    let recording = replay_of(&result.verdict, &text, &notes)?;
    files.push(("html", Out::bytes_of(|out| replay::write(out, &recording))?));
    Ok(CaseFiles { files, is_cut })
}

/// Such as `03-north-east`.
fn stem_of(CaseResult { number, name, .. }: &CaseResult) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    format!("{number:02}-{}", words.collect::<Vec<_>>().join("-"))
}

/// The files that go with the report in a folder that has no ledger, as an older release left it.
pub fn listed_in_report(folder: &Path) -> Vec<String> {
    let report = report_in(folder);
    let listed = report.lines().skip_while(|line| !line.starts_with("Replays to open"));
    let stems = listed.filter_map(|line| line.strip_prefix("  ")?.strip_suffix(".html"));
    let is_a_stem = |stem: &&str| stem.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let files = |stem: &str| ["html", "out", "err", "txt"].map(|kind| format!("{stem}.{kind}"));
    stems.filter(is_a_stem).flat_map(files).collect()
}

pub fn title_in_report(folder: &Path) -> Option<String> {
    report_in(folder).lines().find_map(|line| line.strip_prefix(TITLE)).map(String::from)
}

fn report_in(folder: &Path) -> String {
    String::from_utf8_lossy(&plain_file(&folder.join(REPORT)).unwrap_or_default()).into()
}
