//! The matrix and its spiral as text and JSON.

use std::io;

use maze_app::output::{Out, json};
use maze_core::{Grid, Ring, spiral};
use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use crate::digits;
use crate::ring_reader::RingReader;

/// Writes the matrix in aligned columns, and an empty line.
pub fn matrix(out: &mut Out, matrix: &Grid<u32>) -> io::Result<()> {
    let widest = matrix.cells().len().ilog10();
    for row in 0..matrix.rows() {
        for (col, &number) in matrix[row].iter().enumerate() {
            out.spaces((widest - number.ilog10()) as usize + usize::from(col > 0))?;
            out.number(number)?;
        }
        out.put("\n")?;
    }
    out.put("\n")
}

/// Writes all numbers on one line. The `spiral` of `core/src/grid/ring.rs` starts the recursion, and
/// each of its calls runs the code after `|ring|`.
pub fn line(out: &mut Out, matrix: &Grid<u32>) -> io::Result<()> {
    let mut reader = RingReader::new(matrix);
    spiral(matrix, |ring| {
        numbers(out, &mut reader, ring, if ring.depth() == 0 { "" } else { " " })
    })?;
    out.put("\n")
}

pub fn rings(out: &mut Out, matrix: &Grid<u32>) -> io::Result<()> {
    let mut reader = RingReader::new(matrix);
    spiral(matrix, |ring| {
        out.spaces(2 * ring.depth())?;
        numbers(out, &mut reader, ring, "")?;
        out.put("\n")
    })
}

/// Writes `before`, and then a ring's numbers with spaces between. `RingReader` and `digits` only
/// make this loop fast:
///
/// ```text
/// for at in ring.positions() {
///     print(matrix[at]);
/// }
/// ```
fn numbers(out: &mut Out, reader: &mut RingReader, ring: Ring, mut before: &str) -> io::Result<()> {
    reader.read(ring, |batch| {
        out.put(before)?;
        before = " ";
        out.number(batch[0])?;
        digits::write_spaced(out, &batch[1..])
    })
}

#[derive(Serialize)]
struct Spiral<'a> {
    version: u32,
    side: Option<usize>,
    #[serde(serialize_with = "in_spiral_order")]
    order: &'a Grid<u32>,
    rows: usize,
    cols: usize,
}

pub fn json(out: &mut Out, matrix: &Grid<u32>) -> io::Result<()> {
    let (rows, cols) = (matrix.rows(), matrix.cols());
    json::line(
        out,
        &Spiral {
            version: json::VERSION,
            side: (rows == cols).then_some(rows),
            order: matrix,
            rows,
            cols,
        },
    )
}

fn in_spiral_order<S: Serializer>(matrix: &Grid<u32>, serializer: S) -> Result<S::Ok, S::Error> {
    let (mut list, mut reader) = (serializer.serialize_seq(None)?, RingReader::new(matrix));
    spiral(matrix, |ring| {
        reader
            .read(ring, |batch| batch.iter().try_for_each(|number| list.serialize_element(number)))
    })?;
    list.end()
}
