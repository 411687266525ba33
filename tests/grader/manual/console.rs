//! The commands in the manual print what it shows.

use std::fs;

use crate::support::shell::sh_in;
use crate::support::{Program, root};

/// Each `console` block is run, in order, in one folder for its page.
/// A line of `...` stands for the rest of a command's output.
#[test]
fn the_manual_shows_what_its_commands_print() {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut commands_run = 0;
    for page in
        docs.chain([root().join("README.md")]).filter(|page| page.extension().unwrap() == "md")
    {
        let folder = tempfile::tempdir().unwrap();
        sh_in(
            folder.path(),
            &format!("ln -s '{0}/tests' .; cp -r '{0}/mazes' .", root().display()),
            b"",
        )
        .prints(0, "");
        let mut text = fs::read_to_string(&page).unwrap();
        for name in Program::ALL.map(Program::name) {
            text = text.replace(&format!("cargo run -p {name} --"), name);
        }
        let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("```").unwrap().0);
        for block in blocks {
            for example in block.split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let printed = sh_in(folder.path(), &format!("exec 2>&1\n{command}"), b"").out;
                let agrees = match shown.trim_end().strip_suffix("\n...") {
                    Some(start) => printed.starts_with(start),
                    None => printed.trim_end() == shown.trim_end(),
                };
                assert!(agrees, "{}: `{command}` prints\n{printed}", page.display());
                commands_run += 1;
            }
        }
    }
    assert!(commands_run > 0);
}
