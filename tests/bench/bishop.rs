mod measure;

use measure::{growth, memory, ours, save, shell, slow_speed, speed, writing};

fn main() {
    // Of each pair, the second is ten times the first.
    for side in [1295, 4096] {
        save(
            &format!("bishop{side}"),
            ours(&format!("generate {side} {side} --seed 1 --unsolvable")).output(),
        );
    }
    let pair = |args: &str| [1295, 4096].map(|side| ours(&args.replace("SIDE", &side.to_string())));
    for (name, args) in [
        ("bishop", "bishopSIDE -q"),
        ("bishop check", "check bishopSIDE"),
        ("bishop generate", "generate SIDE SIDE --seed 1"),
    ] {
        let [small, large] = pair(args);
        growth(name, &small, &large);
    }

    // A corridor's trace grows with the square of its length.
    let [small, large] = [1000, 3162].map(|pairs| {
        let name = format!("corridor{pairs}");
        save(&name, format!("s*\n{}*e\n", "* \n *\n".repeat(pairs)));
        save(&format!("{name}.out"), ours(&format!("{name} --trace all")).output());
        let verify = ours(&format!("verify {name} {name}.out"));
        assert!(verify.output().ends_with("1 of 1 file passed\n"));
        verify
    });
    growth("bishop verify", &small, &large);
    memory("bishop", &ours("bishop4096 --trace none"));

    save("winding", ours("generate 200 200 --seed 1 --unsolvable").output());
    writing("bishop, a trace", &ours("winding --trace all"));
    let mut room = vec![vec![b' '; 4096]; 4096];
    (room[0][0], room[4095][4095]) = (b's', b'e');
    save("room", room.join(&b'\n'));
    writing("bishop, a marked maze", &ours("room --trace none --order se,ne,nw,sw"));
    grade_a_class();
    grade_a_class_in_java();
    [30, 300].into_iter().for_each(wait_for_one_slow_student);
}

/// Each of 200 students hands in `bishop` itself, which is right, and ends at once.
fn grade_a_class() {
    let folders: Vec<String> = (0..200).map(|student| format!("class/{student}")).collect();
    folders.iter().for_each(|folder| save(&format!("{folder}/name"), folder));
    // This fails every case, and not all in one way, so all the boards are kept.
    save("fails", "test $(wc -l < $1) -lt 10 || kill -SEGV $$");
    ours("grade --seed 1 --keep boards -- sh fails").output();
    let bishop = env!("CARGO_BIN_EXE_bishop");
    let grade = ours(&format!("grade --seed 1 --jobs 2 --in {} -- {bishop}", folders.join(" ")));
    assert!(grade.output().contains("\n200 of 200 submissions passed\n"));
    let each_case = format!("for board in ../../boards/*.txt; do '{bishop}' $board; done");
    let bare_loop =
        shell(&format!("for folder in class/*; do cd $folder; {each_case}; cd ../..; done"));
    speed("grade, 200 students, against a shell loop", &grade, &bare_loop);
    memory("grade, 200 students", &grade);
}

/// Each of 20 students hands in the same right solver, which is one file of Java.
fn grade_a_class_in_java() {
    let folders: Vec<String> = (0..20).map(|student| format!("java/{student}")).collect();
    let source = include_str!("../handins/programs/pass/bishop/b06/BishopWalk.java");
    folders.iter().for_each(|folder| save(&format!("{folder}/BishopWalk.java"), source));
    let grade = format!("grade --seed 1 --jobs 2 --in {}", folders.join(" "));
    assert!(ours(&grade).output().contains("\n20 of 20 submissions passed\n"));
    let from_source = ours(&format!("{grade} -- java BishopWalk.java"));
    slow_speed("grade, 20 in Java, against compiling for each case", &ours(&grade), &from_source);
}

/// The first student takes longer than all the others, who each print 1 MB and fail.
fn wait_for_one_slow_student(count: usize) {
    let folders: Vec<String> = (0..count).map(|student| format!("slow/{student}")).collect();
    folders.iter().for_each(|folder| save(&format!("{folder}/run"), "seq 8000"));
    let last_report = format!("{}/kept/{}/report.txt", env!("CARGO_TARGET_TMPDIR"), count - 1);
    save("slow/0/run", format!("until test -f '{last_report}'; do sleep 1; done"));
    shell("rm -rf kept").output();
    let flags = format!("--jobs 2 --timeout 600 --keep kept --in {}", folders.join(" "));
    memory(&format!("grade, one slow among {count}"), &ours(&format!("grade {flags} -- sh run")));
}
