//! The options with which `check`, `bench` and `compare` run other programs.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;
use regex_lite::Regex;

use super::options::Scope;
use crate::check::judge::Judge;
use crate::output::{console, names, units};
use crate::programs::saving::Saving;
use crate::programs::{CommandLine, Program, Settings, list};
use crate::survey::{Maze, Walk};

#[derive(Args)]
#[command(next_help_heading = "Other programs")]
pub struct Choice {
    /// A program to run on every maze; may be repeated. {} stands for the path, and without it the
    /// maze goes to standard input. No shell is used
    #[arg(long, value_name = "CMD", value_parser = CommandLine::parse, group = "programs")]
    solver: Vec<CommandLine>,

    /// A name for each --solver, in their order
    #[arg(long, value_name = "NAME", requires = "solver")]
    name: Vec<String>,

    /// A file that lists programs, each with its own settings
    #[arg(long, value_name = "FILE.toml", group = "programs")]
    solvers: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Other programs")]
pub struct Running {
    /// The fixed path that the program reads. It runs in a private copy of the current folder, so
    /// your own file is never written
    #[arg(long, value_name = "PATH", requires = "programs")]
    input_file: Option<PathBuf>,

    /// For a program that relies on how its author saved the input: save every maze so
    #[arg(long, value_name = "HABIT", value_enum, value_delimiter = ',', requires = "programs")]
    saved_with: Vec<Saving>,

    /// A regular expression whose groups are the program's answers
    #[arg(long, value_name = "REGEX", value_parser = Regex::new, requires = "programs")]
    pattern: Option<Regex>,

    /// End the program and its children after this long; seconds, or a time such as 500ms
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = units::parse_time)]
    timeout: Duration,

    /// The program starts once, reads paths from standard input and times itself
    #[arg(long, requires = "programs", conflicts_with_all = ["input_file", "pattern"])]
    resident: bool,
}

impl Running {
    pub fn settings(&self, scope: &Scope, wants_clean: bool) -> Settings {
        Settings {
            puzzle: scope.puzzle(),
            parts: scope.parts(),
            input_file: self.input_file.clone(),
            pattern: self.pattern.clone(),
            timeout: self.timeout,
            wants_clean,
            habits: self.saved_with.clone(),
            saved_with: self.saved_with.clone(),
            is_resident: self.resident,
        }
    }
}

impl Choice {
    /// None if neither option was given.
    pub fn programs(&self, settings: &Settings) -> Result<Vec<Program>> {
        ensure!(self.name.len() <= self.solver.len(), "there are more of --name than of --solver");
        let mut programs =
            self.solvers.as_deref().map_or(Ok(Vec::new()), |path| list::read(path, settings))?;
        for (index, command) in self.solver.iter().enumerate() {
            let name = self.name.get(index).cloned().unwrap_or_else(|| command.name());
            programs.push(Program::new(name, command.clone(), settings.clone()));
        }
        // Results are told apart by name and puzzle, and mazemill takes part in a ranking.
        let mut taken = vec![(String::from("mazemill"), None)];
        for program in &mut programs {
            program.validate()?;
            let puzzle = program.settings.puzzle;
            let is_free = |name: &String| {
                !taken.iter().any(|(other, its)| {
                    other == name && its.zip(puzzle).is_none_or(|(a, b)| a == b)
                })
            };
            let numbered = (2..).map(|number: u32| format!("{} ({number})", program.name));
            program.name = [program.name.clone()]
                .into_iter()
                .chain(numbered)
                .find(is_free)
                .unwrap_or_default();
            taken.push((program.name.clone(), puzzle));
        }
        Ok(programs)
    }
}

/// Works out which puzzle `program` is for, unless that is known, and says so.
pub fn settle_puzzle(program: &mut Program, mazes: &[Maze], walk: &Walk) -> Result<()> {
    if program.settings.puzzle.is_none()
        && let Some(puzzle) = (Judge { program, walk, threads: None }).guess_puzzle(mazes)?
    {
        program.settings.puzzle = Some(puzzle);
        let others = units::count(
            mazes.iter().filter(|maze| maze.solution.puzzle != puzzle).count(),
            "other maze",
        );
        console::note(&format!(
            "{} seems to solve the {puzzle} puzzle, so it is spared {others}; --puzzle settles that",
            names::text(&program.name)
        ));
    }
    Ok(())
}
