//! A program that is started once and times itself.
//!
//! It reads a round from standard input: paths, one on each line, then an empty line. For each it
//! prints `PART1 PART2 NANOSECONDS`. It ends when its input does.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::Builder;
use std::time::Duration;

use anyhow::{Context, Result};
use wait4::Wait4;

use super::process::{OUTPUT_KEPT, Tail, cannot_run};
use crate::cleanup::{self, Group};

const LONGEST_LINE: u64 = 4096;

/// How long it has to end once its input has.
const GRACE: Duration = Duration::from_millis(500);

pub struct Resident {
    group: Group,
    /// Threads do the writing and the reading, since either may block for ever.
    rounds: Sender<Vec<u8>>,
    lines: Receiver<Vec<u8>>,
    stderr: Tail,
}

/// What is known of a resident once it has ended.
pub struct Remains {
    pub status: ExitStatus,
    pub stderr: String,
    pub peak_bytes: u64,
}

impl Resident {
    pub fn start(command: Command) -> Result<Self> {
        let problem = cannot_run(&command);
        Self::try_start(command).context(problem)
    }

    fn try_start(mut command: Command) -> io::Result<Self> {
        let ((input, mut to_input), (from_output, output)) = (io::pipe()?, io::pipe()?);
        let (stderr, errors) = Tail::new(OUTPUT_KEPT)?;
        let ((rounds, to_write), (read, lines)) =
            (mpsc::channel::<Vec<u8>>(), mpsc::sync_channel(4096));
        Builder::new()
            .spawn(move || to_write.iter().try_for_each(|round| to_input.write_all(&round)))?;
        Builder::new().spawn(move || {
            let (mut reader, mut line) = (BufReader::new(from_output), Vec::new());
            while let Ok(1..) = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                if read.send(std::mem::take(&mut line)).is_err() {
                    break;
                }
            }
        })?;
        command.stdin(input).stdout(output).stderr(errors);
        Ok(Self { group: Group::spawn(command)?, rounds, lines, stderr })
    }

    pub fn begin_round<'a>(&self, paths: impl Iterator<Item = &'a Path>) {
        let lines: Vec<&[u8]> =
            paths.map(|path| path.as_os_str().as_encoded_bytes()).chain([&b""[..]; 2]).collect();
        // If it has gone, the lack of an answer will show that.
        _ = self.rounds.send(lines.join(&b'\n'));
    }

    pub fn next_line(&self, timeout: Duration) -> Result<String, RecvTimeoutError> {
        Ok(String::from_utf8_lossy(&self.lines.recv_timeout(timeout)?).into_owned())
    }

    pub fn end(self) -> Result<Remains> {
        let Self { mut group, rounds, lines, stderr } = self;
        drop(rounds);
        // Its output closes as it ends, which leaves the status that it ended with.
        _ = lines.recv_timeout(GRACE);
        std::thread::sleep(GRACE / 25);
        cleanup::kill_group(group.0.id());
        let usage = group.0.wait4()?;
        Ok(Remains {
            status: usage.status,
            stderr: stderr.finish(),
            peak_bytes: usage.rusage.maxrss,
        })
    }
}
