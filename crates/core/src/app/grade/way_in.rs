//! Finds the way into a submission: which of its programs to run, how to type the sizes, and how
//! to make it draw our boards.

use anyhow::Result;

use super::case::{Board, Case};
use super::run::{Program, Run, Way};
use super::verdicts::{JudgedRun, judge};
use crate::Grid;
use crate::app::judge::{Code, Parts};

/// What is typed between the sizes and after them: on one line or on a line each, and with an
/// empty line for "Press Enter".
pub const TYPINGS: [(&str, &str); 4] = [(" ", ""), ("\n", ""), (" ", "\n"), ("\n", "\n")];

/// One way, and how it did on a case.
pub struct Trial<'a> {
    pub way: Way<'a>,
    pub run: Run,
    judged: JudgedRun,
    /// Whether another program is about the same task.
    pub has_rival: bool,
}

impl Trial<'_> {
    /// Whether the program showed a board of its own, or got some part right or wrong.
    pub fn is_about_the_task(&self, case: &Case) -> bool {
        let JudgedRun { verdict, facts, .. } = &self.judged;
        match case.board {
            Board::Given(_) => {
                let Parts { answer, search, indentation, path, .. } = verdict.parts;
                verdict.code() == Some(Code::WrongAnswer)
                    || [answer, search, indentation, path].contains(&Some(true))
            }
            Board::Own | Board::Steered(_) => facts.has_path.is_some(),
            Board::Implied => verdict.parts.answer.is_some(),
        }
    }

    fn merit(&self, case: &Case) -> (bool, bool, usize) {
        let verdict = &self.judged.verdict;
        let right_parts = verdict.parts.all().iter().filter(|&&part| part == Some(true)).count();
        (verdict.ok(), self.is_about_the_task(case), right_parts)
    }
}

/// The way that does best on `case`, the earliest on a tie. `first` has all but the program.
pub fn best<'a>(first: Way<'a>, programs: &'a [Program], case: &Case) -> Result<Option<Trial<'a>>> {
    let trials = programs.iter().map(|program| best_typing(Way { program, ..first }, case));
    let trials: Vec<Trial> = trials.collect::<Result<_>>()?;
    let has_rival = trials.iter().filter(|trial| trial.is_about_the_task(case)).count() > 1;
    let best = trials.into_iter().rev().max_by_key(|trial| trial.merit(case));
    Ok(best.map(|best| Trial { has_rival, ..best }))
}

fn best_typing<'a>(first: Way<'a>, case: &Case) -> Result<Trial<'a>> {
    let try_out = |way: Way<'a>| {
        // With its first draws fixed, each way of a C program meets the same board.
        let run = way.run(case, "0hh0")?;
        let judged = judge(way.exam, case, &run, way.exam.denials.as_ref())?;
        anyhow::Ok(Trial { way, run, judged, has_rival: false })
    };
    let (mut best, mut tried) = (try_out(first)?, vec![first.typed(case, "")]);
    for way in TYPINGS.map(|typing| Way { typing, ..first }) {
        // A program that has got on with the task, and has not crashed, took its input well.
        let verdict = &best.judged.verdict;
        if verdict.ok() || best.is_about_the_task(case) && verdict.code() != Some(Code::Crash) {
            break;
        }
        if !tried.contains(&way.typed(case, "")) {
            tried.push(way.typed(case, ""));
            best = std::cmp::max_by_key(try_out(way)?, best, |trial| trial.merit(case));
        }
    }
    Ok(best)
}

/// How to make a program draw any board, where it calls `rand` once for each cell in turn.
#[derive(Clone, Copy)]
pub struct Steering {
    /// The draws that give a wall and an open cell.
    wall: char,
    open: char,
    /// Whether the program opens its two corners without a draw.
    skips_corners: bool,
}

impl Steering {
    /// Runs the program with one number throughout, until one gives walls and one open cells.
    /// Then it has to draw the `probe`.
    pub fn find(way: Way, probe: &Case) -> Result<Option<Self>> {
        let Board::Steered(wanted) = &probe.board else { return Ok(None) };
        let drawn = |draws: String| {
            anyhow::Ok(judge(way.exam, probe, &way.run(probe, &draws)?, None)?.facts.open)
        };
        let (mut wall, mut open) = (None, None);
        // `steer.c` turns these into numbers. The middle cell is one that no program forces open.
        for draw in "0h123".chars() {
            let Some(board) = drawn(draw.to_string().repeat(wanted.cells().len()))? else {
                continue;
            };
            (if board.cells()[board.cells().len() / 2] { &mut open } else { &mut wall })
                .get_or_insert(draw);
            if let (Some(wall), Some(open)) = (wall, open) {
                for steering in
                    [false, true].map(|skips_corners| Self { wall, open, skips_corners })
                {
                    if drawn(steering.draws(wanted))?.as_ref() == Some(wanted) {
                        return Ok(Some(steering));
                    }
                }
                break;
            }
        }
        Ok(None)
    }

    pub fn draws(self, board: &Grid<bool>) -> String {
        let (cells, skipped) = (board.cells(), usize::from(self.skips_corners));
        cells[skipped..cells.len() - skipped]
            .iter()
            .map(|&open| if open { self.open } else { self.wall })
            .collect()
    }
}
