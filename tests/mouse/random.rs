//! Random boards, and their seeds.

use crate::support::{feed, run};

/// SplitMix64 and xoshiro256++ as their authors define them, with no help from rand.
fn draws(mut seed: u64) -> impl Iterator<Item = f64> {
    let mut s = [(); 4].map(|()| {
        seed = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    });
    std::iter::repeat_with(move || {
        let result = s[0].wrapping_add(s[3]).rotate_left(23).wrapping_add(s[0]);
        s = [
            s[0] ^ s[1] ^ s[3],
            s[0] ^ s[1] ^ s[2],
            s[0] ^ s[2] ^ s[1] << 17,
            (s[1] ^ s[3]).rotate_left(45),
        ];
        (result >> 11) as f64 / 2_f64.powi(53)
    })
}

fn grid(args: &str) -> String {
    let rows = run(&format!("{args} --format json")).json()[0]["grid"].clone();
    serde_json::from_value::<Vec<String>>(rows).unwrap().join("/")
}

/// Users keep seeds: these values must never change.
#[test]
fn seeds_are_pinned() {
    assert_eq!(grid("3 10 --seed 0"), "0001010011/0111100100/1111001000");
    assert_eq!(
        grid("3 10 --seed 18446744073709551615 --walls 0.5"),
        "0001010100/1001110111/1010101010"
    );
    assert_eq!(grid("moor 3 10 --seed 42"), "o*ooo**o*o/*oo*******/*oo*o**o*o");
    assert_eq!(
        run("8 10 --seed 1 --walls 0.7 --solvable --format json").json()[0]["seed"],
        3370975417_u64
    );
}

#[test]
fn a_seed_means_what_the_manual_says() {
    for seed in [0, 7, u64::MAX] {
        let moor: String =
            draws(seed).take(600).map(|draw| if draw < 0.6 { '*' } else { 'o' }).collect();
        assert_eq!(grid(&format!("moor 20 30 --seed {seed}")).replace('/', ""), moor);
        let maze: String =
            draws(seed).take(599).map(|draw| if draw < 0.3 { '1' } else { '0' }).collect();
        assert_eq!(
            grid(&format!("20 30 --seed {seed}")).replace('/', ""),
            format!("0{}0", &maze[1..])
        );
    }
}

#[test]
fn only_the_ends_of_a_maze_are_opened() {
    assert_eq!(grid("2 3 --walls 1"), "011/110");
    assert_eq!(grid("2 3 --walls 1 --start 0,1 --goal 1,0"), "101/011");
    assert_eq!(grid("moor 1 3 --land 0"), "ooo");
    assert_eq!(grid("moor 1 3 --land 1"), "***");
}

#[test]
fn the_seed_shown_gives_the_same_board_again() {
    for (args, solvable) in
        [("8 10", ""), ("8 10 --walls 0.7", "--solvable"), ("moor 8 10 --land 0.3", "--solvable")]
    {
        let first = run(&format!("{args} {solvable}"));
        let seed: u32 = first.out.split(' ').nth(3).unwrap().parse().unwrap();
        assert!(solvable.is_empty() || first.status == Some(0));
        assert_eq!(run(&format!("{args} --seed {seed}")).out, first.out);
    }
    assert!(run("8 10 -q").err.starts_with("note: seed "));
    assert_eq!(run("8 10 -q --seed 1").err, "");
    assert_eq!(run("8 10 -q --seed 1 --walls 0.7 --solvable").err, "note: seed 3370975417\n");
}

#[test]
fn a_printed_puzzle_reads_back() {
    for puzzle in ["", "moor"] {
        for size in ["1 1", "1 2", "2 1", "2 2", "5 7", "3 5000"] {
            let saved = run(&format!("{puzzle} {size} --seed 3 --puzzle")).out;
            let read = feed(&format!("{puzzle} --file - --puzzle"), &saved);
            read.prints(0, &saved.replace(", seed 3", ""));
            assert!(read.err.contains("skipped 1 title line"));
        }
    }
}

#[test]
#[ignore = "slow"]
fn solvable_gives_up_with_advice() {
    run("8 10 --walls 1 --solvable").is_refused("lower --walls");
    run("moor 2 2 --land 0 --solvable").is_refused("raise --land");
}
