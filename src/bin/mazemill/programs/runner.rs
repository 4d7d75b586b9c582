//! Giving a program mazes, one after another, in whichever way it takes them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Instant;

use anyhow::{Context, Result};

use super::mirror::Mirror;
use super::output::{self, Reading};
use super::process::{self, OUTPUT_KEPT};
use super::resident::Resident;
use super::{CommandLine, Program, saving};
use crate::cleanup::Scratch;
use crate::output::{names, units};

#[derive(Clone, Copy)]
pub enum Input<'a> {
    File(&'a Path),
    Text(&'a [u8]),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ending {
    #[default]
    Normal,
    Crashed(ExitStatus),
    TimedOut,
    /// A resident's line was not `PART1 PART2 NANOSECONDS`.
    Nonsense,
}

/// What a program made of one maze.
#[derive(Clone, Default)]
pub struct Reply {
    pub ending: Ending,
    pub reading: Reading,
    pub stdout: String,
    pub stderr: String,
    pub nanoseconds: f64,
}

pub struct Runner<'a> {
    pub program: &'a Program,
    folder: PathBuf,
    mirror: Option<Mirror>,
    /// For mazes that are given as text.
    scratch: Option<Scratch>,
    resident: Option<Resident>,
    peak_bytes: u64,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program) -> Result<Self> {
        let mirror = program.settings.input_file.as_ref().map(|input| Mirror::new(program, input));
        let mirror =
            mirror.transpose().context("cannot set up a private folder for --input-file")?;
        let folder = mirror
            .as_ref()
            .map_or_else(|| program.folder.canonicalize(), |mirror| Ok(mirror.folder.clone()))?;
        Ok(Self { program, folder, mirror, scratch: None, resident: None, peak_bytes: 0 })
    }

    pub fn ask(&mut self, input: Input<'_>) -> Result<Reply> {
        let path = match input {
            Input::File(path) => path.to_path_buf(),
            Input::Text(text) => self.write("input.txt", text)?,
        };
        Ok(self.ask_all(&[&path])?.pop().unwrap_or_default())
    }

    fn write(&mut self, name: &str, text: &[u8]) -> Result<PathBuf> {
        let scratch = self.scratch.take().map_or_else(Scratch::new, Ok)?;
        let path = self.scratch.insert(scratch).path().join(name);
        fs::write(&path, text).map(|()| path).context("cannot write a temporary file")
    }

    /// A reply for each maze, or up to the first at which a resident broke down.
    pub fn ask_all(&mut self, mazes: &[&Path]) -> Result<Vec<Reply>> {
        // A path must hold in the program's folder, and must not pass for an option.
        let is_here = self.mirror.is_none() && self.program.folder == Path::new(".");
        let habits = &self.program.settings.saved_with;
        let usable = |(number, path): (usize, &&Path)| match path.as_os_str().as_encoded_bytes() {
            _ if !habits.is_empty() => {
                let text = saving::resave(&fs::read_to_string(path)?, habits);
                self.write(&format!("{number}.txt"), &text)
            }
            [first, ..] if is_here && *first != b'-' => Ok(path.into()),
            _ => Ok(std::path::absolute(path)?),
        };
        let mazes: Vec<PathBuf> = mazes.iter().enumerate().map(usable).collect::<Result<_>>()?;
        if self.program.settings.is_resident {
            self.ask_resident(&mazes)
        } else {
            mazes.iter().map(|maze| self.run(maze)).collect()
        }
    }

    /// Ends a resident, and returns the most memory that any run has held.
    pub fn finish(mut self) -> Result<u64> {
        let remains = self.resident.take().map(Resident::end).transpose()?;
        Ok(remains.map_or(0, |remains| remains.peak_bytes).max(self.peak_bytes))
    }

    fn command(&self, line: &CommandLine, maze: &Path) -> Command {
        line.command(&self.folder, maze, |word| self.mirror.as_ref()?.redirect(word))
    }

    fn run(&mut self, maze: &Path) -> Result<Reply> {
        let (Program { commands, settings, .. }, mut reply) = (self.program, Reply::default());
        let cannot_read = || format!("cannot read {}", names::path(maze));
        for (parts, line) in commands {
            if let Some(mirror) = &self.mirror {
                // The last run may have left a link here.
                _ = fs::remove_file(&mirror.input);
                fs::copy(maze, &mirror.input).with_context(cannot_read)?;
            }
            let mut command = self.command(line, maze);
            command.stdin(if line.takes_path() {
                Stdio::null()
            } else {
                File::open(maze).with_context(cannot_read)?.into()
            });
            let mut run = process::run(command, settings.timeout, OUTPUT_KEPT)?;
            if let Some(mirror) = &self.mirror {
                run.stderr = mirror.unmirrored(&run.stderr);
            }
            self.peak_bytes = self.peak_bytes.max(run.peak_bytes);
            let reading =
                output::read(&run.stdout, settings.pattern.as_ref(), *parts, commands.len() > 1);
            reply.reading.merge(reading, *parts);
            reply.nanoseconds += units::nanoseconds(run.time);
            (reply.stdout, reply.stderr) = (reply.stdout + &run.stdout, reply.stderr + &run.stderr);
            match run.status {
                Some(status) if status.success() => {}
                status => {
                    return Ok(Reply {
                        ending: status.map_or(Ending::TimedOut, Ending::Crashed),
                        ..reply
                    });
                }
            }
        }
        Ok(reply)
    }

    fn ask_resident(&mut self, mazes: &[PathBuf]) -> Result<Vec<Reply>> {
        let running = self.resident.take();
        let start = || Resident::start(self.command(&self.program.commands[0].1, Path::new("{}")));
        let resident = running.map_or_else(start, Ok)?;
        resident.begin_round(mazes.iter().map(PathBuf::as_path));
        let (mut replies, began) = (Vec::new(), Instant::now());
        // It may hold back its lines until the round is done, and only quick ones get long rounds.
        let allowed = self.program.settings.timeout * mazes.len().min(4) as u32;
        for _ in mazes {
            let line = resident.next_line(allowed.saturating_sub(began.elapsed()));
            let parsed = line
                .as_deref()
                .ok()
                .and_then(|line| output::read_resident(line, self.program.settings.parts));
            let stdout = line.clone().unwrap_or_default();
            if let Some((reading, nanoseconds)) = parsed {
                replies.push(Reply { reading, nanoseconds, stdout, ..Reply::default() });
                continue;
            }
            let (nanoseconds, remains) = (units::nanoseconds(began.elapsed()), resident.end()?);
            self.peak_bytes = self.peak_bytes.max(remains.peak_bytes);
            let ending = match line {
                Ok(_) => Ending::Nonsense,
                Err(RecvTimeoutError::Timeout) => Ending::TimedOut,
                Err(RecvTimeoutError::Disconnected) => Ending::Crashed(remains.status),
            };
            replies.push(Reply {
                ending,
                stdout,
                stderr: remains.stderr,
                nanoseconds,
                ..Reply::default()
            });
            return Ok(replies);
        }
        self.resident = Some(resident);
        Ok(replies)
    }
}
