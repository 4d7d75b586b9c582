//! The options with which `check`, `bench` and `compare` run other programs.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use mazemill::batch::Exclusions;
use mazemill::{Puzzle, Solver};
use regex_lite::Regex;

use super::options::Scope;
use crate::output::{names, units};
use crate::programs::saving::Saving;
use crate::programs::{
    self, CannotRun, CommandLine, Probe, Program, Settings, Stage, solvers_file,
};
use crate::survey::{Maze, Walk};

/// How many mazes of each puzzle a program is tried on at most, while it is prepared.
const PROBES: usize = 5;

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
    /// The fixed path that the program reads. It then runs in a temporary copy of its project
    /// [default: found by trying]
    #[arg(long, value_name = "PATH", requires = "programs")]
    input_file: Option<PathBuf>,

    /// For a program that relies on how its author saved the input: save every maze so
    #[arg(long, value_name = "WAY", value_enum, value_delimiter = ',', requires = "programs")]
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
            are_parts_stated: scope.are_parts_stated(),
            input_file: self.input_file.clone(),
            excluded: Exclusions::default(),
            pattern: self.pattern.clone(),
            timeout: self.timeout,
            wants_clean,
            saved_with: self.saved_with.clone(),
            is_resident: self.resident,
        }
    }
}

impl Choice {
    pub fn has_solvers_file(&self) -> bool {
        self.solvers.is_some()
    }

    /// None if neither option was given.
    pub fn programs(&self, settings: &Settings) -> Result<Vec<Program>> {
        ensure!(self.name.len() <= self.solver.len(), "there are more of --name than of --solver");
        let mut listed = match &self.solvers {
            Some(path) => solvers_file::read(path, settings)?,
            None => Vec::new(),
        };
        for (index, command) in self.solver.iter().enumerate() {
            let name = self.name.get(index).cloned().unwrap_or_else(|| command.name());
            listed.push(Program::new(name, command.clone(), settings.clone()));
        }
        let mut programs = Vec::new();
        for mut program in listed {
            program.validate()?;
            program.name = free_name(&program, &programs);
            programs.push(program);
        }
        Ok(programs)
    }
}

/// The name of `program`, with a number if need be. Results are told apart by name and puzzle, and
/// mazemill itself takes part in a ranking.
fn free_name(program: &Program, earlier: &[Program]) -> String {
    let shares_puzzle = |other: &Program| other.settings.puzzle.is_none_or(|it| program.takes(it));
    let is_taken = |name: &str| {
        name == "mazemill" || earlier.iter().any(|other| other.name == name && shares_puzzle(other))
    };
    let mut name = program.name.clone();
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{} ({number})", program.name);
    }
    name
}

/// [`programs::prepare`] for a job on `mazes`, some of which serve as its probes.
pub fn prepare(program: &mut Program, mazes: &[Maze], walk: &Walk) -> Result<Option<CannotRun>> {
    prepare_with_probes(program, &probes_among(mazes, program, walk)?, mazes, walk)
}

/// The same, with `probes` that the caller has chosen.
pub fn prepare_with_probes(
    program: &mut Program,
    probes: &[Probe],
    mazes: &[Maze],
    walk: &Walk,
) -> Result<Option<CannotRun>> {
    program.settings.excluded = walk.excluded.clone();
    if probes.is_empty() {
        return Ok(None);
    }
    let given: Vec<&Path> = mazes.iter().map(|maze| maze.path.as_path()).collect();
    programs::prepare(program, probes, &given)
}

pub fn probes_among(mazes: &[Maze], program: &Program, walk: &Walk) -> Result<Vec<Probe>> {
    let mut solver = Solver::new().with_parts(program.settings.parts);
    let mut probes = Vec::new();
    for puzzle in [Puzzle::Pipe, Puzzle::Donut] {
        for maze in choose_probes(mazes, puzzle) {
            let saved =
                walk.batch.read(&maze.path).with_context(|| names::path(&maze.path).to_string())?;
            probes
                .push(Probe { text: solver.clean_text(&saved)?, solution: maze.solution.clone() });
        }
    }
    Ok(probes)
}

/// [`prepare`] for `bench` and `compare`, where it is an error if the program cannot be built or
/// started. One that starts and then crashes is left to fail on its mazes.
pub fn prepare_to_time(program: &mut Program, mazes: &[Maze], walk: &Walk) -> Result<()> {
    match prepare(program, mazes, walk)? {
        Some(cannot_run) if cannot_run.stage != Stage::Run => Err(cannot_run.into()),
        _ => Ok(()),
    }
}

/// Spread over all the mazes of `puzzle`. Fair ones come first, since a right program may fail on a
/// maze that the statement rules out.
fn choose_probes(mazes: &[Maze], puzzle: Puzzle) -> Vec<&Maze> {
    let is_fair = |maze: &&Maze| {
        maze.solution.part2.is_some() && maze.facts.as_ref().is_none_or(|facts| facts.is_fair())
    };
    let of_puzzle = mazes.iter().filter(|maze| maze.solution.puzzle == puzzle);
    let (fair, unfair): (Vec<&Maze>, Vec<&Maze>) = of_puzzle.partition(is_fair);
    let step = fair.len().div_ceil(PROBES).max(1);
    fair.into_iter().step_by(step).chain(unfair).take(PROBES).collect()
}
