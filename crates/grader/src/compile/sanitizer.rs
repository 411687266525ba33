//! Builds a C or C++ program once more with the address sanitizer, and reads what that reports.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::program::{BuildCommand, Program};
use super::workshop::{compile_in, words};

/// What the sanitizer says of a crash.
pub struct Diagnosis {
    /// Its own word, such as `stack-overflow`.
    pub kind: String,
    /// The calls in the student's files, the innermost first.
    pub calls: Vec<Call>,
    /// How many calls it lists in all, with those in libraries.
    pub depth: usize,
}

#[derive(PartialEq)]
pub struct Call {
    /// `None` for a lambda.
    pub function: Option<String>,
    pub file: String,
    pub line: usize,
}

/// As in `==7==ERROR: AddressSanitizer: attempting double-free on 0x602`.
static KIND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("ERROR: AddressSanitizer: (?:attempting )?([A-Za-z-]+)")
        .expect("the pattern is valid")
});

/// As in `#1 0x55d in go(int, int) /tmp/copy/m.cpp:5:12`.
static FRAME: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"#[0-9]+ 0x[0-9a-f]+ in (?<place>.*?):(?<line>[0-9]+)(:[0-9]+)?$";
    Regex::new(pattern).expect("the pattern is valid")
});

impl Program {
    /// `None` if it is no executable of our making, or cannot be built so. Neither is an error, since
    /// no verdict depends on it.
    pub fn with_the_sanitizer(&self) -> Option<Self> {
        let BuildCommand { command, folder, .. } = self.built_by.as_ref()?;
        let executable = Path::new(&self.words[0]).with_file_name("checked");
        let builds_with = |more: &[&str]| {
            let flags =
                [words(more), words(["-g", "-fsanitize=address", "-o"]), words([&executable])];
            matches!(compile_in(folder, &[command.clone(), flags.concat()].concat()), Ok(None))
        };
        // Our `-fcommon` hides global arrays from the sanitizer. But one that is defined in a header needs it.
        let has_built = builds_with(&["-fno-common"]) || builds_with(&[]);
        has_built.then(|| Self { words: words([executable]), ..self.clone() })
    }

    /// `errors` is what it wrote to standard error, when it ran with the sanitizer.
    pub fn diagnosis_in(&self, errors: &str) -> Option<Diagnosis> {
        let (found, sources) = (KIND.captures(errors)?, &self.built_by.as_ref()?.sources);
        // Below an empty line come other stacks, such as that of the `malloc`.
        let crash = errors[found.get_match().end()..].lines().take_while(|line| !line.is_empty());
        let depth = crash.clone().filter(|line| line.trim_start().starts_with('#')).count();
        let calls = crash.filter_map(|line| call_in(line, sources)).collect();
        Some(Diagnosis { kind: found[1].into(), calls, depth })
    }
}

/// `None` unless the line is a call in one of the `sources`.
fn call_in(line: &str, sources: &[PathBuf]) -> Option<Call> {
    let frame = FRAME.captures(line)?;
    let is_its_file = |name: &&str| {
        frame["place"].strip_suffix(name).is_some_and(|before| before.ends_with([' ', '/']))
    };
    let file =
        sources.iter().filter_map(|source| source.file_name()?.to_str()).find(is_its_file)?;
    Some(Call {
        function: function_name(&frame["place"]),
        file: file.into(),
        line: frame["line"].parse().ok()?,
    })
}

/// The `go` of `bool (anonymous namespace)::go<int>(int, int) /tmp/copy/m.cpp`. `None` for a lambda.
fn function_name(frame: &str) -> Option<String> {
    let frame = frame.replace("(anonymous namespace)::", "");
    let (mut bare, mut nesting) = (String::new(), 0);
    for c in frame.chars() {
        match c {
            '<' => nesting += 1,
            '>' => nesting -= 1,
            _ if nesting == 0 => bare.push(c),
            _ => {}
        }
    }
    if bare.contains("operator()") {
        return None;
    }
    // A function of C has no arguments here, and a template has its return type in front.
    let before_the_path = bare.split(" /").next().unwrap_or_default();
    match before_the_path.split_once('(') {
        Some((name, _)) => name.rsplit(' ').next(),
        None => before_the_path.split(' ').next(),
    }
    .map(String::from)
}

#[cfg(test)]
mod tests {
    use super::function_name;

    #[test]
    fn a_frame_gives_the_name_that_the_student_wrote() {
        for (frame, name) in [
            ("go /tmp/copy/m.c", Some("go")),
            ("go m.c", Some("go")),
            ("Maze::go(int, int) const /tmp/a (2)/m.cpp", Some("Maze::go")),
            ("bool go<std::pair<int, int> >(int) /tmp/m.cpp", Some("go")),
            ("(anonymous namespace)::go(int) /tmp/m.cpp", Some("go")),
            ("operator() /tmp/m.cpp", None),
            ("main::$_0::operator()(int, int) const /tmp/m.cpp", None),
        ] {
            assert_eq!(function_name(frame).as_deref(), name, "{frame}");
        }
    }
}
