mod measure;

use measure::{growth, memory, ours, peer, peer_args, save, speed, writing};
use pathfinding::prelude::{bfs, dfs};

const MOVES: [(i32, i32); 8] =
    [(1, 1), (0, 1), (1, 0), (-1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1)];

/// The second has ten times the cells of the first.
const SIDES: [usize; 2] = [1295, 4096];

fn main() {
    if let Some([method, file]) = peer_args().as_deref() {
        return solve_as_peer(method, file);
    }
    for side in SIDES {
        save(&format!("maze{side}"), sealed(side));
        let mut moor = rows(&format!("moor {side} {side} --land 0.7"));
        moor.iter_mut().for_each(|row| row[2 * side - 2] = b'o');
        save(&format!("moor{side}"), moor.join(&b'\n'));
    }
    let (search, shortest) = (ours("--file maze4096 -q"), ours("--file maze4096 -q --shortest"));
    let reached = peer("plain maze4096").output();
    assert!(search.output().contains(reached.trim()), "both search the same cells");
    println!("The sealed 4096x4096 maze: {}", reached.trim());

    speed("mouse against pathfinding::dfs", &search, &peer("dfs maze4096"));
    speed("mouse against plain recursion", &search, &peer("plain maze4096"));
    speed("mouse --shortest against pathfinding::bfs", &shortest, &peer("bfs maze4096"));
    growth("mouse", &ours("--file maze1295 -q"), &search);
    growth("mouse moor", &ours("moor --file moor1295 -q"), &ours("moor --file moor4096 -q"));
    memory("mouse", &ours("--file maze4096"));
    memory("mouse --shortest", &ours("--file maze4096 --shortest"));
    memory("mouse moor", &ours("moor --file moor4096"));
    memory(
        "mouse, a long path as JSON",
        &ours("4096 4096 --walls 0 --order w,e,s,n,nw,ne,sw,se --format json"),
    );
    writing("mouse, the maze unsolved and marked", &ours("4096 4096 --seed 1 --walls 0.1"));
    writing(
        "mouse, a deep trace",
        &ours("100 100 --walls 0 --order w,e,s,n,nw,ne,sw,se --trace all"),
    );
    writing(
        "mouse moor, a trace of the shortest lines",
        &ours("moor 2000000 3 --seed 1 --land 0 --trace all"),
    );
    read_long_outputs();
}

fn read_long_outputs() {
    let solve = ours("1000 1000 --seed 1");
    save("mouse.out", solve.output());
    speed("mouse verify against solving that maze", &ours("verify mouse.out"), &solve);

    let quiet = include_str!("../students/habits/mouse.py");
    save("quiet/mouse.py", quiet);
    let [shorter, longer] = [5000, 50_000].map(|lines| {
        let log = format!("    for _ in range({lines}): print('debug step 17')\n    if solve() ==");
        save(&format!("log{lines}/mouse.py"), quiet.replace("    if solve() ==", &log));
        ours(&format!("grade --in log{lines}"))
    });
    assert!(longer.output().starts_with("Mark: 100 of 100"));
    speed("grade with 50,000 lines of log, against none", &longer, &ours("grade --in quiet"));
    growth("grade with a log", &shorter, &longer);
}

fn rows(args: &str) -> Vec<Vec<u8>> {
    ours(&format!("{args} --seed 2 --puzzle")).output().lines().skip(1).map(Vec::from).collect()
}

/// 30% walls, with the goal walled in.
fn sealed(side: usize) -> Vec<u8> {
    let mut rows = rows(&format!("{side} {side}"));
    for (row, col) in [(side - 2, side - 2), (side - 2, side - 1), (side - 1, side - 2)] {
        rows[row][2 * col] = b'1';
    }
    rows.join(&b'\n')
}

/// Reads with no checks at all, so that the comparison is not won by a slow parser.
fn solve_as_peer(method: &str, file: &str) {
    let text = std::fs::read_to_string(file).unwrap();
    let row = |line: &str| line.bytes().step_by(2).map(|cell| i32::from(cell - b'0')).collect();
    let mut maze: Vec<Vec<i32>> = text.lines().map(row).collect();
    let side = maze.len() as i32;
    if method == "plain" {
        let mut entered = 0;
        let search = move || (recurse(&mut maze, 0, 0, &mut entered), entered);
        let unlimited_stack = std::thread::Builder::new().stack_size(4 << 30);
        let (found, entered) = unlimited_stack.spawn(search).unwrap().join().unwrap();
        assert!(!found);
        return println!("{entered} cells");
    }
    let maze = &maze;
    let neighbours = |&node: &u32| {
        let (row, col) = (node as i32 / side, node as i32 % side);
        let around = MOVES.into_iter().map(move |(down, right)| (row + down, col + right));
        around
            .filter(|&(row, col)| is_open(maze, row, col))
            .map(|(row, col)| (row * side + col) as u32)
    };
    let is_goal = |&node: &u32| node as i32 == side * side - 1;
    let path =
        if method == "dfs" { dfs(0, neighbours, is_goal) } else { bfs(&0, neighbours, is_goal) };
    assert!(path.is_none());
}

fn is_open(maze: &[Vec<i32>], row: i32, col: i32) -> bool {
    maze.get(row as usize).and_then(|cells| cells.get(col as usize)) == Some(&0)
}

fn recurse(maze: &mut [Vec<i32>], row: i32, col: i32, entered: &mut usize) -> bool {
    if !is_open(maze, row, col) {
        return false;
    }
    maze[row as usize][col as usize] = 2;
    *entered += 1;
    let last = maze.len() as i32 - 1;
    (row, col) == (last, last)
        || MOVES.iter().any(|(down, right)| recurse(maze, row + down, col + right, entered))
}
