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
}

#[derive(PartialEq)]
pub struct Call {
    pub function: String,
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
    let pattern =
        r"#[0-9]+ 0x[0-9a-f]+ in (?<function>[^ (]+)(?<place>.*?):(?<line>[0-9]+)(:[0-9]+)?$";
    Regex::new(pattern).expect("the pattern is valid")
});

impl Program {
    /// `None` if it is no executable of our making, or cannot be built so. Neither is an error, since
    /// no verdict depends on it.
    pub fn with_the_sanitizer(&self) -> Option<Self> {
        let BuildCommand { command, folder, .. } = self.built_by.as_ref()?;
        let executable = Path::new(&self.words[0]).with_file_name("checked");
        let flags = words(["-g", "-fsanitize=address", "-o"]);
        let command = [command, &flags[..], &words([&executable])].concat();
        let has_built = matches!(compile_in(folder, &command), Ok(None));
        has_built.then(|| Self { words: words([executable]), ..self.clone() })
    }

    /// `errors` is what it wrote to standard error, when it ran with the sanitizer.
    pub fn diagnosis_in(&self, errors: &str) -> Option<Diagnosis> {
        let (found, sources) = (KIND.captures(errors)?, &self.built_by.as_ref()?.sources);
        // Below an empty line come other stacks, such as that of the `malloc`.
        let crash = errors[found.get_match().end()..].lines().take_while(|line| !line.is_empty());
        let calls = crash.filter_map(|line| call_in(line, sources)).collect();
        Some(Diagnosis { kind: found[1].into(), calls })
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
        function: frame["function"].into(),
        file: file.into(),
        line: frame["line"].parse().ok()?,
    })
}
