//! Times whole processes against each other, and prints one line for each comparison.

#![allow(dead_code, reason = "each program's benchmark uses a part of this")]

use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 9;
const MEBIBYTE: f64 = (1 << 20) as f64;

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

pub fn seq() -> Job {
    Job::new("seq", "16777216")
}

pub fn save(name: &str, content: impl AsRef<[u8]>) {
    std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), content).unwrap();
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

fn report(name: &str, figure: &str, holds: bool) {
    println!("{:6} {name:52} {figure}", if holds { "ok" } else { "MISSED" });
}

pub fn speed(name: &str, ours: &Job, peer: &Job, target: f64) {
    let [our_time, peer_time] = race([ours, peer]);
    let ratio = peer_time / our_time;
    let figure =
        format!("{ratio:.1} times as fast ({our_time:.3} s, {peer_time:.3} s); target {target}");
    report(name, &figure, ratio >= target);
}

/// `large` has ten times the input of `small`.
pub fn growth(name: &str, small: &Job, large: &Job) {
    let [small, large] = race([small, large]);
    let figure =
        format!("{:.1} times the time ({small:.3} s, {large:.3} s); target 13", large / small);
    report(&format!("{name}, tenfold"), &figure, large / small <= 13.0);
}

pub fn writing(name: &str, job: &Job) {
    let [our_time, seq_time] = race([job, &seq()]);
    let [rate, seq_rate] = [job.megabytes() / our_time, seq().megabytes() / seq_time];
    let figure =
        format!("{rate:.0} MB/s, {:.1} times seq's {seq_rate:.0}; target 500", rate / seq_rate);
    report(name, &figure, rate >= 500.0);
}

/// Peak resident memory against `bytes` and 16 MiB. GNU time does the measuring.
pub fn memory(name: &str, job: &Job, bytes: usize) {
    let timed = Job([&["time".into(), "-f%M".into()], &job.0[..]].concat());
    let Ok(output) = timed.command().stdout(Stdio::null()).output() else {
        return println!("{:6} {name}: memory needs GNU time on the path", "absent");
    };
    let kibibytes: f64 =
        String::from_utf8_lossy(&output.stderr).lines().last().unwrap().parse().unwrap();
    let (peak, allowed) = (kibibytes / 1024.0, bytes as f64 / MEBIBYTE + 16.0);
    let figure = format!("{peak:.0} MiB, {:.2} of the {allowed:.0} allowed", peak / allowed);
    report(&format!("{name}, memory"), &figure, peak <= allowed);
}

/// The memory of a search: 3 bytes a cell and 8 a step of the path.
pub fn search_memory(name: &str, args: &str, format: &str, side: usize) {
    let verdict = ours(&format!("{args} -q")).output();
    let steps = verdict.split(' ').nth(2).and_then(|moves| moves.parse().ok()).unwrap_or(0);
    memory(name, &ours(&format!("{args} {format}")), 3 * side * side + 8 * steps);
}
