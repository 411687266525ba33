//! Runs one program, which may misbehave in any way, and leaves none of its processes behind.

use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::sync::{Arc, LazyLock, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use super::family::{self, Family};

/// The most standard output that is kept. A program that prints more is stopped.
pub const MAX_OUTPUT: usize = 16 << 20;

/// How much is kept of each end of standard error. A crash comes at the very end.
const ERROR_KEPT: usize = 32 << 10;

/// How often a silent program is looked at.
const TICK: Duration = Duration::from_millis(10);

/// How long to wait for the last output of a program that has ended. Only a child that left its
/// process group, and still holds the pipes, makes it take so long.
const GRACE: Duration = Duration::from_millis(200);

/// After so many reads from one pipe, a read of fewer than so many bytes is followed by a pause.
const MANY_READS: u64 = 100;
const SMALL_READ: usize = 1 << 13;

/// Once it is set, every run ends with an error. Like the signals that set it, it is the process's.
static IS_CANCELLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

static STARTS: RwLock<()> = RwLock::new(());

pub fn cancel() {
    IS_CANCELLED.store(true, Ordering::Relaxed);
}

pub fn is_cancelled() -> bool {
    IS_CANCELLED.load(Ordering::Relaxed)
}

pub fn cancel_on_signals() -> io::Result<()> {
    family::set_when_interrupted(Arc::clone(&IS_CANCELLED))
}

pub struct Finished {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub ending: Ending,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    /// With the time for which it kept a processor busy.
    TimedOut {
        busy: Duration,
    },
    Flooded,
}

/// A program that is running. Dropping it kills the program and all that it has started.
pub struct Running(Family);

/// A piece of standard output, or of standard error.
type Chunk = (bool, Vec<u8>);

pub fn start(mut command: Command) -> io::Result<Running> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let _starting = STARTS.read();
    Family::spawn(command).map(Running)
}

/// For writing a program's file. A child that started meanwhile would hold it open for a moment, and
/// Linux runs no file that is open for writing.
pub fn while_none_starts<T>(write: impl FnOnce() -> T) -> T {
    let _alone = STARTS.write();
    write()
}

impl Running {
    pub fn limit_its_files(&self) {
        #[cfg(target_os = "linux")]
        self.0.limit_its_files();
    }

    pub fn finish(mut self, input: &str, timeout: Duration) -> io::Result<Finished> {
        let started = Instant::now();
        let (stdin, stdout, stderr) = self.0.pipes();
        // A board may not fit the pipe, and a program may rightly ignore it.
        if input.is_empty() {
            drop(stdin);
        } else if let Some(mut stdin) = stdin {
            let input = input.to_string();
            thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()))?;
        }
        let (sender, chunks) = mpsc::sync_channel(16);
        stdout.map(|pipe| forward(pipe, false, sender.clone())).transpose()?;
        stderr.map(|pipe| forward(pipe, true, sender)).transpose()?;

        let mut run = Finished { output: Vec::new(), errors: Vec::new(), ending: Ending::Flooded };
        let mut pause = Duration::from_micros(20);
        run.ending = loop {
            match chunks.recv_timeout(TICK) {
                Ok(chunk) => run.keep(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                // With both pipes closed, the program is most likely just ending.
                Err(RecvTimeoutError::Disconnected) if self.0.try_wait()?.is_none() => {
                    thread::sleep(pause);
                    pause = TICK.min(2 * pause);
                }
                Err(RecvTimeoutError::Disconnected) => {}
            }
            if is_cancelled() {
                return Err(io::Error::other("interrupted"));
            }
            match self.0.try_wait()? {
                Some(status) => break Ending::Exited(status),
                None if run.output.len() > MAX_OUTPUT => break Ending::Flooded,
                None if started.elapsed() > timeout => {
                    break Ending::TimedOut { busy: self.0.kill() };
                }
                None => {}
            }
        };
        drop(self);
        let ended = Instant::now();
        while run.output.len() <= MAX_OUTPUT
            && ended.elapsed() < 5 * GRACE
            && let Ok(chunk) = chunks.recv_timeout(GRACE)
        {
            run.keep(chunk);
        }
        if run.output.len() > MAX_OUTPUT {
            run.output.truncate(MAX_OUTPUT);
            run.ending = Ending::Flooded;
        }
        Ok(run)
    }
}

impl Finished {
    fn keep(&mut self, (is_error, bytes): Chunk) {
        if is_error {
            self.errors.extend(bytes);
            if self.errors.len() > 2 * ERROR_KEPT {
                self.errors.drain(ERROR_KEPT..self.errors.len() - ERROR_KEPT);
            }
        } else {
            self.output.extend(bytes);
        }
    }
}

/// The thread is never joined, since a stray child could hold its pipe open for ever.
fn forward(
    mut pipe: impl Read + Send + 'static,
    is_error: bool,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let read_all = move || {
        let mut buffer = [0; 1 << 14];
        for reads in 0_u64.. {
            match pipe.read(&mut buffer) {
                Ok(length @ 1..) if sender.send((is_error, buffer[..length].to_vec())).is_ok() => {
                    // To wake up for each line of a long log would slow the program down as well as us.
                    if reads > MANY_READS && length < SMALL_READ {
                        thread::sleep(Duration::from_micros(500));
                    }
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    };
    thread::Builder::new().stack_size(128 << 10).spawn(read_all).map(drop)
}
