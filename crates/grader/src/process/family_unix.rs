//! A program and all that it starts, as a process group.

use std::fs;
use std::io::{self, IsTerminal};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rustix::io::Errno;
use rustix::process::{
    Pid, Signal, WaitOptions, getpgid, kill_process, kill_process_group, test_kill_process,
    waitpgid, waitpid,
};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSEGV, SIGTERM, SIGXFSZ};
use signal_hook::low_level::signal_name;

/// On Linux, no file that a program writes may be larger, so that it cannot fill the disk.
const MAX_FILE: u64 = 64 << 20;

pub struct Family {
    leader: Child,
    is_dead: bool,
}

impl Family {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        Ok(Self { leader: command.process_group(0).spawn()?, is_dead: false })
    }

    pub fn pipes(&mut self) -> (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>) {
        (self.leader.stdin.take(), self.leader.stdout.take(), self.leader.stderr.take())
    }

    /// It takes hold just after the start, since to set it before would need `unsafe`.
    #[cfg(target_os = "linux")]
    pub fn limit_its_files(&self) {
        use rustix::process::{Resource, Rlimit, prlimit};
        let limit = Rlimit { current: Some(MAX_FILE), maximum: Some(MAX_FILE) };
        // This fails only if the program has ended, or has a lower limit already.
        let _ = prlimit(Some(Pid::from_child(&self.leader)), Resource::Fsize, limit);
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.try_wait()
    }

    /// Kills a program that is still running, and returns the processor time that its group has used.
    pub fn kill(&mut self) -> Duration {
        let group = self.send_the_kill();
        let mut busy = reap(group);
        self.is_dead = true;
        // What a shell had started is now ours, and then what that had started.
        while let Some(member) = adopted().into_iter().find(|&it| getpgid(Some(it)) == Ok(group)) {
            busy += reap(member);
        }
        busy
    }

    /// Returns the group.
    fn send_the_kill(&mut self) -> Pid {
        // These fail only if there is nothing left to kill. The program may have left its group.
        let group = Pid::from_child(&self.leader);
        let _ = kill_process_group(group, Signal::KILL);
        let _ = self.leader.kill();
        group
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if self.is_dead {
            return;
        }
        let group = self.send_the_kill();
        let _ = self.leader.wait();
        // Those of the group that we have adopted would stay as zombies.
        while waitpgid(group, WaitOptions::empty()).is_ok() {}
    }
}

/// Waits for a child that has been killed, and returns its processor time.
fn reap(child: Pid) -> Duration {
    loop {
        match wait4::try_wait4_pid(child.as_raw_pid() as u32) {
            Ok(Some(used)) => return used.rusage.utime + used.rusage.stime,
            Ok(None) => std::thread::sleep(Duration::from_millis(1)),
            Err(_) => return Duration::ZERO,
        }
    }
}

/// Whether an error means that we have run short of files or processes.
pub fn is_shortage(error: &io::Error) -> bool {
    let shortages = [Errno::MFILE, Errno::NFILE, Errno::AGAIN, Errno::NOMEM];
    Errno::from_io_error(error).is_some_and(|code| shortages.contains(&code))
}

/// How a program died, if it did not just exit.
pub fn death(status: ExitStatus) -> Option<String> {
    let signal = status.signal()?;
    Some(match (signal, signal_name(signal)) {
        (SIGSEGV, _) => "a segmentation fault (SIGSEGV), as from a bad index or pointer, or a recursion that never ends".into(),
        (SIGXFSZ, _) => format!("writing a file of more than {} MiB (SIGXFSZ)", MAX_FILE >> 20),
        (_, Some(name)) => format!("the signal {name}"),
        (_, None) => format!("signal {signal}"),
    })
}

/// Has Ctrl-C and its like set the `flag`.
pub fn set_when_interrupted(flag: Arc<AtomicBool>) -> io::Result<()> {
    for signal in interruptions() {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(())
}

/// The signals that end the grading. A hang-up does not, if `nohup` has had it ignored.
fn interruptions() -> Vec<i32> {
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
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self { inherited: adopted() }
    }

    /// Kills them, but not those whose group's first process is still running for another job.
    pub fn kill(&self) {
        let is_in_use = |child: Pid| {
            getpgid(Some(child))
                .is_ok_and(|leader| leader != child && test_kill_process(leader).is_ok())
        };
        for _generation in 0..100 {
            let mut orphans = adopted();
            orphans.retain(|&child| !self.inherited.contains(&child) && !is_in_use(child));
            if orphans.is_empty() {
                break;
            }
            for orphan in orphans {
                let _ = kill_process(orphan, Signal::KILL)
                    .and_then(|()| waitpid(Some(orphan), WaitOptions::empty()));
            }
        }
    }
}

/// The children of the main thread. The programs are started by other threads, so these are orphans.
fn adopted() -> Vec<Pid> {
    let list = fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()))
        .unwrap_or_default();
    list.split_whitespace().filter_map(|pid| pid.parse().ok()).filter_map(Pid::from_raw).collect()
}
