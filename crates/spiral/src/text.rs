//! The matrix and its spiral as text and JSON.

use std::io::{self, Write};

use maze_core::report::Out;
use maze_core::{Grid, spiral};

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

pub fn line(out: &mut Out, matrix: &Grid<u32>) -> io::Result<()> {
    whole(out, matrix, b' ')?;
    out.put("\n")
}

pub fn json(out: &mut Out, matrix: &Grid<u32>) -> io::Result<()> {
    write!(out, r#"{{"version":1,"side":{},"order":["#, matrix.rows())?;
    whole(out, matrix, b',')?;
    out.put("]}\n")
}

pub fn rings(out: &mut Out, matrix: &Grid<u32>) -> io::Result<()> {
    let mut reader = RingReader::new(matrix)?;
    spiral(matrix, |ring| {
        out.spaces(2 * ring.depth())?;
        out.numbers(reader.read(ring), b' ')?;
        out.put("\n")
    })
}

fn whole(out: &mut Out, matrix: &Grid<u32>, separator: u8) -> io::Result<()> {
    let mut reader = RingReader::new(matrix)?;
    spiral(matrix, |ring| {
        if ring.depth() > 0 {
            out.write_all(&[separator])?;
        }
        out.numbers(reader.read(ring), separator)
    })
}
