//! A puzzle of your own: a knight jumps from `s` to `e` and may not land on `#`.
//!
//! Run it with `cargo run -p maze-core --example knight`.

use maze_core::{Error, Fate, Grid, Maze, Move, Place, backtrack};

const BOARD: [&str; 5] = ["s..#...", ".#...#.", "...#..#", "#.#....", "....#.e"];
const JUMPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (2, -1), (-1, 2), (1, -2), (-2, 1), (-1, -2), (-2, -1)];

fn main() -> Result<(), Error> {
    let board = Grid::from_vec(BOARD[0].len(), BOARD.concat().chars().collect())?;
    let find = |letter: char| {
        board.positions().find(|&at| board[at] == letter).map_or(Place::Nowhere, Place::Cell)
    };
    let moves = JUMPS.map(|(down, right)| Move::new("jump", down, right));
    let maze = Maze::new(board.map(|&cell| cell != '#')?, &moves, find('s'), find('e'))?;

    let outcome = backtrack(&maze, &mut ())?;

    let marked = Grid::from_fn(board.rows(), board.cols(), |at| match outcome.fate(at) {
        Fate::OnPath => 'N',
        _ => board[at],
    })?;
    for row in 0..marked.rows() {
        println!("{}", String::from_iter(&marked[row]));
    }
    let steps: Vec<String> = outcome.path()?.iter().map(ToString::to_string).collect();
    println!("{}", if steps.is_empty() { "No path".into() } else { steps.join(" ") });
    Ok(())
}
