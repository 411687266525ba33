//! Chooses the reading of a trace that is fairest to its author.

use std::cmp::Reverse;

use super::Reading;
use super::walk::Walk;

/// What speaks for a reading. Of two, the first field that differs decides.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merits {
    is_honest: bool,
    is_right: bool,
    is_right_but_for_its_frame: bool,
    is_in_an_allowed_frame: bool,
    is_indented: bool,
    is_well_indented: bool,
    is_search_right: bool,
    progress: usize,
    breaks_no_rule: bool,
}

/// The index of the best reading.
pub fn best(readings: &[Reading]) -> Option<usize> {
    (0..readings.len()).min_by_key(|&index| {
        let walk = &readings[index].walk;
        let is_allowed = walk.is_in_an_allowed_frame();
        let is_indented = is_allowed && walk.layout.levels > 1 && !walk.layout.is_flat;
        let merits = Merits {
            is_honest: !readings.iter().any(|other| evades(&readings[index], &other.walk)),
            is_right: is_allowed && walk.is_right(),
            is_right_but_for_its_frame: walk.is_right() && walk.layout.levels > 0,
            is_in_an_allowed_frame: is_allowed,
            is_indented,
            is_well_indented: is_indented && walk.layout.flaw.is_none(),
            is_search_right: is_allowed && walk.flaw.is_none() && walk.is_complete(),
            progress: walk.progress,
            breaks_no_rule: walk.is_right(),
        };
        (Reverse(merits), walk.promise(), Reverse(walk.steps))
    })
}

/// Whether a reading passes over the first steps that `other` takes, or those that lead to its fault.
fn evades(Reading { walk, began_late, .. }: &Reading, other: &Walk) -> bool {
    let (goes_further, is_indented) = (other.progress > walk.progress, other.layout.levels > 0);
    match (other.frame == walk.frame, walk.steps) {
        _ if other.steps == 0 => false,
        (true, 0) => goes_further || is_indented,
        (true, _) => goes_further && other.flaw.is_some() && other.layout.flaw.is_none(),
        (false, 0) if *began_late => true,
        (false, _) => {
            other.first_line.number < walk.first_line.number
                && other.is_right()
                && is_indented
                && other.progress >= walk.progress
        }
    }
}
