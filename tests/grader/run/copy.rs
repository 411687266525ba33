//! A teacher's own command runs in a private copy, and works as it would in the submission.

use crate::support::Program::Spiral;
use crate::support::scripts::Class;

#[test]
fn a_command_reaches_links_hidden_folders_and_what_is_beside_the_submission() {
    let class = Class::of(Spiral, &[]);
    for file in ["h/ada/.hidden/solve", "h/beside", "lib/solve", "h/ada/env/bin/solve"] {
        class.write(file, "#!/bin/sh\nspiral\n");
    }
    class.sh("chmod -R +x .; cd h/ada; touch env/pyvenv.cfg; ln -s .hidden/solve near; ln -s ../../lib lib");
    for command in ["./near", "lib/solve", "env/bin/solve", "../beside", "../../h/ada/near"] {
        let graded = class.sh(&format!("spiral grade --in h/ada -- {command}"));
        assert_eq!(graded.status, Some(0), "{command}: {graded:?}");
    }
}

#[test]
fn a_command_reaches_no_other_submission_however_deep_they_lie() {
    let vandal = "for other in ../bo ../../bo/hw; do echo mine > $other/run; done; spiral";
    for [ada, bo] in [["h/ada", "h/bo"], ["h/ada/hw", "h/bo/hw"]] {
        let class = Class::of(Spiral, &[(ada, vandal), (bo, "spiral")]);
        let before = class.files("h");
        assert_eq!(class.grade(&format!("--in {ada} {bo}")).status, Some(0));
        assert!(class.files("h") == before, "{bo}");
    }
}

#[test]
fn the_copy_keeps_the_times_that_make_goes_by() {
    let class = Class::of(Spiral, &[("ada", "test a.c -nt z.out && spiral")]);
    class.sh("touch -d 2020-01-02 ada/a.c; touch -d 2020-01-01 ada/z.out");
    assert_eq!(class.grade("--in ada").status, Some(0));
}

#[test]
#[ignore = "needs Python"]
fn a_virtual_environment_works_and_stays_as_it_is() {
    let class = Class::of(Spiral, &[("ada", "")]);
    let library = "import os\nos.system('spiral')";
    class.sh("python3 -m venv --without-pip ada/.venv").prints(0, "");
    class.sh(&format!("cd ada/.venv/lib/*/site-packages; echo \"{library}\" > solver.py"));
    let before = class.files("ada");
    for python in [".venv/bin/python", "$PWD/ada/.venv/bin/python"] {
        let graded = class.sh(&format!("spiral grade --in ada -- {python} -c 'import solver'"));
        assert_eq!(graded.status, Some(0), "{graded:?}");
    }
    assert!(class.files("ada") == before);
}
