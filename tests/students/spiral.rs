//! Spiral programs as students write them: a style, and at most one bug.

pub const STYLES: [&str; 8] =
    ["plain", "prompt", "echo", "commas", "one-a-line", "rings", "anticlockwise", "arrows"];
pub const BUGS: [&str; 7] = [
    "corner-twice",
    "centre-dropped",
    "centre-twice",
    "row-order",
    "from-zero",
    "skips-a-corner",
    "inside-out",
];

/// The numbers of each ring.
fn rings(rows: usize, cols: usize, is_clockwise: bool, bug: &str) -> Vec<Vec<usize>> {
    let (height, width) = if is_clockwise { (rows, cols) } else { (cols, rows) };
    let number = |row: usize, col: usize| {
        if is_clockwise { row * cols + col + 1 } else { col * cols + row + 1 }
    };
    let ring = |first: usize| {
        let (bottom, right) = (height - 1 - first, width - 1 - first);
        let down_from = first
            + [("corner-twice", 0), ("skips-a-corner", 2)]
                .iter()
                .find(|slip| slip.0 == bug)
                .map_or(1, |slip| slip.1);
        let mut ring: Vec<usize> = (first..=right).map(|col| number(first, col)).collect();
        ring.extend((down_from..=bottom).map(|row| number(row, right)));
        if bottom > first && right > first || bug == "centre-twice" {
            ring.extend((first..right).rev().map(|col| number(bottom, col)));
            ring.extend((first + 1..bottom).rev().map(|row| number(row, first)));
        }
        ring
    };
    let count = height.min(width).div_ceil(2) - usize::from(bug == "centre-dropped");
    let rings = (0..count).map(ring);
    match bug {
        "row-order" => vec![(1..=rows * cols).collect()],
        "from-zero" => rings.map(|ring| ring.iter().map(|number| number - 1).collect()).collect(),
        "inside-out" => rings.rev().map(|ring| ring.into_iter().rev().collect()).collect(),
        _ => rings.collect(),
    }
}

/// Whether the bug changes the order on a matrix of this size.
pub fn shows(rows: usize, cols: usize, style: &str, bug: &str) -> bool {
    let order = rings(rows, cols, style != "anticlockwise", bug).concat();
    [true, false].iter().all(|&is_clockwise| order != rings(rows, cols, is_clockwise, "").concat())
}

pub fn output(rows: usize, cols: usize, style: &str, bug: &str) -> String {
    let rings = rings(rows, cols, style != "anticlockwise", bug);
    let join = |numbers: &[usize], separator: &str| {
        numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(separator)
    };
    let all = rings.concat();
    match style {
        "prompt" => {
            format!("Enter n (1 to 10): {}\nThat was {} numbers.\n", join(&all, " "), rows * cols)
        }
        "echo" => {
            let matrix: Vec<String> = (1..=rows * cols)
                .collect::<Vec<_>>()
                .chunks(cols)
                .map(|row| join(row, "\t"))
                .collect();
            format!("The {rows}x{cols} matrix:\n{}\n\n{} \n", matrix.join("\n"), join(&all, " "))
        }
        "commas" => format!("Spiral: [{}]", join(&all, ", ")),
        "one-a-line" => join(&all, "\n") + "\n",
        "rings" => rings
            .iter()
            .enumerate()
            .map(|(index, ring)| format!("Ring {}: {}\n", index + 1, join(ring, " ")))
            .collect(),
        "arrows" => join(&all, "->") + "->END\n",
        _ => join(&all, " ") + "\n",
    }
}
