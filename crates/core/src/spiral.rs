use crate::{Grid, Position};

/// Reads `grid` clockwise from the top left, by recursion: the outer ring, then the spiral
/// of what lies inside it. The first error from `visit` ends the reading.
///
/// ```text
///  1 →  2 →  3 →  4
///                 ↓
///  5 →  6 →  7    8
///  ↑              ↓
///  9 ← 10 ← 11 ← 12
/// ```
///
/// ```
/// use maze_core::{Grid, spiral};
///
/// let grid = Grid::from_vec(4, (1..=12).collect())?;
/// let mut rings: Vec<Vec<i32>> = Vec::new();
/// spiral(&grid, |ring| {
///     rings.push(ring.positions().map(|at| grid[at]).collect());
///     Ok::<(), maze_core::Error>(())
/// })?;
/// assert_eq!(rings, [vec![1, 2, 3, 4, 8, 12, 11, 10, 9, 5], vec![6, 7]]);
/// # Ok::<(), maze_core::Error>(())
/// ```
pub fn spiral<T, E>(grid: &Grid<T>, visit: impl FnMut(Ring) -> Result<(), E>) -> Result<(), E> {
    let mut reader = Reader { rows: grid.rows(), cols: grid.cols(), visit, result: Ok(()) };
    reader.read_from(0);
    reader.result
}

/// All that the calls share. The largest grid is 8,192 calls deep, which fits a 1 MiB stack
/// only because a call holds nothing but its depth.
struct Reader<F, E> {
    rows: usize,
    cols: usize,
    visit: F,
    result: Result<(), E>,
}

impl<F: FnMut(Ring) -> Result<(), E>, E> Reader<F, E> {
    fn read_from(&mut self, depth: usize) {
        // Base case: the rings so far cover the grid, or one of them failed.
        if 2 * depth >= self.rows.min(self.cols) || self.result.is_err() {
            return;
        }
        self.visit_ring(depth);
        self.read_from(depth + 1);
    }

    /// Inlined, this would add the visitor's variables to every call of the recursion.
    #[inline(never)]
    fn visit_ring(&mut self, depth: usize) {
        let (rows, cols) = (self.rows - 2 * depth, self.cols - 2 * depth);
        self.result = (self.visit)(Ring { depth, rows, cols });
    }
}

/// The border of a rectangle: what one call of [`spiral()`] reads.
#[derive(Clone, Copy, Debug)]
pub struct Ring {
    depth: usize,
    rows: usize,
    cols: usize,
}

impl Ring {
    /// The number of rings outside this one.
    pub fn depth(self) -> usize {
        self.depth
    }

    /// The ring's cells, clockwise from its top left corner.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        self.sides().into_iter().flatten()
    }

    /// The same cells by side: top, right, bottom, left. A corner goes with the earlier side.
    #[inline]
    pub fn sides(self) -> [impl Iterator<Item = Position>; 4] {
        let (top, left) = (self.depth as i32, self.depth as i32);
        let (rows, cols) = (self.rows as i32, self.cols as i32);
        let (bottom, right) = (top + rows - 1, left + cols - 1);
        let side = |row: i32, col: i32, (down, across): (i32, i32), length: i32| {
            (0..length).map(move |step| Position::new(row + step * down, col + step * across))
        };
        // A ring of one row or one column has no way back.
        let has_way_back = rows > 1 && cols > 1;
        [
            side(top, left, (0, 1), cols),
            side(top + 1, right, (1, 0), rows - 1),
            side(bottom, right - 1, (0, -1), if has_way_back { cols - 1 } else { 0 }),
            side(bottom - 1, left, (-1, 0), if has_way_back { rows - 2 } else { 0 }),
        ]
    }
}
