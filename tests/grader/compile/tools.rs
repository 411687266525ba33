//! A tool that does not work stops the class, since that is no student's fault.

use crate::support::folder::{folder, run_in};
use crate::support::sources::{JAVA_MOUSE, MOUSE};

#[test]
fn a_compiler_that_is_a_stub_stops_the_class() {
    let class = folder(&[("h/m.c", MOUSE), ("stub", "echo install the tools; exit 1")]);
    run_in(&class, "CC=\"sh $PWD/stub\" mouse grade --seed 1 --in h")
        .is_refused("cannot build even a program of one line: `install the tools`");
}

#[test]
fn a_build_that_fails_for_lack_of_room_stops_the_class() {
    let no_room = "trap '' XFSZ; ulimit -f 4; mouse grade --seed 1 --in .";
    for build in ["", "--build 'cc -w m.c' -- ./a.out"] {
        let graded = run_in(&folder(&[("m.c", MOUSE)]), &format!("{no_room} {build}"));
        graded.prints(2, "");
    }
}

#[test]
#[ignore = "needs Java"]
fn a_java_that_cannot_run_what_javac_built_stops_the_class() {
    let stub = "#!/bin/sh\necho UnsupportedClassVersionError >&2; exit 1";
    let class = folder(&[("h/Mouse.java", JAVA_MOUSE), ("bin/java", stub)]);
    run_in(&class, "chmod +x bin/java; PATH=$PWD/bin:$PATH mouse grade --in h")
        .is_refused("`java` cannot run what `javac` has built: `UnsupportedClassVersionError`");
}
