//! The board, the output and the replay of each case that did not pass, cut to fit in a mail.

use std::path::Path;

use anyhow::Result;
use maze_app::output::{Out, replay};

use super::ledger::plain_file;
use crate::case_result::CaseResult;
use crate::judge::{Code, Need, Notes, Standing, replay_of};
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

#[derive(Default)]
pub struct Contents {
    /// Each file's name, and its bytes.
    pub files: Vec<(String, Vec<u8>)>,
    pub summary: KeptFiles,
}

impl Contents {
    /// `cause` is what the failures share.
    pub fn of(results: &[CaseResult], cause: Option<&str>) -> Result<Self> {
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

        let passes = results.iter().filter(|result| result.verdict.ok());
        let has_met: Vec<Need> = passes.flat_map(|pass| pass.facts.needs.clone()).collect();
        let shared = Notes { cause, has_met: &has_met, longest, ..Notes::default() };

        let (mut contents, mut bytes) = (Self::default(), 0);
        contents.summary.are_examples = worth_keeping().count() > most;
        for result in kept() {
            let (stem, run) = (stem_of(result), &result.run);
            let files = files_of(result, &shared)?;
            let size: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
            if bytes + size > MAX_BYTES {
                contents.summary.left_out += 1;
                continue;
            }
            bytes += size;
            contents.summary.has_a_cut_output |= run.output.len().max(run.errors.len()) > longest;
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

/// Each under its extension. `shared` is what holds for every case.
fn files_of(result: &CaseResult, shared: &Notes) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let (run, longest) = (&result.run, shared.longest);
    let mut files = vec![("out", without_its_middle(&run.output, longest))];
    if !run.errors.is_empty() {
        files.push(("err", without_its_middle(&run.errors, longest)));
    }
    if let Some(board) = run.file.as_ref().or(result.facts.rows.as_ref()) {
        files.push(("txt", board.clone().into()));
    }
    let (name, errors) = (stem_of(result), run.error_text()?);
    let file = format!("{name}.out");
    let notes = Notes { name: &name, file: Some(&file), errors: &errors, ..*shared };
    let recording = replay_of(&result.verdict, &run.text()?, &notes)?;
    files.push(("html", Out::bytes_of(|out| replay::write(out, &recording))?));
    Ok(files)
}

fn without_its_middle(printed: &[u8], longest: usize) -> Vec<u8> {
    if printed.len() <= longest {
        return printed.into();
    }
    let (head, tail) = (&printed[..longest / 2], &printed[printed.len() - longest / 2..]);
    let gap = format!("\n[... {} bytes are cut out here ...]\n", printed.len() - 2 * head.len());
    [head, gap.as_bytes(), tail].concat()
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
