//! The board, the output and the replay of each case that did not pass, cut to fit in a mail.

use anyhow::Result;
use maze_app::output::{Out, replay};

use super::cut::cut;
use super::view::KeptFiles;
use crate::case_result::CaseResult;
use crate::judge::{Code, Notes, Standing, replay_of, window};
use crate::marks::Cause;

/// How many cases are kept where all go wrong in one way.
const ENOUGH_OF_ONE_KIND: usize = 3;

/// The cases' files together. With the report, they stay under 5 MB.
const MAX_BYTES: usize = 4_600_000;

/// What was printed, together. Each replay holds it once more.
const MAX_PRINTED: usize = 1_200_000;

/// The bytes that are kept of each end of an output that is cut.
const END_OF_A_CUT_OUTPUT: usize = 2000;

#[derive(Default)]
pub struct CaseFiles {
    /// Each file's name, and its bytes.
    pub files: Vec<(String, Vec<u8>)>,
    pub summary: KeptFiles,
}

impl CaseFiles {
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
            let (stem, OneCase { files, is_cut }) = (stem_of(result), files_of(result, &shared)?);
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
struct OneCase {
    /// Each under its extension.
    files: Vec<(&'static str, Vec<u8>)>,
    is_cut: bool,
}

/// `shared` is what holds for every case.
fn files_of(result: &CaseResult, shared: &Notes) -> Result<OneCase> {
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
    Ok(OneCase { files, is_cut })
}

/// Such as `03-north-east`.
fn stem_of(CaseResult { number, name, .. }: &CaseResult) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    format!("{number:02}-{}", words.collect::<Vec<_>>().join("-"))
}
