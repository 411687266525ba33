mod measure;

use std::io::{self, BufWriter, Write};

use measure::{memory, ours, peer, peer_args, save, seq, speed};

const SIDE: usize = 1 << 12;

fn main() -> io::Result<()> {
    if peer_args().is_some() {
        return print_formatted();
    }
    assert!(ours("12").output().trim_end() == peer("").output().trim_end(), "both print the same");
    speed("spiral 12 against seq", &ours("12"), &seq());
    speed("spiral 12 against a formatted print per number", &ours("12"), &peer(""));
    memory("spiral 12", &ours("12"));
    save("spiral.out", ours("11").output());
    let verify = ours("verify 11 spiral.out");
    speed("spiral verify 11 against printing that spiral", &verify, &ours("11"));
    memory("spiral verify 11", &verify);
    Ok(())
}

fn print_formatted() -> io::Result<()> {
    let row = |row: usize| (1..=SIDE).map(|col| (row * SIDE + col) as u32).collect();
    let matrix: Vec<Vec<u32>> = (0..SIDE).map(row).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    for first in 0..SIDE / 2 {
        let last = SIDE - 1 - first;
        let mut print = |row: usize, col: usize| write!(out, "{} ", matrix[row][col]);
        (first..last).try_for_each(|col| print(first, col))?;
        (first..last).try_for_each(|row| print(row, last))?;
        (first + 1..=last).rev().try_for_each(|col| print(last, col))?;
        (first + 1..=last).rev().try_for_each(|row| print(row, first))?;
    }
    out.flush()
}
