//! The public interface at its edges. The search's property tests are beside its source.

use maze_core::{Error, Grid, Maze, Move, Place, Position, backtrack, spiral};

fn on_one_mebibyte<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap()
}

/// Takes the top row, turns the rest to the left, and repeats.
fn peel(mut rows: Vec<Vec<Position>>) -> Vec<Position> {
    let mut order = Vec::new();
    while !rows.is_empty() {
        let top = rows.remove(0);
        let column = |col: usize| rows.iter().map(|row| row[col]).collect();
        rows = (0..top.len()).rev().map(column).collect();
        order.extend(top);
    }
    order
}

#[test]
fn the_spiral_is_right_on_every_small_rectangle() {
    for (rows, cols) in (1..=12).flat_map(|rows| (1..=12).map(move |cols| (rows, cols))) {
        let grid = Grid::from_fn(rows, cols, |at| at).unwrap();
        let mut order = Vec::new();
        let done = spiral(&grid, |ring| {
            order.extend(ring.positions());
            Ok::<(), ()>(())
        });
        assert_eq!(done, Ok(()));
        assert_eq!(order, peel((0..rows).map(|row| grid[row].to_vec()).collect()), "{rows}x{cols}");
    }
}

#[test]
fn the_deepest_spiral_fits_a_small_stack_and_stops_at_an_error() {
    let stopped_at = on_one_mebibyte(|| {
        let grid = Grid::from_vec(1 << 14, vec![(); 1 << 28]).unwrap();
        [5, 8191].map(|last| {
            spiral(&grid, |ring| if ring.depth() < last { Ok(()) } else { Err(ring.depth()) })
        })
    });
    assert_eq!(stopped_at, [Err(5), Err(8191)]);
}

#[test]
fn a_corridor_of_a_million_cells_fits_a_small_stack() {
    let moves = on_one_mebibyte(|| {
        let corridor = Grid::from_fn(1, 1_000_000, |_| true).unwrap();
        let maze = Maze::new(corridor, &[Move::E], Place::Column(0), Place::Column(999_999));
        backtrack(&maze.unwrap(), &mut ()).unwrap().moves()
    });
    assert_eq!(moves, Some(999_999));
}

#[test]
fn impossible_shapes_are_errors() {
    assert_eq!(Grid::from_vec(0, vec![1]), Err(Error::NotRectangular));
    assert_eq!(Grid::from_vec(2, vec![1, 2, 3]), Err(Error::NotRectangular));
    assert_eq!(Grid::from_fn(0, 3, |_| 0), Err(Error::NotRectangular));
    assert_eq!(Grid::from_fn(16385, 16384, |_| 0), Err(Error::TooManyCells));
    assert_eq!(Grid::from_fn(usize::MAX, 2, |_| 0), Err(Error::TooManyCells));

    let maze = |moves: &[Move]| {
        Maze::new(Grid::from_vec(2, vec![true; 2])?, moves, Place::Column(0), Place::Column(1))
    };
    assert_eq!(maze(&[Move::N; 25]).unwrap_err(), Error::TooManyMoves);
    let last_one_works = [&[Move::N; 23][..], &[Move::E]].concat();
    assert_eq!(backtrack(&maze(&last_one_works).unwrap(), &mut ()).unwrap().moves(), Some(1));
}

#[test]
fn ends_off_the_board_are_errors() {
    let maze = |start, goal| Maze::new(Grid::from_fn(2, 2, |_| true)?, &[Move::E], start, goal);
    let far = Place::Cell(Position::new(i32::MAX, i32::MIN));
    for place in [far, Place::Cell(Position::new(2, 0)), Place::Column(-1), Place::Column(2)] {
        assert_eq!(maze(place, Place::Column(0)).unwrap_err(), Error::OffBoard);
        assert_eq!(maze(Place::Column(0), place).unwrap_err(), Error::OffBoard);
    }
    let no_start = maze(Place::Nowhere, Place::Column(0)).unwrap();
    assert_eq!(backtrack(&no_start, &mut ()).unwrap().path(), Ok(vec![]));
}
