//! The public interface at its edges. The search's property tests are beside its source.

use std::ops::ControlFlow;

use maze_core::{
    Error, Event, EventKind, Fate, Grid, Maze, Move, Place, Position, backtrack, spiral,
};

/// The library promises to fit 1 MiB. A quarter of that is left for its caller.
fn on_a_small_stack<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    std::thread::Builder::new().stack_size(768 << 10).spawn(work).unwrap().join().unwrap()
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
    let stopped_at = on_a_small_stack(|| {
        let grid = Grid::from_vec(1 << 14, vec![(); 1 << 28]).unwrap();
        [5, 8191].map(|last| {
            spiral(&grid, |ring| {
                let depth = std::hint::black_box([ring.depth(); 1000])[0];
                if depth < last { Ok(()) } else { Err(depth) }
            })
        })
    });
    assert_eq!(stopped_at, [Err(5), Err(8191)]);
}

#[test]
fn a_corridor_of_a_million_cells_fits_a_small_stack() {
    let moves = on_a_small_stack(|| {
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

#[test]
fn a_position_off_the_board_is_blocked_and_one_on_its_rim_is_not() {
    let maze =
        Maze::new(Grid::from_fn(2, 3, |_| true).unwrap(), &[], Place::Nowhere, Place::Nowhere);
    let outcome = backtrack(&maze.unwrap(), &mut ()).unwrap();
    for (row, col) in [(2, 0), (0, 3), (2, 3), (-1, 0), (0, -1), (i32::MAX, i32::MIN)] {
        assert_eq!(outcome.fate(Position::new(row, col)), Fate::Blocked);
    }
    assert_eq!(outcome.fate(Position::new(1, 2)), Fate::Untried);
}

#[test]
fn the_edge_is_the_outline_of_the_board() {
    for (rows, cols) in [(1, 1), (1, 4), (4, 1), (2, 2), (4, 5)] {
        let room = Grid::from_fn(rows, cols, |_| true).unwrap();
        let is_outermost = |at: &Position| {
            at.row * at.col == 0 || at.row == rows as i32 - 1 || at.col == cols as i32 - 1
        };
        let mut starts = Vec::new();
        let maze = Maze::new(room.clone(), &[], Place::Edge, Place::Edge).unwrap();
        let outcome = backtrack(&maze, &mut |event: Event| {
            starts.extend((event.kind != EventKind::Left).then_some(event.at));
            ControlFlow::Continue(())
        });
        assert_eq!(outcome.unwrap().moves(), None);
        assert_eq!(starts, room.positions().filter(is_outermost).collect::<Vec<_>>());
    }
    for (start, step, moves) in
        [((1, 1), Move::N, 1), ((1, 1), Move::W, 1), ((0, 1), Move::S, 3), ((1, 0), Move::E, 4)]
    {
        let start = Place::Cell(Position::new(start.0, start.1));
        let maze = Maze::new(Grid::from_fn(4, 5, |_| true).unwrap(), &[step], start, Place::Edge);
        assert_eq!(backtrack(&maze.unwrap(), &mut ()).unwrap().moves(), Some(moves));
    }
}

#[test]
fn an_observer_with_large_variables_fits_a_small_stack() {
    let deepest = on_a_small_stack(|| {
        let corridor = Maze::new(
            Grid::from_fn(1, 5000, |_| true).unwrap(),
            &[Move::E],
            Place::Column(0),
            Place::Nowhere,
        );
        let mut deepest = 0;
        let outcome = backtrack(&corridor.unwrap(), &mut |event: Event| {
            deepest = deepest.max(std::hint::black_box([event.depth; 1000])[0]);
            ControlFlow::Continue(())
        });
        outcome.map(|_| deepest)
    });
    assert_eq!(deepest, Ok(5000));
}

#[test]
fn cells_can_be_changed_by_position_and_errors_say_what_is_wrong() {
    let mut grid = Grid::from_vec(2, vec![1, 2, 3, 4]).unwrap();
    grid[Position::new(1, 0)] = 9;
    grid[0][1] = 8;
    assert_eq!(grid.cells(), [1, 8, 9, 4]);
    assert_eq!(Error::TooManyMoves.to_string(), "the limit is 24 moves");
    let compass = [Move::N, Move::NE, Move::E, Move::SE, Move::S, Move::SW, Move::W, Move::NW];
    let around =
        compass.map(|step| format!("{}{}", step.name(), Position::new(0, 0) + step)).concat();
    assert_eq!(around, "N<-1,0>NE<-1,1>E<0,1>SE<1,1>S<1,0>SW<1,-1>W<0,-1>NW<-1,-1>");
}

#[test]
fn the_stack_grows_for_a_thousand_calls_and_then_no_further() {
    let corridor = Maze::new(
        Grid::from_fn(1, 1100, |_| true).unwrap(),
        &[Move::E],
        Place::Column(0),
        Place::Column(1099),
    );
    let mut addresses = Vec::new();
    let mut observer = |event: Event| {
        addresses.push(std::hint::black_box(&raw const event).addr());
        ControlFlow::Continue(())
    };
    backtrack(&corridor.unwrap(), &mut observer).unwrap();
    assert!(addresses[..1000].windows(2).all(|pair| pair[0] != pair[1]));
    assert!(addresses[1000..1099].windows(2).all(|pair| pair[0] == pair[1]));
}

#[test]
fn a_path_to_the_edge_never_ends_at_its_start() {
    for (start, goal) in [((1, 1), (0, 1)), ((1, 1), (2, 1)), ((0, 0), (0, 1))] {
        let [start, goal] = [start, goal].map(|(row, col)| Position::new(row, col));
        let open = Grid::from_fn(3, 3, |at| at == start || at == goal).unwrap();
        let maze = Maze::new(open, &[Move::N, Move::E, Move::S], Place::Cell(start), Place::Edge);
        assert_eq!(backtrack(&maze.unwrap(), &mut ()).unwrap().path(), Ok(vec![start, goal]));
    }
}
