//! Recursion with no backtracking: a spiral is a border, and then the spiral inside it.
//!
//! For readers of Java or C: `visit_ring` is a function that the caller passes in, such as one that
//! prints a ring's numbers. `&` passes a pointer in place of a copy.

use crate::grid::{Rectangle, Ring};

/// Visits all of `rectangle`, clockwise from its top left corner.
///
/// The largest grid takes 8,192 calls. Each holds so little that they need only about half of a
/// 1 MiB stack, even unoptimised.
pub(crate) fn spiral(rectangle: &Rectangle, visit_ring: &mut impl FnMut(&Ring)) {
    if rectangle.is_empty() {
        return;
    }
    visit_ring(&rectangle.border());
    spiral(&rectangle.inside(), visit_ring);
}
