//! A program and all that it starts, as a job object.

use std::any::Any;
use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use wait4::Wait4;

use crate::judge::read::crash::TOO_DEEP;

pub struct Family(Box<dyn ChildWrapper>);

impl Family {
    pub fn spawn(command: Command) -> io::Result<Self> {
        CommandWrap::from(command).wrap(JobObject).spawn().map(Self)
    }

    pub fn pipes(&mut self) -> (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>) {
        (self.0.stdin().take(), self.0.stdout().take(), self.0.stderr().take())
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }

    /// Kills a program that is still running, and returns the processor time that it has used itself.
    pub fn kill(&mut self) -> Duration {
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
        let child = (self.0.inner_mut() as &mut dyn Any).downcast_mut::<Child>();
        let used = child.and_then(|child| child.try_wait4().ok()?);
        used.map_or(Duration::ZERO, |used| used.rusage.utime + used.rusage.stime)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

pub fn is_shortage(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::OutOfMemory
}

/// Windows has no signals. Its own exceptions are statuses that start with C, and those of a
/// runtime such as .NET with E.
pub fn death(status: ExitStatus) -> Option<String> {
    Some(match status.code()? as u32 {
        0xC000_00FD => format!("a stack overflow; {TOO_DEEP}"),
        0xC000_0005 => "an access violation, as from a bad index or pointer".into(),
        code if matches!(code >> 24, 0xC0 | 0xE0) => format!("the exception {code:#X}"),
        _ => return None,
    })
}

/// Has Ctrl-C and Ctrl-Break set the `flag`.
pub fn set_when_interrupted(flag: Arc<AtomicBool>) -> io::Result<()> {
    ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// Nothing leaves a job object, so there are none.
pub struct Orphans;

impl Orphans {
    pub fn adopt() -> Self {
        Self
    }

    pub fn kill(&self) {}
}
