use crate::{Grid, Position, recursion};

/// Visits `grid` clockwise from the top left, by recursion: the outer ring, then the spiral
/// of what lies inside it. The first error from `visit` ends the spiral.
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
pub fn spiral<T, E>(grid: &Grid<T>, mut visit: impl FnMut(Ring) -> Result<(), E>) -> Result<(), E> {
    let whole = Rectangle { depth: 0, rows: grid.rows() as u32, cols: grid.cols() as u32 };
    let mut result = Ok(());
    let mut visit_ring = |ring: &Ring| {
        if result.is_ok() {
            result = visit(*ring);
        }
    };
    // The recursion itself is in `recursion/spiral.rs`. `dyn` and `black_box` keep the compiler from
    // copying the variables of `visit` into each of its calls, which would overflow the stack.
    let mut visit_ring: &mut dyn FnMut(&Ring) = std::hint::black_box(&mut visit_ring);
    recursion::spiral::spiral(&whole, &mut visit_ring);
    result
}

/// The part of a grid that lies inside its first `depth` rings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    depth: u32,
    rows: u32,
    cols: u32,
}

impl Rectangle {
    pub fn is_empty(&self) -> bool {
        self.rows == 0 || self.cols == 0
    }

    pub fn border(&self) -> Ring {
        Ring(*self)
    }

    /// What is left without the border.
    pub fn inside(&self) -> Self {
        let [rows, cols] = [self.rows, self.cols].map(|length| length.saturating_sub(2));
        Self { depth: self.depth + 1, rows, cols }
    }
}

/// The border of a rectangle: what one call of [`spiral()`] visits.
#[derive(Clone, Copy, Debug)]
pub struct Ring(Rectangle);

impl Ring {
    /// The number of rings outside this one.
    pub fn depth(self) -> usize {
        self.0.depth as usize
    }

    /// The ring's cells, clockwise from its top left corner.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        self.sides().into_iter().flatten()
    }

    /// The same cells by side: top, right, bottom, left. A corner goes with the earlier side.
    #[inline]
    pub fn sides(self) -> [impl Iterator<Item = Position>; 4] {
        let (top, left) = (self.0.depth as i32, self.0.depth as i32);
        let (rows, cols) = (self.0.rows as i32, self.0.cols as i32);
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
