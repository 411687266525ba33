//! Takes a maze solver's output through the judge's stages.

use std::ops::Range;

use anyhow::Result;
use maze_app::puzzle::{Kind, Limit};

use super::check::Evidence;
use super::flaw::{Flaw, Standing};
use super::key::Key;
use super::own_puzzle::{Asked, OwnPuzzle, own_puzzle};
use super::parts::{Finding, Part, Parts};
use super::request::Request;
use super::verdict::Verdict;
use super::{read, record, tables};

pub fn on_a_known_board(text: &str, key: &Key, request: &Request) -> Result<Verdict> {
    read_and_check(text, key, 0..0, request)
}

pub fn on_its_own_board(
    text: &str,
    kind: &Kind,
    asked: &Asked,
    request: &Request,
) -> Result<Verdict> {
    let without_a_board = |why: Flaw| {
        Verdict::new(text, request.stop_in(text), Parts::only(Part::Answer, Finding::Flawed(why)))
    };
    match own_puzzle(text, kind, asked, request.style.symbols)? {
        OwnPuzzle::Unread(why) => Ok(without_a_board(why)),
        OwnPuzzle::Read { puzzle, lines, doubt } => {
            let key = Key::new(*puzzle)?;
            let verdict = read_and_check(text, &key, lines, request)?;
            Ok(match doubt {
                Some(doubt) if verdict.standing == Standing::Fail => without_a_board(doubt),
                _ => Verdict { own_board: Some(key.puzzle), ..verdict },
            })
        }
    }
}

/// `own_board_lines` is the lines on which the program printed a board that it drew itself.
fn read_and_check(
    text: &str,
    key: &Key,
    own_board_lines: Range<usize>,
    request: &Request,
) -> Result<Verdict> {
    let board = key.maze().open();
    let records = request.records && board.cells().len() <= Limit::REPLAY.cells;
    let size = (board.rows(), board.cols());
    let reading = read::read(text, &key.puzzle.kind.symbols, size, own_board_lines)?;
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
