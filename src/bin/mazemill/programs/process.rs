//! Running another program so that neither it nor its children outlive their turn.

use std::io::{self, PipeWriter, Read};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::Builder;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use wait4::Wait4;

use crate::cleanup::{self, Group};

/// How much of the end of a program's output is kept to look at.
pub const OUTPUT_KEPT: usize = 1 << 17;

/// How long to wait for output that a process outside the group may be holding open.
const GRACE: Duration = Duration::from_millis(500);

pub struct Run {
    /// `None` if it ran out of time.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    pub peak_bytes: u64,
}

/// Runs `command` for at most `timeout`, and keeps at least the last `kept` bytes of each stream.
pub fn run(mut command: Command, timeout: Duration, kept: usize) -> Result<Run> {
    let problem = cannot_run(&command);
    // All threads start before the clock does, and this one only waits.
    let ((stdout, out), (stderr, errors)) =
        (Tail::new(kept).context(problem.clone())?, Tail::new(kept).context(problem.clone())?);
    command.stdout(out).stderr(errors);
    let (running, started) = mpsc::channel();
    let watch = move || {
        let late = started
            .recv()
            .ok()
            .filter(|_| started.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout));
        late.map(cleanup::kill_group).is_some()
    };
    let watchdog = Builder::new().spawn(watch).context(problem.clone())?;

    let began = Instant::now();
    let mut group = Group::spawn(command).context(problem)?;
    _ = running.send(group.0.id());
    let usage = group.0.wait4()?;
    let time = began.elapsed();
    drop((running, group));
    let status = watchdog.join().is_ok_and(|was_late| !was_late).then_some(usage.status);
    Ok(Run {
        status,
        stdout: stdout.finish(),
        stderr: stderr.finish(),
        time,
        peak_bytes: usage.rusage.maxrss,
    })
}

pub fn cannot_run(command: &Command) -> String {
    format!("cannot run {}", command.get_program().display())
}

/// The end of what comes through a pipe.
pub struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Disconnects when the pipe has closed.
    is_open: Receiver<()>,
}

impl Tail {
    pub fn new(kept: usize) -> io::Result<(Self, PipeWriter)> {
        let ((mut reader, writer), (open, is_open)) = (io::pipe()?, mpsc::channel());
        let bytes: Arc<Mutex<Vec<u8>>> = Arc::default();
        let tail = Self { bytes: bytes.clone(), is_open };
        Builder::new().spawn(move || {
            let (mut buffer, _open) = (vec![0; 1 << 16], open);
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let mut bytes = bytes.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend(&buffer[..count]);
                if let Some(surplus) =
                    bytes.len().checked_sub(kept).filter(|&surplus| surplus > kept)
                {
                    bytes.drain(..surplus);
                }
            }
        })?;
        Ok((tail, writer))
    }

    pub fn finish(self) -> String {
        _ = self.is_open.recv_timeout(GRACE);
        let bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        mazemill::shared::to_text(&bytes).into_owned()
    }
}
