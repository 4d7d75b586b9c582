//! Running another program so that neither it nor its children outlive their turn.

use std::io::Read;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use process_wrap::std::CommandWrap;

/// How often a silent program is looked at.
const POLL: Duration = Duration::from_millis(10);

/// How long to wait for output that a process outside the group may be holding open.
const GRACE: Duration = Duration::from_millis(500);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Run {
    /// `None` if it ran out of time.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
}

impl Run {
    /// The last line on standard error, clipped.
    pub fn last_complaint(&self) -> String {
        let line = self.stderr.lines().rfind(|line| !line.trim().is_empty());
        line.unwrap_or("no message").chars().take(200).collect()
    }
}

/// Runs `command` for at most `timeout`, and keeps at least the last `kept` bytes of each stream.
pub fn run(mut command: Command, timeout: Duration, kept: usize) -> Result<Run> {
    // A process group of its own does not get the terminal's Ctrl-C, so that is passed on here.
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)));

    let name = command.get_program().display().to_string();
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let began = Instant::now();
    let mut group = command.spawn().with_context(|| format!("cannot run {name}"))?;
    let (sender, receiver) = mpsc::sync_channel(16);
    forward(group.stdout().take(), 0, sender.clone());
    forward(group.stderr().take(), 1, sender);
    let mut output = Output { receiver, streams: Default::default(), kept };

    let status = loop {
        let status = group.inner_mut().try_wait()?;
        if status.is_some() || began.elapsed() > timeout || INTERRUPTED.load(Ordering::Relaxed) {
            break status;
        }
        if !output.collect() {
            // Its streams have closed, so it is about to end; a long nap would distort its time.
            std::thread::sleep(POLL.min(began.elapsed() / 200));
        }
    };
    let time = began.elapsed();
    // This fails only if the whole group has ended already.
    _ = group.start_kill();
    group.inner_mut().wait()?;
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
    while began.elapsed() < time + GRACE && output.collect() {}

    let [stdout, stderr] = output.streams.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Run { status, stdout, stderr, time })
}

/// Some bytes, and the index of their stream.
type Piece = (usize, Vec<u8>);

struct Output {
    receiver: Receiver<Piece>,
    streams: [Vec<u8>; 2],
    kept: usize,
}

impl Output {
    /// Waits briefly for more, and tells whether any more can come.
    fn collect(&mut self) -> bool {
        match self.receiver.recv_timeout(POLL) {
            Ok((index, bytes)) => {
                let stream = &mut self.streams[index];
                stream.extend(bytes);
                if stream.len() / 2 > self.kept {
                    stream.drain(..stream.len() - self.kept);
                }
                true
            }
            Err(error) => error == RecvTimeoutError::Timeout,
        }
    }
}

fn forward(stream: Option<impl Read + Send + 'static>, index: usize, sender: SyncSender<Piece>) {
    let Some(mut stream) = stream else { return };
    std::thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = stream.read(&mut buffer) {
            if sender.send((index, buffer[..count].into())).is_err() {
                break;
            }
        }
    });
}
