//! Times whole processes against each other, and prints one line for each comparison.

#![allow(dead_code, reason = "each program's benchmark uses a part of this")]

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 5;

/// A command line, run in Cargo's folder for scratch files.
#[derive(Clone)]
pub struct Job(Vec<String>);

/// The program of the package under test.
pub fn ours(args: &str) -> Job {
    Job::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))), args)
}

/// This benchmark's own executable, which acts as a peer when its first argument is `peer`.
pub fn peer(args: &str) -> Job {
    Job::new(&std::env::current_exe().unwrap().to_string_lossy(), &format!("peer {args}"))
}

/// The arguments after `peer`, if this process is one.
pub fn peer_args() -> Option<Vec<String>> {
    let mut args = std::env::args().skip(1);
    (args.next()? == "peer").then(|| args.collect())
}

pub fn shell(script: &str) -> Job {
    Job(["bash", "-c", script].map(String::from).into())
}

pub fn seq() -> Job {
    Job::new("seq", "16777216")
}

pub fn save(name: &str, content: impl AsRef<[u8]>) {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, content).unwrap();
}

impl Job {
    fn new(program: &str, args: &str) -> Self {
        Self([program].into_iter().chain(args.split_whitespace()).map(String::from).collect())
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]).current_dir(env!("CARGO_TARGET_TMPDIR"));
        command
    }

    pub fn output(&self) -> String {
        String::from_utf8(self.command().output().unwrap().stdout).unwrap()
    }

    fn seconds(&self) -> f64 {
        let started = Instant::now();
        let status = self.command().stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
        assert!(matches!(status.code(), Some(0 | 1)), "{:?}: {status}", self.0);
        started.elapsed().as_secs_f64()
    }

    fn megabytes(&self) -> f64 {
        let mut child = self.command().stdout(Stdio::piped()).spawn().unwrap();
        let bytes = io::copy(&mut child.stdout.take().unwrap(), &mut io::sink()).unwrap();
        child.wait().unwrap();
        bytes as f64 / 1e6
    }
}

/// Each job's best time. They take turns, so that a busy spell of the machine hits both.
fn race(jobs: [&Job; 2]) -> [f64; 2] {
    (0..ROUNDS)
        .fold([f64::MAX; 2], |best, _| [0, 1].map(|index| best[index].min(jobs[index].seconds())))
}

fn report(name: &str, figure: &str) {
    println!("{name:56} {figure}");
}

pub fn speed(name: &str, ours: &Job, peer: &Job) {
    report_speed(name, race([ours, peer]));
}

/// For jobs that take minutes, and so are run only once.
pub fn slow_speed(name: &str, ours: &Job, peer: &Job) {
    report_speed(name, [ours, peer].map(Job::seconds));
}

fn report_speed(name: &str, [our_time, peer_time]: [f64; 2]) {
    report(
        name,
        &format!("{:.2} times as fast ({our_time:.3} s, {peer_time:.3} s)", peer_time / our_time),
    );
}

/// `large` has ten times the input of `small`.
pub fn growth(name: &str, small: &Job, large: &Job) {
    let [small, large] = race([small, large]);
    report(
        &format!("{name}, tenfold"),
        &format!("{:.1} times the time ({small:.3} s, {large:.3} s)", large / small),
    );
}

pub fn writing(name: &str, job: &Job) {
    let [our_time, seq_time] = race([job, &seq()]);
    let [rate, seq_rate] = [job.megabytes() / our_time, seq().megabytes() / seq_time];
    report(name, &format!("{rate:.0} MB/s, {:.1} times seq's {seq_rate:.0}", rate / seq_rate));
}

/// Peak resident memory, as GNU time measures it.
pub fn memory(name: &str, job: &Job) {
    let timed = Job([&["time".into(), "-f%M".into()], &job.0[..]].concat());
    let figure = timed.command().stdout(Stdio::null()).output().map_or(
        "needs GNU time on the path".into(),
        |output| {
            let kibibytes: f64 =
                String::from_utf8_lossy(&output.stderr).lines().last().unwrap().parse().unwrap();
            format!("{:.0} MiB", kibibytes / 1024.0)
        },
    );
    report(&format!("{name}, memory"), &figure);
}
