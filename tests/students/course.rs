//! The puzzles that the model students solve, and random boards for them.

pub type Cell = (i32, i32);
pub type Board = Vec<Vec<char>>;

pub struct Course {
    pub name: &'static str,
    pub moves: &'static [Cell],
    pub open: char,
    pub blocked: char,
    /// The letters on the start and the goal; without them, the ends are corners or sides.
    pub letters: Option<[char; 2]>,
    pub mark: char,
}

const EIGHT: &[Cell] = &[(1, 1), (0, 1), (1, 0), (-1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1)];
pub const COURSES: [Course; 4] = [
    Course {
        name: "bishop",
        moves: &[(-1, -1), (1, -1), (1, 1), (-1, 1)],
        open: ' ',
        blocked: '*',
        letters: Some(['s', 'e']),
        mark: 'A',
    },
    Course { name: "mouse", moves: EIGHT, open: '0', blocked: '1', letters: None, mark: '*' },
    Course {
        name: "moor",
        moves: &[(-1, 1), (0, 1), (1, 1)],
        open: '*',
        blocked: 'o',
        letters: None,
        mark: '#',
    },
    Course {
        name: "hash",
        moves: &[(1, 0), (0, 1), (-1, 0), (0, -1)],
        open: ' ',
        blocked: '#',
        letters: Some(['S', 'E']),
        mark: '+',
    },
];

pub fn course(name: &str) -> &'static Course {
    COURSES.iter().find(|course| course.name == name).unwrap()
}

impl Course {
    /// The same board for the same numbers.
    pub fn random_board(&self, rows: usize, cols: usize, seed: u64) -> Board {
        let mut state = seed;
        let mut below = |bound: usize| {
            state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            ((mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb) >> 33) as usize % bound
        };
        let mut cells: Vec<char> = (0..rows * cols)
            .map(|_| if below(100) < 33 { self.blocked } else { self.open })
            .collect();
        let start = below(cells.len());
        let goal = (start + 1 + below(cells.len() - 1)) % cells.len();
        match self.letters {
            Some(letters) => [cells[start], cells[goal]] = letters,
            None if self.name == "mouse" && below(5) > 0 => {
                [cells[0], cells[rows * cols - 1]] = [self.open; 2]
            }
            None => {}
        }
        cells.chunks(cols).map(Vec::from).collect()
    }

    pub fn text(&self, board: &Board) -> String {
        let gap = if self.open == ' ' { "" } else { " " };
        board
            .iter()
            .map(|row| row.iter().map(char::to_string).collect::<Vec<_>>().join(gap) + "\n")
            .collect()
    }
}

pub fn compass(from: Cell, to: Cell) -> String {
    let index = |change: i32| (change.signum() + 1) as usize;
    format!("{}{}", ["n", "", "s"][index(to.0 - from.0)], ["w", "", "e"][index(to.1 - from.1)])
}
