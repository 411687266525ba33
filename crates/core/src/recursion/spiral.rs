//! Recursion with no backtracking: a spiral is a border, and then the spiral inside it.
//!
//! For readers of Java or C: `read` is a function that the caller passes in.

use crate::grid::{Rectangle, Ring};

/// Reads all of `rectangle`, clockwise from its top left corner.
///
/// The largest grid takes 8,192 calls. They fit a 1 MiB stack because each holds so little.
pub(crate) fn spiral(rectangle: Rectangle, read: &mut dyn FnMut(Ring)) {
    if rectangle.is_empty() {
        return;
    }
    read(rectangle.border());
    spiral(rectangle.inside(), read);
}
