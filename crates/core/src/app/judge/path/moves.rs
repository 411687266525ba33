//! Follows a path that is written as moves. In `SESE` a pair of letters may be one move or two.

use std::collections::{HashSet, VecDeque};

use super::{Shown, first_repeat, repeat_reason, wrong_step};
use crate::Position;
use crate::app::judge::claims::{Claim, Line, moves};
use crate::app::judge::{Code, Flaw, Key};
use crate::app::puzzle::COMPASS;

/// The latest so many lists are judged.
const MAX_LISTS: usize = 8;

/// How many partial readings of one list are tried, beyond one for each letter.
const MAX_TRIES: usize = 1 << 18;

pub struct MoveLists<'a> {
    key: &'a Key,
    lists: VecDeque<List>,
    /// Whether the line before held moves too.
    is_in_a_list: bool,
}

/// Compass letters, with a space after each word.
struct List {
    line: usize,
    letters: Vec<u8>,
}

impl<'a> MoveLists<'a> {
    pub fn new(key: &'a Key) -> Self {
        Self { key, lists: VecDeque::new(), is_in_a_list: false }
    }

    pub fn take(&mut self, line: &Line, claim: &Claim) {
        // The `S` and the `E` in the rows of a board are no moves.
        let symbols = &self.key.puzzle.kind.symbols;
        let is_row = || {
            line.body.chars().all(|c| symbols.has(c))
                && (line.body.contains(&symbols.blocked[..])
                    || symbols.has(' ') && line.indent + line.trailing > 0)
        };
        let has_moves = claim.meaning.has_moves && claim.positions.is_empty() && !is_row();
        let goes_on = std::mem::replace(&mut self.is_in_a_list, has_moves);
        // No path has more moves than the board has cells.
        let longest = 3 * self.key.maze().open().cells().len();
        if !has_moves
            || goes_on && self.lists.back().is_some_and(|list| list.letters.len() > longest)
        {
            return;
        }
        let Some(words) = moves::words(&line.body) else { return };
        let letters = words.iter().flat_map(|word| word.bytes().chain([b' ']));
        match self.lists.back_mut().filter(|_| goes_on) {
            Some(list) => list.letters.extend(letters),
            None => self.lists.push_back(List { line: line.number, letters: letters.collect() }),
        }
        if self.lists.len() > MAX_LISTS {
            self.lists.pop_front();
        }
    }

    pub fn finish(self) -> Option<Shown> {
        let mut best = None;
        for List { line, letters } in &self.lists {
            let mut words = letters.split(|&letter| letter == b' ').filter(|word| !word.is_empty());
            let is_glued = words.clone().count() == 1 || words.clone().any(|word| word.len() > 2);
            // Several long words may each be a whole path.
            let first = words.next().filter(|first| is_glued && first.len() + 1 < letters.len());
            for letters in first.into_iter().chain([&letters[..]]) {
                best = Shown::better(best, follow(self.key, letters, is_glued, *line));
            }
        }
        best
    }
}

/// A cell that some reading has got to after so many letters, and the state before.
struct State {
    at: Position,
    letters: usize,
    before: Option<usize>,
}

/// The reading of `letters` that reaches the goal, or else gets furthest.
fn follow(key: &Key, letters: &[u8], is_glued: bool, line: usize) -> Option<Shown> {
    let letters = letters.trim_ascii_end();
    let starts = key.maze().starts().filter(|&at| key.is_open(at));
    let mut states: Vec<State> = starts.map(|at| State { at, letters: 0, before: None }).collect();
    let (mut to_try, mut known) = ((0..states.len()).rev().collect::<Vec<_>>(), HashSet::new());
    let moves_at = |done: usize| {
        let word = letters[done..].iter().take(2).take_while(|&&letter| letter != b' ').count();
        (if is_glued { 1 } else { word.max(1) }..=word).filter_map(move |length| {
            let name = &letters[done..done + length];
            let is_named = |own: &[u8]| {
                own.len() == length
                    && name.iter().all(|letter| own.contains(&letter.to_ascii_uppercase()))
            };
            // Glued, a diagonal is named north or south first, or `ESE` would have two.
            let name =
                Some(name).filter(|name| !is_glued || length == 1 || b"ns".contains(&name[0]))?;
            let step = COMPASS.into_iter().find(|step| {
                is_named(step.name().as_bytes())
                    && (length == 1 || b"ns".contains(&name[0]) != b"ns".contains(&name[1]))
            })?;
            Some((step, done + length + usize::from(letters.get(done + length) == Some(&b' '))))
        })
    };
    let path_to = |states: &[State], last: usize| {
        let mut cells: Vec<_> = std::iter::successors(Some(last), |&index| states[index].before)
            .map(|index| (states[index].at, line))
            .collect();
        cells.reverse();
        cells
    };
    while let Some(index) = to_try.pop().filter(|_| known.len() < MAX_TRIES + letters.len()) {
        let State { at, letters: done, .. } = states[index];
        if done == letters.len()
            && key.maze().is_goal(at)
            && first_repeat(&path_to(&states, index)).is_none()
        {
            return Some(Shown { cells: path_to(&states, index), ..Shown::default() });
        }
        for (step, done) in moves_at(done) {
            if key.maze().moves().contains(&step)
                && key.is_open(at + step)
                && known.insert((at + step, done))
            {
                to_try.push(states.len());
                states.push(State { at: at + step, letters: done, before: Some(index) });
            }
        }
    }

    let furthest = (0..states.len())
        .max_by_key(|&index| (states[index].letters, key.maze().is_goal(states[index].at)))?;
    let (State { at, letters: done, .. }, mut cells) =
        (&states[furthest], path_to(&states, furthest));
    let next = moves_at(*done)
        .map(|(step, _)| *at + step)
        .find_map(|to| Some((to, wrong_step(key, *at, to)?)));
    let (from, to, what) = match (first_repeat(&cells), next) {
        (Some(repeat), _) => {
            (Some(cells[repeat - 1].0), cells[repeat].0, repeat_reason(cells[repeat].0))
        }
        (None, Some((to, what))) => (Some(*at), to, what),
        (None, None) => (None, *at, format!("the path ends at {at}, which is not the goal")),
    };
    cells.extend((from == Some(*at)).then_some((to, line)));
    let flaw =
        Flaw::new(Code::WrongPath, format!("line {line}, read as moves from the start: {what}"));
    // One or two letters are more likely a word, or the marks of a drawing.
    (letters.len() > 2)
        .then(|| Shown { cells, flaw: Some(Flaw { line: Some(line), ..flaw }.between(from, to)) })
}
