//! `bishop check --in` finds a student's own maze.

#[cfg(target_os = "linux")]
use serde_json::json;

use crate::support::Program::Bishop;
use crate::support::root;
#[cfg(target_os = "linux")]
use crate::support::scripts::{Class, RIGHT_BISHOP};

#[test]
fn the_maze_is_found_among_a_students_files() {
    let class = tempfile::tempdir().unwrap();
    let sample = |name: &str| std::fs::read_to_string(root().join(name)).unwrap();
    let (good, small) = (sample("mazes/bishop.txt"), sample("mazes/small.txt"));
    for (name, text) in [
        ("ada/a.txt", &small[..]),
        ("ada/src/mine", &good),
        ("ada/Maze.class", "\0\0\u{7}"),
        ("bob/a.txt", &small),
        ("bob/mine.txt", &good.replace('s', "S")),
        ("cy/Maze.java", "/*\n * Solves it.\n */\nclass Maze {}"),
        ("di/a.txt", &small),
        ("eve.zip", "PK"),
    ] {
        let file = class.path().join(name);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, text).unwrap();
    }
    let check = |args: &str| Bishop.run_in(class.path(), args.split(' '));
    let listed = check("check --format csv --in ada bob cy di eve.zip");
    let rows: Vec<String> = listed.out.replace('\\', "/").lines().map(String::from).collect();
    let starts = [
        "submission,file,ok,failed,reason",
        "ada,src/mine,true,,",
        "bob,mine.txt,false,format,\"line ",
        "cy,,false,format,\"no file is a maze",
        "di,a.txt,false,,\"it is in other folders too",
        "eve.zip,,false,format,\"this is a file",
    ];
    assert!(
        rows.len() == 6 && rows.iter().zip(starts).all(|(row, start)| row.starts_with(start)),
        "{rows:#?}"
    );
    assert!(check("check --format csv --in di").out.contains("\ndi,a.txt,false,size loop,"));
    let found = check("check --format json --in di").json().remove(0);
    assert_eq!([&found["submission"], &found["file"]], ["di", "a.txt"]);
    assert_eq!([check("check --in ada").status, check("check --in cy").status], [Some(0), Some(1)]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_handout_is_nobodys_own_maze() {
    let class =
        Class::of(Bishop, &[("h/a", RIGHT_BISHOP), ("h/b", RIGHT_BISHOP), ("h/c", RIGHT_BISHOP)]);
    class.sh(r"bishop generate 12 12 --seed 1 | tee handout h/a/m.txt | sed 's/$/\r/' > h/b/copy.txt
        bishop generate 12 12 --seed 2 > h/b/own.txt; bishop generate 12 12 --seed 3 --unsolvable > h/c/own.txt
        cp handout h/c");
    let unsure = "m.txt: it is in other folders too, and this folder has no other maze";
    let checked = class.sh("bishop check --in h/*").out;
    for row in [&format!("h/a: UNSURE: {unsure}\n"), "h/b: ok: own.txt", "h/c: FAIL: own.txt"] {
        assert!(checked.contains(row), "{checked}");
    }
    assert_eq!(class.sh("bishop check --in h/a h/a").status, Some(0));
    let alone = class.sh("bishop check --in h/a --with handout --format json");
    assert_eq!((alone.status, &alone.json()[0]["code"]), (Some(1), &json!("not_own")));
    class.sh("bishop check --in h/a --with lost").is_refused("--with: cannot open lost");

    assert!(class.grade("--in h/* --keep fb").out.ends_with("Final: 3 of 3 marks\n"));
    let report = class.read("fb/a/report.txt");
    let line = format!("\nOwn maze, which does not count towards the mark: UNSURE: {unsure}.\n");
    assert!(report.contains(&line) && report.contains("\nMark: 100 of 100\n"), "{report}");
}
