mod measure;

use measure::{growth, ours, save, search_memory, writing};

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
    search_memory("bishop", "bishop4096", "--trace none", 4096);

    save("winding", ours("generate 200 200 --seed 1 --unsolvable").output());
    writing("bishop, a trace", &ours("winding --trace all"));
    let mut room = vec![vec![b' '; 4096]; 4096];
    (room[0][0], room[4095][4095]) = (b's', b'e');
    save("room", room.join(&b'\n'));
    writing("bishop, a marked maze", &ours("room --trace none --order se,ne,nw,sw"));
}
