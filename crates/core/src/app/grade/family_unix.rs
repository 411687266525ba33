//! A program and all that it starts, as a process group.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

use nix::errno::Errno;
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;

pub struct Family(Child);

impl Family {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        command.process_group(0).spawn().map(Self)
    }

    pub fn pipes(&mut self) -> (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>) {
        (self.0.stdin.take(), self.0.stdout.take(), self.0.stderr.take())
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill. The program may have left its group.
        let _ = killpg(Pid::from_raw(self.0.id() as i32), Signal::SIGKILL);
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Whether an error means that we have run short of files or processes.
pub fn is_shortage(error: &io::Error) -> bool {
    let shortages = [Errno::EMFILE, Errno::ENFILE, Errno::EAGAIN, Errno::ENOMEM];
    error.raw_os_error().is_some_and(|code| shortages.contains(&Errno::from_raw(code)))
}

/// How a program died, if it did not just exit.
pub fn death(status: ExitStatus) -> Option<String> {
    let signal = status.signal()?;
    Some(match Signal::try_from(signal) {
        Ok(Signal::SIGSEGV) => "a segmentation fault (SIGSEGV): a position off the board, or a recursion that never ends".into(),
        Ok(signal) => format!("the signal {signal}"),
        Err(_) => format!("signal {signal}"),
    })
}

/// Runs `work`, and then kills the processes that left their groups meanwhile. Only Linux can
/// have such orphans handed to us.
pub fn sweep<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_os = "linux")]
    let (_, inherited) = (nix::sys::prctl::set_child_subreaper(true), children());
    let result = work();
    #[cfg(target_os = "linux")]
    for _generation in 0..100 {
        let orphans: Vec<Pid> =
            children().into_iter().filter(|child| !inherited.contains(child)).collect();
        if orphans.is_empty() {
            break;
        }
        for orphan in orphans {
            let _ = nix::sys::signal::kill(orphan, Signal::SIGKILL)
                .and_then(|()| nix::sys::wait::waitpid(orphan, None));
        }
    }
    result
}

#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    let is_child = |pid: &i32| {
        let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
        status.lines().find_map(|line| line.strip_prefix("PPid:")?.trim().parse().ok())
            == Some(std::process::id())
    };
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .filter(is_child)
        .map(Pid::from_raw)
        .collect()
}
