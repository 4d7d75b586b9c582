//! Another program: how it gets a maze, running it, and reading its answers.

mod command_line;
pub mod complaint;
pub mod habits;
pub mod list;
mod mirror;
pub mod output;
pub mod process;
mod resident;
mod runner;
pub mod saving;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
pub use command_line::CommandLine;
use mazemill::{Parts, Puzzle};
use regex_lite::Regex;
pub use runner::{Ending, Input, Reply, Runner};
use saving::Saving;

#[derive(Clone)]
pub struct Program {
    pub name: String,
    /// Each with the parts that it answers: one for all, or one for each.
    pub commands: Vec<(Parts, CommandLine)>,
    /// Where it runs.
    pub folder: PathBuf,
    pub settings: Settings,
}

#[derive(Clone)]
pub struct Settings {
    /// `None` until it is known.
    pub puzzle: Option<Puzzle>,
    pub parts: Parts,
    /// The fixed path that it reads, from its folder.
    pub input_file: Option<PathBuf>,
    pub pattern: Option<Regex>,
    pub timeout: Duration,
    /// Whether it gets each maze as the site serves it, and not as it was saved.
    pub wants_clean: bool,
    /// How that clean text is then saved for it.
    pub saved_with: Vec<Saving>,
    pub habits: Vec<Saving>,
    pub is_resident: bool,
}

impl Program {
    pub fn new(name: String, command: CommandLine, settings: Settings) -> Self {
        Self { name, commands: vec![(settings.parts, command)], folder: ".".into(), settings }
    }

    /// mazemill itself, to be run as any other.
    pub fn mazemill(puzzle: Puzzle, like: &Settings) -> Result<Self> {
        let part = if like.parts == Parts::Both {
            "both"
        } else if like.parts.has_one() {
            "1"
        } else {
            "2"
        };
        let arguments: &[&str] = if like.is_resident {
            &["resident"]
        } else {
            &["solve", "--quiet", "--format", "csv", "{}"]
        };
        let command =
            CommandLine::of(std::env::current_exe()?, arguments.iter().chain(&["--part", part]));
        let pattern = Some(Regex::new(r"(?m),(?:pipe|donut),(\w+)?,(\w+)?,$")?);
        let settings = Settings { puzzle: Some(puzzle), input_file: None, pattern, ..like.clone() };
        Ok(Self::new("mazemill".into(), command, settings))
    }

    /// Habits start from the clean text too.
    pub fn wants_clean(&self) -> bool {
        self.settings.wants_clean || !self.settings.saved_with.is_empty()
    }

    /// One whose puzzle is not known takes both.
    pub fn takes(&self, puzzle: Puzzle) -> bool {
        self.settings.puzzle.is_none_or(|own| own == puzzle)
    }

    pub fn validate(&self) -> Result<()> {
        let is_plain = self.settings.input_file.is_none() && self.commands.len() == 1;
        ensure!(
            is_plain || !self.settings.is_resident,
            "{}: a resident is one command, and reads no fixed file",
            self.name
        );
        ensure!(self.folder.is_dir(), "{}: {} is not a folder", self.name, self.folder.display());
        Ok(())
    }
}
