use anyhow::Result;

use super::{Limit, Text};

/// Makes room for `extra` more cells, or fails at the cursor if the limit or the memory
/// does not allow them.
#[inline(always)]
pub fn make_room(cells: &mut Vec<bool>, extra: usize, limit: Limit, text: &mut Text) -> Result<()> {
    let needed = cells.len().saturating_add(extra);
    if needed > cells.capacity().min(limit.cells) {
        grow(cells, needed, limit, text)
    } else {
        Ok(())
    }
}

#[cold]
fn grow(cells: &mut Vec<bool>, needed: usize, limit: Limit, text: &mut Text) -> Result<()> {
    if needed > limit.cells {
        return Err(text.fault(format!("the board is {limit}")));
    }
    let capacity = needed.next_power_of_two().min(limit.cells);
    cells.try_reserve_exact(capacity - cells.len()).map_err(|_| {
        let most = limit.cells;
        text.fault(format!(
            "out of memory on the way to the limit of {most} cells; make the board smaller"
        ))
    })
}
