//! Giving a program mazes, one after another, in whichever way it takes them.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::command_line::CommandLine;
use super::countdown::Countdown;
use super::process::Run;
use super::program::Program;
use super::reply::{Ending, Reply};
use super::resident::Resident;
use super::workspace::Workspace;
use super::{output, saving};
use crate::cleanup::{self, Scratch};
use crate::output::{names, units};

/// What the first run of a command such as `cargo run` may take on top of its timeout.
const TIME_TO_COMPILE: Duration = Duration::from_secs(120);

/// What a resident's first round may take on top of its timeout.
const TIME_TO_WARM_UP: Duration = Duration::from_secs(10);

/// A resident may hold back its lines until its round is done, so a round gets a timeout for each
/// maze. Only quick programs get long rounds, so this many are enough.
const MOST_TIMEOUTS_IN_A_ROUND: usize = 4;

/// The file name of a maze that is given as text.
const DEFAULT_NAME: &str = "input.txt";

#[derive(Clone, Copy)]
pub enum Input<'a> {
    File(&'a Path),
    Text(&'a [u8]),
}

/// A maze as the program is to see it.
struct MazeFile {
    name: String,
    bytes: Vec<u8>,
}

/// Runs one program on one thread.
pub struct Runner<'a> {
    pub program: &'a Program,
    /// It is `None` only while the runner is dropped.
    workspace: Option<Workspace>,
    /// Holds the program's own copies of the mazes.
    scratch: Scratch,
    resident: Option<Resident>,
    peak_bytes: u64,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program) -> Result<Self> {
        Ok(Self {
            program,
            workspace: Some(program.workspaces.take(program)?),
            scratch: Scratch::new().context("cannot make a temporary folder")?,
            resident: None,
            peak_bytes: 0,
        })
    }

    pub fn ask(&mut self, input: Input<'_>) -> Result<Reply> {
        let maze = self.load(input)?;
        if !self.program.settings.is_resident {
            return self.run(&maze);
        }
        let path = self.write(0, &maze)?;
        Ok(self.run_round(&[path])?.pop().unwrap_or_default())
    }

    /// A reply for each maze, or up to the first at which a resident broke down.
    pub fn ask_all(&mut self, mazes: &[&Path]) -> Result<Vec<Reply>> {
        if !self.program.settings.is_resident {
            return mazes.iter().map(|maze| self.ask(Input::File(maze))).collect();
        }
        // A round may hold one maze many times.
        let mut copies: HashMap<&Path, PathBuf> = HashMap::new();
        for &maze in mazes {
            if !copies.contains_key(maze) {
                let copy = self.write(copies.len(), &self.load(Input::File(maze))?)?;
                copies.insert(maze, copy);
            }
        }
        let round: Vec<PathBuf> = mazes.iter().map(|maze| copies[maze].clone()).collect();
        self.run_round(&round)
    }

    /// Ends a resident, and returns the most memory that any run has held.
    pub fn finish(mut self) -> Result<u64> {
        if let Some(resident) = self.resident.take() {
            self.peak_bytes = self.peak_bytes.max(resident.end()?.peak_bytes);
        }
        Ok(self.peak_bytes)
    }

    fn workspace(&mut self) -> &mut Workspace {
        self.workspace.as_mut().expect("it is taken only on drop")
    }

    fn load(&self, input: Input<'_>) -> Result<MazeFile> {
        let (name, mut bytes) = match input {
            Input::Text(text) => (None, text.to_vec()),
            Input::File(path) => {
                let cannot_read = || format!("cannot read {}", names::path(path));
                (path.file_name(), fs::read(path).with_context(cannot_read)?)
            }
        };
        let saved_with = &self.program.settings.saved_with;
        if !saved_with.is_empty() {
            bytes = saving::resave(&String::from_utf8_lossy(&bytes), saved_with);
        }
        Ok(MazeFile { name: name.map_or(DEFAULT_NAME.into(), plain_name), bytes })
    }

    /// Writes a copy of `maze` that the program may change or delete. It is alone in the folder
    /// with this `number`, and so replaces whatever an earlier run has left there.
    fn write(&self, number: usize, maze: &MazeFile) -> Result<PathBuf> {
        let folder = std::path::absolute(self.scratch.path())?.join(number.to_string());
        let path = folder.join(&maze.name);
        let write = || {
            _ = fs::remove_dir_all(&folder);
            fs::create_dir_all(&folder)?;
            fs::write(&path, &maze.bytes)
        };
        cleanup::uninterrupted(write).context("cannot write a temporary file")?;
        Ok(path)
    }

    /// Runs each of the program's commands, up to the first that fails.
    fn run(&mut self, maze: &MazeFile) -> Result<Reply> {
        let Program { commands, settings, .. } = self.program;
        let is_alone = self.program.has_command_per_part;
        let mut reply = Reply::default();
        for (parts, line) in commands {
            let run = self.run_fairly(line, maze)?;
            let reading = output::read_run(&run, settings.pattern.as_ref(), *parts, is_alone);
            reply.reading.merge(reading, *parts);
            reply.nanoseconds += units::nanoseconds(run.time);
            reply.stdout += &run.stdout;
            reply.stderr += &run.stderr;
            reply.ending = match run.status {
                Some(status) if status.success() => Ending::Normal,
                Some(status) => Ending::Crashed(status),
                None => Ending::TimedOut,
            };
            self.peak_bytes = self.peak_bytes.max(run.peak_bytes);
            if reply.ending != Ending::Normal {
                break;
            }
        }
        self.workspace().is_warm = true;
        Ok(reply)
    }

    /// Repeats a run whose time was spent on compiling, or in which the command was suspended.
    fn run_fairly(&mut self, line: &CommandLine, maze: &MazeFile) -> Result<Run> {
        let timeout = self.program.settings.timeout;
        let may_compile = !self.workspace().is_warm && line.may_compile();
        let allowed = if may_compile { timeout + TIME_TO_COMPILE } else { timeout };
        let run = self.run_once(line, maze, allowed)?;
        let needed_extra_time = may_compile && run.status.is_some() && run.time > timeout;
        if needed_extra_time || run.was_suspended {
            return self.run_once(line, maze, timeout);
        }
        Ok(run)
    }

    fn run_once(&mut self, line: &CommandLine, maze: &MazeFile, limit: Duration) -> Result<Run> {
        let program = self.program;
        let path = self.write(0, maze)?;
        let workspace = self.workspace();
        workspace.place_input(program, &maze.bytes)?;
        let mut command = workspace.command(program, line, &path);
        if line.takes_path() {
            command.stdin(Stdio::null());
        } else {
            command.stdin(File::open(&path).context("cannot read a temporary file")?);
        }
        workspace.run(command, limit)
    }

    fn run_round(&mut self, mazes: &[PathBuf]) -> Result<Vec<Reply>> {
        let settings = &self.program.settings;
        let mut allowed = settings.timeout * mazes.len().min(MOST_TIMEOUTS_IN_A_ROUND) as u32;
        let is_warming_up = self.resident.is_none() && !self.workspace().hangs_at_start;
        if is_warming_up {
            allowed += TIME_TO_WARM_UP;
        }
        let resident = match self.resident.take() {
            Some(resident) => resident,
            None => self.start_resident()?,
        };

        resident.begin_round(mazes);
        let began = Instant::now();
        let mut countdown = Countdown::start(allowed);
        let mut replies = Vec::new();
        for _ in mazes {
            let line = resident.next_line(&mut countdown);
            if let Ok(line) = &line
                && let Some((reading, nanoseconds)) = output::read_resident(line, settings.parts)
            {
                let stdout = line.clone();
                replies.push(Reply { reading, nanoseconds, stdout, ..Reply::default() });
                continue;
            }
            if is_warming_up && line == Err(RecvTimeoutError::Timeout) {
                self.workspace().hangs_at_start = true;
            }
            replies.push(self.end_broken(resident, line, began.elapsed())?);
            return Ok(replies);
        }
        self.resident = Some(resident);
        Ok(replies)
    }

    /// Ends a resident that has given this `line` in place of its answers, and says what happened.
    fn end_broken(
        &mut self,
        resident: Resident,
        line: Result<String, RecvTimeoutError>,
        waited: Duration,
    ) -> Result<Reply> {
        let exit = resident.end()?;
        self.peak_bytes = self.peak_bytes.max(exit.peak_bytes);
        let ending = match line {
            Ok(_) => Ending::Nonsense,
            Err(RecvTimeoutError::Timeout) => Ending::TimedOut,
            Err(RecvTimeoutError::Disconnected) => Ending::Crashed(exit.status),
        };
        Ok(Reply {
            ending,
            stdout: line.unwrap_or_default(),
            stderr: exit.stderr,
            nanoseconds: units::nanoseconds(waited),
            ..Reply::default()
        })
    }

    fn start_resident(&mut self) -> Result<Resident> {
        let program = self.program;
        let (_, line) = &program.commands[0];
        // Its mazes come on standard input, so a `{}` in the command stays as it is.
        Resident::start(self.workspace().command(program, line, Path::new("{}")))
    }
}

/// A command such as `sh -c '… {}'` would take spaces and brackets in a file's name for code.
fn plain_name(name: &OsStr) -> String {
    let is_plain = |character: char| character.is_ascii_alphanumeric() || "._-".contains(character);
    name.to_string_lossy().replace(|character| !is_plain(character), "_")
}

impl Drop for Runner<'_> {
    fn drop(&mut self) {
        if let Some(resident) = self.resident.take() {
            _ = resident.end();
        }
        if let Some(workspace) = self.workspace.take() {
            self.program.workspaces.give_back(workspace);
        }
    }
}
