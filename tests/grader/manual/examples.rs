//! The examples in the students' rules pass.

use crate::support::Program::Spiral;
#[cfg(target_os = "linux")]
use crate::support::Program::{Bishop, Mouse};
use crate::support::example_in_the_rules;

#[cfg(target_os = "linux")]
#[test]
fn the_bishop_in_the_rules_passes() {
    let files = ["s**\n* *\n *e\n", &example_in_the_rules("Bishop")];
    let judged = Bishop.run_on_files(&["verify", "--format", "json"], &files);
    assert_eq!(judged.json()[0]["outcome"], "pass");
}

#[cfg(target_os = "linux")]
#[test]
fn the_mouse_and_the_moor_in_the_rules_pass() {
    for (verify, heading) in [("verify -", "Mouse"), ("moor verify -", "Moor")] {
        Mouse
            .feed(verify, example_in_the_rules(heading))
            .prints(0, "-: ok: the path is right\n1 of 1 file passed\n");
    }
}

#[test]
fn the_spiral_in_the_rules_passes() {
    let example = example_in_the_rules("Spiral");
    Spiral.feed("verify 2 -", example).prints(0, "-: ok: the order is right\n1 of 1 file passed\n");
}
