//! Finds a wrong matrix beside a right spiral. A matrix that is filled by column and read clockwise
//! gives the same numbers as the right one read anticlockwise, so the spiral alone does not show that.

use super::attempt::Attempt;
use super::numbers::Item;

/// The first line of a block that has the shape of the matrix, and is no copy of the spiral. The right
/// matrix has already been left out of the `numbers`.
pub fn first_line(numbers: &[Item], spiral: &Attempt) -> Option<usize> {
    let matrix = spiral.order.matrix;
    if matrix.is_a_line() {
        return None;
    }
    let spiral_lines = spiral.first().line as usize..=spiral.last_line();
    let mut block: Vec<&[Item]> = Vec::new();
    for row in numbers.chunk_by(|last, next| last.line == next.line) {
        let fits = row.len() == matrix.cols && !spiral_lines.contains(&(row[0].line as usize));
        if !fits {
            block.clear();
            continue;
        }
        block.push(row);
        if block.len() == matrix.rows {
            let mut shown = block.iter().copied().flatten().enumerate();
            if shown.any(|(index, number)| number.value() != spiral.order.due(index)) {
                return Some(block[0][0].line as usize);
            }
            block.clear();
        }
    }
    None
}
