//! Takes a maze solver's output through the judge's stages.

use std::ops::Range;

use anyhow::Result;
use maze_app::puzzle::{Kind, Limit};

use super::check::Evidence;
use super::drawn_indentation::{self, Respaced};
use super::flaw::{Code, Flaw, Standing};
use super::key::Key;
use super::other_boards::{lines_about, only_lines};
use super::own_puzzle::{Asked, OwnPuzzle, own_puzzle};
use super::parts::{Finding, Part, Parts};
use super::read::own_board::Blocks;
use super::request::Request;
use super::verdict::Verdict;
use super::{read, record, tables};

pub fn on_a_known_board(text: &str, key: &Key, request: &Request) -> Result<Verdict> {
    let mut verdict = read_and_check(text, key, 0..0, request)?;
    if key.asks_for_a_trace()
        && !verdict.ok()
        && let Some(Respaced { text, flaw }) = drawn_indentation::with_spaces(text)?
    {
        let request = Request { indentation_flaw: Some(flaw), ..request.clone() };
        verdict = read_and_check(&text, key, 0..0, &request)?;
    }
    // Nothing tells where its example ends, and its work on our board begins.
    let may_be_the_examples =
        request.style.shows_other_boards && verdict.parts[Part::Run].is_right();
    if verdict.standing == Standing::Fail && may_be_the_examples {
        let why = format!(
            "if this is not about the example that it always shows, then {}",
            verdict.summary()
        );
        return Ok(without_an_answer(text, request, Flaw::guessed(Code::NoAnswer, why)));
    }
    Ok(verdict)
}

pub fn on_its_own_board(
    text: &str,
    kind: &Kind,
    asked: &Asked,
    request: &Request,
) -> Result<Verdict> {
    let symbols = request.style.symbols.or(&kind.symbols);
    let blocks = Blocks::read(text, &symbols)?;
    let kind = Kind { symbols: symbols.clone(), ..kind.clone() };
    match own_puzzle(text, &blocks, kind, asked, request.style.symbols)? {
        OwnPuzzle::Unread(why) => Ok(without_an_answer(text, request, why)),
        OwnPuzzle::Read { puzzle, lines, doubt } => {
            let key = Key::new(*puzzle)?;
            let verdict = among_other_boards(text, &blocks, &key, lines, request)?;
            Ok(match doubt {
                Some(doubt) if verdict.standing == Standing::Fail => {
                    without_an_answer(text, request, doubt)
                }
                _ => Verdict { own_board: Some(key.puzzle), ..verdict },
            })
        }
    }
}

fn without_an_answer(text: &str, request: &Request, why: Flaw) -> Verdict {
    Verdict::new(text, request.stop_in(text), Parts::only(Part::Answer, Finding::Flawed(why)))
}

/// Judges only what the program says of the board on the lines `ours`.
fn among_other_boards(
    text: &str,
    blocks: &Blocks,
    key: &Key,
    ours: Range<usize>,
    request: &Request,
) -> Result<Verdict> {
    let Some(lines) = lines_about(blocks, key, &ours, request.style.shows_other_boards)? else {
        return read_and_check(text, key, ours, request);
    };
    // A crash is its own, on whichever board.
    let request = &Request { stop: request.why_stopped(text), ..request.clone() };
    let verdict = read_and_check(&only_lines(text, &lines), key, ours.clone(), request)?;
    if verdict.standing == Standing::Unsure {
        // What looked like another board may have been its path.
        let whole = read_and_check(text, key, ours, request)?;
        if whole.ok() && whole.shows_right_path {
            return Ok(whole);
        }
    }
    Ok(Verdict { judged_lines: Some(lines), ..verdict })
}

/// `own_board_lines` are those on which the program printed a board that it drew itself.
fn read_and_check(
    text: &str,
    key: &Key,
    own_board_lines: Range<usize>,
    request: &Request,
) -> Result<Verdict> {
    let board = key.maze().open();
    let records = request.records && board.cells().len() <= Limit::REPLAY.cells;
    let size = (board.rows(), board.cols());
    let reading = read::read(
        text,
        &key.puzzle.kind.symbols,
        size,
        own_board_lines,
        &request.style.fixed_lines,
    )?;
    let evidence = Evidence::gather(key, &reading, request, records)?;
    let mut verdict = tables::verdict(&evidence)?;
    // An output that ends inside its trace may just have been cut short.
    if !request.is_one_of_many && evidence.trace.is_followed_by_text() {
        verdict.name_bugs();
    }
    if records {
        verdict.recording = Some(record::steps(evidence, &verdict)?);
    }
    Ok(verdict)
}
