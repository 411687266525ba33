//! Finds drawings of the board among a hand-in's lines.
//!
//! Nothing announces a drawing. So the latest lines that could be rows are kept, and at the end
//! runs of them are held against the board. One counts as a drawing if most of its walls agree.

use std::collections::VecDeque;

use super::Shown;
use super::marks::{self, Distance, Drawing};
use crate::app::judge::claims::{Claim, Line, row};
use crate::app::judge::trace::Solutions;
use crate::app::judge::{Flaw, Key};
use crate::{Error, Grid, Position};

/// How many lines are kept beyond those of four drawings.
const SPARE_LINES: usize = 2000;

/// How many cells are compared beyond those of 64 drawings. It keeps the time linear.
const SPARE_WORK: usize = 1 << 23;

/// How far apart cells may stand: `**`, `* *`, `*, *`, `* | *` or `'*', '*'`.
const PITCHES: [usize; 5] = [1, 2, 3, 4, 5];

pub struct Drawings<'a> {
    key: &'a Key,
    lines: VecDeque<Line>,
    /// The number of the hand-in's last line.
    pub last_line: usize,
}

/// One guess at where a drawing stands.
#[derive(Clone, Copy)]
enum Guess {
    /// These kept lines end with its last row, and separators part its cells.
    Separated { last: usize },
    /// Its cells stand in fixed columns, and the kept line `anchor` is its row `row`.
    Aligned { anchor: usize, row: usize, spacing: usize, pitch: usize },
}

impl<'a> Drawings<'a> {
    pub fn new(key: &'a Key) -> Self {
        Self { key, lines: VecDeque::new(), last_line: 0 }
    }

    /// Takes a line that is not blank.
    pub fn take(&mut self, line: &Line, claim: &Claim) -> Result<(), Error> {
        let board = self.key.maze().open();
        let is_trace = claim.is_firm
            && (self.key.is_strict()
                || claim.numbers == 2 && (board.cols() > 2 || line.body.contains(['(', '<'])));
        if claim.meaning.is_prose || is_trace || line.body.len() > 16 * board.cols() + 64 {
            return Ok(());
        }
        let is_full = self.lines.len() > 4 * board.rows() + SPARE_LINES;
        let mut body = is_full.then(|| self.lines.pop_front()).flatten().unwrap_or_default().body;
        body.clear();
        body.try_reserve_exact(line.body.len())?;
        body.push_str(&line.body);
        self.lines.try_reserve(1)?;
        self.lines.push_back(Line { body, ..*line });
        Ok(())
    }

    /// A drawing that shows a path, or else the one that comes nearest. With `solutions`, the path
    /// must be one of them. Below the line `bare_after`, a path of only a start and a goal may go unmarked.
    pub fn find_path(
        &self,
        solutions: Option<&Solutions>,
        bare_after: Option<usize>,
    ) -> Result<Option<Shown>, Error> {
        let mut nearest: Option<(Distance, Flaw)> = None;
        let is_right = self.search(|drawing| {
            let may_be_bare = bare_after.is_some_and(|after| {
                drawing.lines.iter().flatten().all(|line| line.number > after)
            });
            let Some((distance, flaw)) = marks::judge(self.key, drawing, solutions, may_be_bare)?
            else {
                return Ok(true);
            };
            if nearest.as_ref().is_none_or(|(best, _)| distance < *best) {
                nearest = Some((distance, flaw));
            }
            Ok(false)
        })?;
        // Where no drawing is asked for, one with no marks is just the board again.
        let flaw = nearest
            .filter(|(distance, _)| !distance.is_unmarked || self.key.is_strict())
            .map(|(_, flaw)| flaw);
        Ok(if is_right {
            Some(Shown::default())
        } else {
            flaw.map(|flaw| Shown { flaw: Some(flaw), ..Shown::default() })
        })
    }

    /// A drawing that marks a path through a maze that has none.
    pub fn find_false_path(&self) -> Result<Option<Flaw>, Error> {
        let mut flaw = None;
        self.search(|drawing| {
            flaw = marks::judge_unsolvable(self.key, drawing);
            Ok(flaw.is_some())
        })?;
        Ok(flaw)
    }

    /// Offers drawings to `is_wanted`, the latest first, until it takes one.
    fn search(
        &self,
        mut is_wanted: impl FnMut(&Drawing) -> Result<bool, Error>,
    ) -> Result<bool, Error> {
        let (board, symbols) = (self.key.maze().open(), &self.key.puzzle.kind.symbols);
        let is_row = |line: &&Line| {
            !symbols.has(' ') && row::cells(&line.body, symbols).len() == board.cols()
        };
        let rows: Vec<&Line> = self.lines.iter().filter(is_row).collect();
        let height = |last: usize| rows[last].number - rows[last + 1 - board.rows()].number;
        let is_together = |&last: &usize| {
            [1, 2].map(|spacing| spacing * (board.rows() - 1)).contains(&height(last))
        };
        let separated = (board.rows() - 1..rows.len()).filter(is_together).map(|last| {
            (ends_a_run(rows[last], rows.get(last + 1).copied()), Guess::Separated { last })
        });

        // Blank rows at the foot cannot be seen, and a few rows may be missing.
        let lowest_solid = (0..board.rows()).rfind(|&row| board[row].contains(&false)).unwrap_or(0);
        let anchor_rows =
            lowest_solid.saturating_sub(usize::from(self.key.is_strict()) * 3)..board.rows();
        let aligned = |is_last: bool| {
            let anchors = (0..self.lines.len()).rev().filter(move |&anchor| {
                ends_a_run(&self.lines[anchor], self.lines.get(anchor + 1)) == is_last
            });
            let places = anchors.flat_map({
                let anchor_rows = anchor_rows.clone();
                move |anchor| anchor_rows.clone().rev().map(move |row| (anchor, row))
            });
            let layouts =
                [1, 2].into_iter().flat_map(|spacing| PITCHES.map(|pitch| (spacing, pitch)));
            places.flat_map(move |(anchor, row)| {
                layouts.clone().map(move |(spacing, pitch)| Guess::Aligned {
                    anchor,
                    row,
                    spacing,
                    pitch,
                })
            })
        };
        let separated = |is_last: bool| {
            separated.clone().rev().filter(move |guess| guess.0 == is_last).map(|guess| guess.1)
        };

        let mut work = 64 * board.cells().len() + SPARE_WORK;
        for guess in
            [true, false].into_iter().flat_map(|is_last| separated(is_last).chain(aligned(is_last)))
        {
            let lines = self.lines_of(guess, &rows);
            work = work.saturating_sub(board.rows());
            let margins = if self.are_part_of_a_list(&lines) {
                Vec::new()
            } else {
                self.margins(guess, &lines)
            };
            for margin in margins {
                if let Some(drawing) = self.read(guess, margin, &lines, &mut work)?
                    && is_wanted(&drawing)?
                {
                    return Ok(true);
                }
            }
            if work == 0 {
                break;
            }
        }
        Ok(false)
    }

    /// Whether lines such as `2 1` have more of their kind beside them. Those list positions.
    fn are_part_of_a_list(&self, lines: &[Option<&Line>]) -> bool {
        let is_pair = |line: &Line| {
            line.body.split_once([' ', ',']).is_some_and(|(row, col)| {
                [row, col].iter().all(|text| text.trim().parse::<u32>().is_ok())
            })
        };
        let is_pair_at = |number: usize| {
            self.lines
                .binary_search_by_key(&number, |line| line.number)
                .is_ok_and(|index| is_pair(&self.lines[index]))
        };
        let numbers: Vec<usize> =
            lines.iter().flatten().map_while(|line| is_pair(line).then_some(line.number)).collect();
        numbers
            .iter()
            .flat_map(|number| [number - 1, number + 1])
            .any(|beside| numbers.binary_search(&beside).is_err() && is_pair_at(beside))
    }

    /// The line of each row, where the row is not blank.
    fn lines_of<'b>(&'b self, guess: Guess, rows: &[&'b Line]) -> Vec<Option<&'b Line>> {
        let height = self.key.maze().open().rows();
        match guess {
            Guess::Separated { last } => {
                rows[last + 1 - height..=last].iter().copied().map(Some).collect()
            }
            Guess::Aligned { anchor, row, spacing, .. } => {
                let below_top = |line: &Line| {
                    (line.number + row * spacing).checked_sub(self.lines[anchor].number)
                };
                let (mut lines, first) = (
                    vec![None; height],
                    self.lines.partition_point(|line| below_top(line).is_none()),
                );
                for line in self.lines.range(first..) {
                    let offset = below_top(line).unwrap_or(0);
                    match lines.get_mut(offset / spacing) {
                        Some(slot) if offset % spacing == 0 => *slot = Some(line),
                        // Only rules may stand between double-spaced rows.
                        Some(_)
                            if offset / spacing + 1 < height
                                && !line.body.chars().all(|c| "-=+| ".contains(c)) =>
                        {
                            return Vec::new();
                        }
                        Some(_) => {}
                        None => break,
                    }
                }
                lines
            }
        }
    }

    /// The columns of text in which the board's first column may stand.
    fn margins(&self, guess: Guess, lines: &[Option<&Line>]) -> Vec<usize> {
        let Guess::Aligned { pitch, .. } = guess else { return vec![0] };
        let (board, symbols) = (self.key.maze().open(), &self.key.puzzle.kind.symbols);
        let first_cell = |line: &&Line| {
            line.body
                .find(|c| c != ' ' && (symbols.has(c) || !row::GAPS.contains(c)))
                .map(|at| line.indent + at)
        };
        let Some(leftmost) = lines.iter().flatten().filter_map(first_cell).min() else {
            return Vec::new();
        };
        // Open columns on the left cannot be seen either.
        let unseen = (0..board.cols().min(16))
            .take_while(|&col| (0..board.rows()).all(|row| board[row][col]))
            .count();
        let mut margins: Vec<usize> =
            (0..=unseen).filter_map(|col| leftmost.checked_sub(col * pitch)).collect();
        if !margins.contains(&0) {
            margins.insert(0, 0);
        }
        margins
    }

    /// The drawing at a guess, unless too many of its walls differ from the board's.
    fn read<'b>(
        &self,
        guess: Guess,
        margin: usize,
        lines: &'b [Option<&'b Line>],
        work: &mut usize,
    ) -> Result<Option<Drawing<'b>>, Error> {
        let (board, symbols) = (self.key.maze().open(), &self.key.puzzle.kind.symbols);
        let (mut cells, mut excess) = (Vec::new(), None);
        let (mut walls, mut changed, mut redrawn, mut redrawn_wall) = (0, 0, 0, None);
        for (row, line) in lines.iter().enumerate() {
            cells.try_reserve(board.cols())?;
            match (guess, line) {
                (_, None) => cells.extend(std::iter::repeat_n(' ', board.cols())),
                (Guess::Separated { .. }, Some(line)) => {
                    cells.extend(row::cells(&line.body, symbols))
                }
                (Guess::Aligned { pitch, .. }, Some(line)) => {
                    let beyond = aligned_cells(line, margin, pitch, board.cols(), &mut cells);
                    changed += beyond;
                    excess = excess
                        .or((beyond > 0).then_some(Position::new(row as i32, board.cols() as i32)));
                }
            }
            for (&open, &shown) in board[row].iter().zip(&cells[row * board.cols()..]) {
                let is_wall = symbols.blocked.contains(&shown);
                // Where no drawing is prescribed, walls may be shown as any one character.
                let is_redrawn = !open
                    && !self.key.is_strict()
                    && (shown == '0'
                        || shown != ' ' && !shown.is_ascii_digit() && !symbols.has(shown))
                    && *redrawn_wall.get_or_insert(shown) == shown;
                walls += usize::from(!open);
                redrawn += usize::from(is_redrawn);
                changed += usize::from(if open {
                    is_wall && self.key.is_strict()
                } else {
                    !is_wall && !is_redrawn
                });
            }
            *work = work.saturating_sub(board.cols());
            if changed > walls / 3 + board.cols().min(64) + 2 {
                return Ok(None);
            }
        }
        if changed > walls / 3 + 1 {
            return Ok(None);
        }
        *work = work.saturating_sub(4 * cells.len());
        let redrawn_wall = redrawn_wall
            .filter(|wall| changed == 0 && !symbols.blocked.contains(wall) && walls == redrawn);
        Ok(Some(Drawing {
            cells: Grid::from_vec(board.cols(), cells)?,
            lines,
            excess,
            redrawn_wall,
            last_line: self.last_line,
        }))
    }
}

fn ends_a_run(line: &Line, next: Option<&Line>) -> bool {
    next.is_none_or(|next| next.number > line.number + 1)
}

/// Adds a row's `cols` cells, and counts the characters that stand where no cell does.
fn aligned_cells(
    line: &Line,
    margin: usize,
    pitch: usize,
    cols: usize,
    cells: &mut Vec<char>,
) -> usize {
    let (first, mut beyond) = (cells.len(), 0);
    cells.resize(first + cols, ' ');
    for (column, c) in (line.indent..).zip(line.body.chars()) {
        match column
            .checked_sub(margin)
            .filter(|offset| offset % pitch == 0 && offset / pitch < cols)
        {
            Some(offset) => cells[first + offset / pitch] = c,
            None => beyond += usize::from(!row::GAPS.contains(c)),
        }
    }
    beyond
}
