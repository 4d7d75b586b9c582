//! The place in which a program runs: its own folder, or a copy of its project.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};

use super::cannot_run::{CannotRun, Stage};
use super::command_line::CommandLine;
use super::copy::ProjectCopy;
use super::process::{self, OUTPUT_KEPT, Run};
use super::program::Program;
use super::source::{PastedInput, is_source};
use super::{complaint, hints};
use crate::output::{names, units};

const BUILD_TIMEOUT: Duration = Duration::from_secs(600);

pub struct Workspace {
    folder: PathBuf,
    copy: Option<ProjectCopy>,
    /// Whether the program has run here, so that whatever it compiles on the way is compiled.
    pub is_warm: bool,
    /// Whether a resident has used up its time to warm up here, so that it is not given that again.
    pub hangs_at_start: bool,
}

/// A program's workspaces that are not in use. They are kept, since copying and building take time.
#[derive(Default)]
pub struct Pool {
    idle: Mutex<Vec<Workspace>>,
    /// All threads that run in the program's own folder share one build.
    is_built_in_place: Mutex<bool>,
}

impl Pool {
    /// A workspace in which `program` is built, for the use of one thread.
    pub fn take(&self, program: &Program) -> Result<Workspace> {
        if !program.folder.is_dir() {
            let reason = format!("{} is not a folder", names::path(&program.folder));
            return Err(CannotRun::new(Stage::Start, reason).into());
        }
        if let Some(mut workspace) = self.take_idle(program.runs_in_copy()) {
            if let Some(copy) = &mut workspace.copy {
                copy.restore().context("cannot restore the copy of the project")?;
            }
            return Ok(workspace);
        }
        if program.runs_in_copy() { Workspace::in_copy(program) } else { self.in_place(program) }
    }

    pub fn give_back(&self, workspace: Workspace) {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner).push(workspace);
    }

    fn take_idle(&self, is_copy: bool) -> Option<Workspace> {
        let mut idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let index = idle.iter().position(|workspace| workspace.copy.is_some() == is_copy)?;
        Some(idle.swap_remove(index))
    }

    fn in_place(&self, program: &Program) -> Result<Workspace> {
        let folder = program.folder.canonicalize()?;
        let workspace = Workspace::new(folder, None);
        let mut is_built = self.is_built_in_place.lock().unwrap_or_else(PoisonError::into_inner);
        if !*is_built {
            workspace.build(program)?;
            *is_built = true;
        }
        Ok(workspace)
    }
}

impl Workspace {
    fn new(folder: PathBuf, copy: Option<ProjectCopy>) -> Self {
        Self { folder, copy, is_warm: false, hangs_at_start: false }
    }

    fn in_copy(program: &Program) -> Result<Self> {
        let cannot_start = |error| CannotRun::new(Stage::Start, format!("{error:#}"));
        let project = program.project().map_err(cannot_start)?;
        let copy =
            ProjectCopy::new(project).context("cannot copy the project").map_err(cannot_start)?;
        let mut workspace = Self::new(copy.folder(), Some(copy));
        workspace.build(program)?;
        if let Some(copy) = &mut workspace.copy {
            copy.keep_changes();
        }
        Ok(workspace)
    }

    fn build(&self, program: &Program) -> Result<()> {
        let Some(line) = &program.build else { return Ok(()) };
        // No maze belongs to a build, so a `{}` in it stays as it is.
        let mut command = self.command(program, line, Path::new("{}"));
        command.stdin(Stdio::null());
        let run = self.run(command, BUILD_TIMEOUT)?;
        let output = run.stdout + &run.stderr;
        let reason = match run.status {
            Some(status) if status.success() => return Ok(()),
            Some(status) => {
                format!("its build failed with {status}: {}", complaint::headline(&output))
            }
            None => format!("its build was stopped after {}", units::duration(BUILD_TIMEOUT)),
        };
        let hint = hints::for_command(line);
        let output = complaint::excerpt(&output);
        Err(CannotRun { stage: Stage::Build, reason, output, hint }.into())
    }

    /// Puts `maze` where `program` has its input, if that is in a fixed file.
    pub fn place_input(&mut self, program: &Program, maze: &[u8]) -> Result<()> {
        let Some(copy) = &mut self.copy else { return Ok(()) };
        let Some(input) = &program.settings.input_file else { return Ok(()) };
        let written = match PastedInput::in_file(&program.folder.join(input)) {
            Some(pasted) => copy.write_input(input, &pasted.replace_with(maze)),
            None => copy.write_input(input, maze),
        };
        written.with_context(|| {
            format!("cannot write {} in the copy of the project", names::path(input))
        })
    }

    pub fn command(&self, program: &Program, line: &CommandLine, maze: &Path) -> Command {
        let Some(copy) = &self.copy else {
            let mut command = line.command(&self.folder, maze);
            command.envs(&program.env);
            return command;
        };
        let mut command = line.map_words(|word| copy.redirect(word)).command(&self.folder, maze);
        command.envs(copy.environment());
        if program.settings.input_file.as_deref().is_some_and(is_source) {
            // Python's cache misses a change within one second that keeps the file's size.
            command.env("PYTHONDONTWRITEBYTECODE", "1");
        }
        for (name, value) in &program.env {
            command.env(name, copy.redirect(value));
        }
        command
    }

    /// Paths in the output and in an error are given as the user knows them.
    pub fn run(&self, command: Command, timeout: Duration) -> Result<Run> {
        let result = process::run(command, timeout, OUTPUT_KEPT);
        let Some(copy) = &self.copy else { return result };
        match result {
            Ok(run) => Ok(Run {
                stdout: copy.with_original_paths(&run.stdout),
                stderr: copy.with_original_paths(&run.stderr),
                ..run
            }),
            Err(mut error) => {
                if let Some(cannot_run) = error.downcast_mut::<CannotRun>() {
                    cannot_run.reason = copy.with_original_paths(&cannot_run.reason);
                }
                Err(error)
            }
        }
    }
}
