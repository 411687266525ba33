//! A program and all that it starts, as a process group.

use std::fs;
use std::io::{self, IsTerminal};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

use nix::errno::Errno;
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, getpgid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::process::MAX_FILE;

pub struct Family(Child);

impl Family {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        command.process_group(0).spawn().map(Self)
    }

    pub fn pipes(&mut self) -> (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>) {
        (self.0.stdin.take(), self.0.stdout.take(), self.0.stderr.take())
    }

    /// It takes hold just after the start, since to set it before would need `unsafe`.
    #[cfg(target_os = "linux")]
    pub fn limit_files_to(&self, bytes: u64) {
        use rustix::process::{Pid, Resource, Rlimit, prlimit};
        let limit = Rlimit { current: Some(bytes), maximum: Some(bytes) };
        // This fails only if the program has ended, or has a lower limit already.
        let _ = prlimit(Some(Pid::from_child(&self.0)), Resource::Fsize, limit);
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill. The program may have left its group.
        let group = self.0.id() as i32;
        let _ = killpg(Pid::from_raw(group), Signal::SIGKILL);
        let _ = self.0.kill();
        let _ = self.0.wait();
        // Those of the group that we have adopted would stay as zombies.
        while waitpid(Pid::from_raw(-group), None).is_ok() {}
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
        Ok(Signal::SIGSEGV) => "a segmentation fault (SIGSEGV), as from a bad index or pointer, or a recursion that never ends".into(),
        Ok(Signal::SIGXFSZ) => format!("writing a file of more than {} MiB (SIGXFSZ)", MAX_FILE >> 20),
        Ok(signal) => format!("the signal {signal}"),
        Err(_) => format!("signal {signal}"),
    })
}

/// The signals that end the grading. A hang-up does not, if `nohup` has had it ignored.
pub fn interruptions() -> Vec<i32> {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    // Only Linux tells. Elsewhere the sign of `nohup` is that it has redirected standard error.
    let goes_on =
        ignored.map_or(!io::stderr().is_terminal(), |signals| signals >> (SIGHUP - 1) & 1 == 1);
    [SIGINT, SIGTERM, SIGQUIT].into_iter().chain((!goes_on).then_some(SIGHUP)).collect()
}

/// The processes that left their groups and outlived their parents. Only Linux hands them to us.
pub struct Orphans {
    /// The children that we had before any grading.
    inherited: Vec<Pid>,
}

impl Orphans {
    pub fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        Self { inherited: adopted() }
    }

    /// Kills them, but not those whose group's first process is still running for another job.
    pub fn kill(&self) {
        let is_in_use = |child: Pid| {
            getpgid(Some(child)).is_ok_and(|leader| leader != child && kill(leader, None).is_ok())
        };
        for _generation in 0..100 {
            let mut orphans = adopted();
            orphans.retain(|&child| !self.inherited.contains(&child) && !is_in_use(child));
            if orphans.is_empty() {
                break;
            }
            for orphan in orphans {
                let _ = kill(orphan, Signal::SIGKILL).and_then(|()| waitpid(orphan, None));
            }
        }
    }
}

/// The children of the main thread. The programs are started by other threads, so these are orphans.
fn adopted() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()))
        .unwrap_or_default();
    list.split_whitespace().filter_map(|pid| pid.parse().ok()).map(Pid::from_raw).collect()
}
