use std::collections::HashSet;

use crate::Position;

/// A program may trace every path there is. So many are remembered.
const MAX_SOLUTIONS: usize = 1 << 14;

/// The paths by which a trace reached the goal.
#[derive(Clone)]
pub struct Solutions {
    pub first: Vec<Position>,
    fingerprints: HashSet<u64>,
}

impl Solutions {
    pub fn new(first: Vec<Position>) -> Self {
        Self { first, fingerprints: HashSet::new() }
    }

    /// Adds a path, as the sum of its cells' [`fingerprint`]s.
    pub fn add(&mut self, sum: u64) {
        if self.fingerprints.len() < MAX_SOLUTIONS {
            self.fingerprints.insert(sum);
        }
    }

    /// Whether some traced path has just these cells; `None` if there were too many to tell.
    pub fn include(&self, cells: impl Iterator<Item = Position>) -> Option<bool> {
        let is_known =
            self.fingerprints.contains(&cells.map(fingerprint).fold(0, u64::wrapping_add));
        (is_known || self.fingerprints.len() < MAX_SOLUTIONS).then_some(is_known)
    }
}

/// Sums of these tell sets of cells apart, in any order, but for a chance of about 1 in 2^64.
#[inline]
pub fn fingerprint(at: Position) -> u64 {
    let stir = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    stir(stir(stir(((at.row as u64) << 32 | u64::from(at.col as u32)).wrapping_add(1))))
}
