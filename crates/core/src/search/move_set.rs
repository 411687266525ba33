/// A move's place in [`Maze::moves`](crate::Maze::moves), or [`NO_MOVE`].
pub(crate) type MoveIndex = u8;

pub(crate) const MAX_MOVES: usize = 24;

/// How a start is entered.
pub(crate) const NO_MOVE: MoveIndex = MAX_MOVES as MoveIndex;

/// Some of a maze's moves, one bit each. It yields them in the maze's order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveSet(u64);

impl MoveSet {
    #[inline]
    pub fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    /// Adds each of the first `N` moves that is `chosen`.
    #[inline(always)]
    pub fn with<const N: usize>(self, chosen: impl Fn(usize) -> bool) -> Self {
        Self(self.0 | (0..N).map(|index| u64::from(chosen(index)) << index).sum::<u64>())
    }

    #[inline]
    pub fn after(self, index: MoveIndex) -> Self {
        Self(self.0 & (!1 << index))
    }
}

impl Iterator for MoveSet {
    type Item = MoveIndex;

    #[inline]
    fn next(&mut self) -> Option<MoveIndex> {
        let lowest = self.0.trailing_zeros() as MoveIndex;
        self.0 &= self.0.checked_sub(1)?;
        Some(lowest)
    }
}
