//! Runs one of the workspace's programs, by default from the root of the repository.

use std::env::consts::EXE_SUFFIX;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Where Cargo has built the program of the package under test, and any others.
pub fn programs_folder() -> &'static Path {
    Path::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")))).parent().unwrap()
}

#[derive(Clone, Copy, Debug)]
pub enum Program {
    Bishop,
    Mouse,
    Spiral,
    Grader,
}

impl Program {
    pub const ALL: [Self; 4] = [Self::Bishop, Self::Mouse, Self::Spiral, Self::Grader];

    pub fn name(self) -> &'static str {
        ["bishop", "mouse", "spiral", "maze-grader"][self as usize]
    }

    /// The program of the package under test.
    pub fn own() -> Self {
        Self::ALL.into_iter().find(|program| program.name() == env!("CARGO_PKG_NAME")).unwrap()
    }

    pub fn path(self) -> &'static str {
        static PATHS: [OnceLock<String>; 4] = [const { OnceLock::new() }; 4];
        PATHS[self as usize].get_or_init(|| {
            let file = programs_folder().join(format!("{}{EXE_SUFFIX}", self.name()));
            let path = file.to_str().unwrap();
            assert!(
                file.is_file(),
                "{path} is not built; run `cargo test` for the whole workspace"
            );
            path.into()
        })
    }

    /// Runs the program with the words of `args`.
    pub fn run(self, args: &str) -> Run {
        self.feed(args, "")
    }

    /// The same, with `input` on standard input.
    pub fn feed(self, args: &str, input: impl AsRef<[u8]>) -> Run {
        self.feed_words(args.split_whitespace(), input)
    }

    pub fn feed_words<'a>(
        self,
        args: impl IntoIterator<Item = &'a str>,
        input: impl AsRef<[u8]>,
    ) -> Run {
        finish(Command::new(self.path()).args(args).current_dir(root()), input.as_ref())
    }

    pub fn run_in<'a>(self, folder: &Path, args: impl IntoIterator<Item = &'a str>) -> Run {
        finish(Command::new(self.path()).args(args).current_dir(folder), b"")
    }

    /// Runs the program with `ARGS 0 1 2 ...`, where each numbered file holds one of `files`.
    pub fn run_on_files(self, args: &[&str], files: &[impl AsRef<[u8]>]) -> Run {
        let folder = tempfile::tempdir().unwrap();
        let names: Vec<String> = (0..files.len()).map(|index| index.to_string()).collect();
        for (name, file) in names.iter().zip(files) {
            std::fs::write(folder.path().join(name), file).unwrap();
        }
        self.run_in(folder.path(), args.iter().copied().chain(names.iter().map(String::as_str)))
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let piped = Stdio::piped;
    // Some submissions would open a window, and some would take long to print a backtrace.
    command.env_remove("CLICOLOR_FORCE").env_remove("DISPLAY").env_remove("RUST_BACKTRACE");
    let mut child = command.stdin(piped()).stdout(piped()).stderr(piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn prints(&self, status: i32, out: &str) {
        assert_eq!((self.status, self.out.as_str()), (Some(status), out), "{}", self.err);
    }

    /// Exit 2, nothing on standard output, and one error that holds `cause`.
    #[track_caller]
    pub fn is_refused(&self, cause: &str) {
        self.prints(2, "");
        assert!(self.err.contains(cause), "wanted {cause:?} in {}", self.err);
        assert_eq!(self.err.matches("error:").count(), 1, "{}", self.err);
    }

    /// The JSON object on each line.
    #[track_caller]
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}
