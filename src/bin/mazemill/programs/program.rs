//! A program and the settings with which it is run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use mazemill::batch::Exclusions;
use mazemill::{Parts, Puzzle};
use regex_lite::Regex;

use super::command_line::CommandLine;
use super::copy::Project;
use super::saving::Saving;
use super::workspace::Pool;
use crate::answers::Part;

#[derive(Clone)]
pub struct Program {
    pub name: String,
    /// Each with the parts that it answers: one for all, or one for each.
    pub commands: Vec<(Parts, CommandLine)>,
    /// Where it runs.
    pub folder: PathBuf,
    pub settings: Settings,
    /// What is run once before it, wherever it runs.
    pub(super) build: Option<CommandLine>,
    /// Variables that are added to its environment, and to its build's.
    pub(super) env: BTreeMap<String, String>,
    /// Whether each command answers a single part, so that its last number is its answer.
    pub(super) has_command_per_part: bool,
    /// Whether it runs in a copy of its project even if it reads no fixed file.
    pub(super) is_isolated: bool,
    /// The maze in its project that it reads in a way that no copy can change.
    pub(super) unreachable_input: Option<PathBuf>,
    /// Clones share these, so that trying other settings needs no new copy or build.
    pub(super) workspaces: Arc<Pool>,
}

#[derive(Clone)]
pub struct Settings {
    /// `None` until it is known.
    pub puzzle: Option<Puzzle>,
    pub parts: Parts,
    /// Whether the user has said which parts it answers, so that they are not guessed.
    pub are_parts_stated: bool,
    /// The fixed path that it reads, from its folder.
    pub input_file: Option<PathBuf>,
    /// What a copy of its project leaves out.
    pub excluded: Exclusions,
    pub pattern: Option<Regex>,
    pub timeout: Duration,
    /// Whether it gets each maze as the site serves it, and not as it was saved.
    pub wants_clean: bool,
    /// How that clean text is then saved for it.
    pub saved_with: Vec<Saving>,
    pub is_resident: bool,
}

impl Program {
    pub fn new(name: String, command: CommandLine, settings: Settings) -> Self {
        Self::with_commands(name, vec![(settings.parts, command)], settings)
    }

    pub(super) fn with_commands(
        name: String,
        commands: Vec<(Parts, CommandLine)>,
        settings: Settings,
    ) -> Self {
        Self {
            name,
            has_command_per_part: false,
            commands,
            folder: ".".into(),
            settings,
            build: None,
            env: BTreeMap::new(),
            is_isolated: false,
            unreachable_input: None,
            workspaces: Arc::default(),
        }
    }

    /// mazemill itself, to be run as any other.
    pub fn mazemill(puzzle: Puzzle, like: &Settings) -> Result<Self> {
        let mut arguments = if like.is_resident {
            vec!["resident"]
        } else {
            vec!["solve", "--quiet", "--format", "csv", "{}"]
        };
        let part = match like.parts {
            Parts::One => "1",
            Parts::Two => "2",
            _ => "both",
        };
        arguments.extend(["--part", part]);
        let command = CommandLine::of(std::env::current_exe()?, arguments);
        let pattern = Some(Regex::new(r"(?m),(?:pipe|donut),(\w+)?,(\w+)?,$")?);
        let settings = Settings {
            puzzle: Some(puzzle),
            input_file: None,
            pattern,
            saved_with: Vec::new(),
            ..like.clone()
        };
        Ok(Self::new("mazemill".into(), command, settings))
    }

    /// `--saved-with` starts from the clean text too.
    pub fn wants_clean(&self) -> bool {
        self.settings.wants_clean || !self.settings.saved_with.is_empty()
    }

    /// One whose puzzle is not known takes both.
    pub fn takes(&self, puzzle: Puzzle) -> bool {
        self.settings.puzzle.is_none_or(|own| own == puzzle)
    }

    pub fn validate(&self) -> Result<()> {
        if self.settings.is_resident {
            ensure!(
                self.settings.input_file.is_none() && self.commands.len() == 1,
                "{}: a resident is one command, and reads no fixed file",
                self.name
            );
        }
        Ok(())
    }

    /// For a program whose one command has turned out to answer only this `part`.
    pub(super) fn narrow_to(&mut self, part: Part) {
        self.settings.parts = if part == Part::One { Parts::One } else { Parts::Two };
        for (parts, _) in &mut self.commands {
            *parts = self.settings.parts;
        }
        self.has_command_per_part = true;
    }

    pub(super) fn command_lines(&self) -> impl Iterator<Item = &CommandLine> {
        self.commands.iter().map(|(_, line)| line)
    }

    pub(super) fn takes_path(&self) -> bool {
        self.command_lines().any(CommandLine::takes_path)
    }

    /// Whether the user has said how it takes a maze.
    pub fn is_told_its_input(&self) -> bool {
        self.takes_path() || self.settings.input_file.is_some() || self.settings.is_resident
    }

    pub(super) fn runs_in_copy(&self) -> bool {
        self.is_isolated || self.settings.input_file.is_some()
    }

    /// Lists what a copy of its project holds.
    pub(super) fn project(&self) -> Result<Project> {
        let lines = self.command_lines().chain(&self.build);
        let mut named: Vec<_> = lines.flat_map(CommandLine::paths).collect();
        named.extend(self.env.values().map(Path::new));
        let input = self.settings.input_file.as_deref();
        Project::list(&self.folder, input, &named, &self.settings.excluded)
    }
}
