//! `mazemill compare`

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use mazemill::Parts;

use super::options::{self, Folders, Scope};
use super::program_options::{Running, prepare_to_time};
use crate::output::{console, json, names, units};
use crate::programs::{CommandLine, Program, Settings, solvers_file};
use crate::reports::bench::Report;
use crate::reports::comparison::Comparison;
use crate::status::Status;
use crate::survey::Maze;
use crate::timing::corpus::Corpus;
use crate::timing::gate::Gate;
use crate::timing::{binaries, commands, saved};

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Table,
    Markdown,
    Json,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("live").multiple(true).requires("paths").args(["commands", "solvers", "binaries"]))]
#[command(group = clap::ArgGroup::new("programs").multiple(true).args(["commands", "solvers"]))]
pub struct Args {
    /// The earlier report of `bench --save`, or else the earlier command, program or build
    old: PathBuf,

    /// The later one
    new: PathBuf,

    /// With --commands, --solvers or --binaries: files and folders of mazes
    #[arg(value_name = "PATH", requires = "live")]
    paths: Vec<PathBuf>,

    /// Run two versions of your own program here and now, in interleaved rounds. Each is written as
    /// for `check --solver`
    #[arg(long)]
    commands: bool,

    /// The same for two programs of this file, given by name. Each has its own settings, such as
    /// one command for each part
    #[arg(long, value_name = "FILE.toml")]
    solvers: Option<PathBuf>,

    /// The same for two builds of mazemill
    #[arg(long, conflicts_with = "programs")]
    binaries: bool,

    /// Fail only when a whole interval is slower by more than this
    #[arg(long, value_name = "PERCENT", default_value = "5", value_parser = options::parse_percent)]
    threshold: f64,

    /// Also fail when the verdict is "too noisy to tell"
    #[arg(long)]
    fail_if_unsure: bool,

    /// For reports: how far the machine's speed may have drifted between the two runs
    #[arg(long, value_name = "PERCENT", default_value = "25", conflicts_with = "live")]
    #[arg(value_parser = options::parse_percent)]
    drift: f64,

    /// How long to run the two versions [default: 12s or until there are enough rounds, and 36s
    /// more if the verdict is in doubt]
    #[arg(long, value_name = "TIME", value_parser = units::parse_time, requires = "live")]
    time: Option<Duration>,

    /// Run at least this many rounds, however long they take
    #[arg(
        long,
        value_name = "N",
        default_value = "1",
        hide_default_value = true,
        requires = "live"
    )]
    min_rounds: NonZeroUsize,

    /// How to print the verdicts
    #[arg(long, value_enum, default_value = "table")]
    format: Format,

    #[command(flatten)]
    scope: Scope,

    #[command(flatten)]
    folders: Folders,

    #[command(flatten)]
    running: Running,
}

/// A comparison, and whether `--strict` makes a failure of an invalid input. Without that flag, such
/// an input is named and passed over, since it says nothing about either version.
struct Outcome {
    comparison: Comparison,
    has_refused_input: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    args.folders.warn_of_folder_in_pattern(&args.paths);
    let Outcome { comparison, has_refused_input } = if args.commands || args.solvers.is_some() {
        compare_programs(args)?
    } else if args.binaries {
        compare_binaries(args)?
    } else {
        compare_reports(args)?
    };
    ensure!(
        comparison.fails() || !comparison.benchmarks.is_empty(),
        "the two have no benchmark in common"
    );
    console::print(&match args.format {
        Format::Table => comparison.document().text(),
        Format::Markdown => comparison.document().markdown(),
        Format::Json => json::document(&comparison)?,
    })?;
    if has_refused_input {
        return Ok(Status::Failure);
    }
    let status = comparison.status(args.fail_if_unsure);
    ensure!(status != Status::Unusable, "there were too few rounds for a verdict");
    Ok(status)
}

impl Args {
    fn gate(&self) -> Gate {
        Gate {
            fixed_time: self.time,
            min_rounds: self.min_rounds.get(),
            threshold: self.threshold,
            fails_if_unsure: self.fail_if_unsure,
        }
    }
}

fn compare_reports(args: &Args) -> Result<Outcome> {
    let old = Report::load(&args.old)?;
    let new = Report::load(&args.new)?;
    let comparison = saved::compare(&old, &new, args.drift, args.threshold);
    Ok(Outcome { comparison, has_refused_input: false })
}

fn compare_programs(args: &Args) -> Result<Outcome> {
    let mut old = program(args, "old", &args.old)?;
    let mut new = program(args, "new", &args.new)?;
    let walk = args.folders.walk(args.scope.solver()?)?;
    let corpus = Corpus::load(&args.paths, &walk.with_batch(|batch| batch.with_facts(true)))?;
    let mazes: Vec<Maze> = corpus.mazes().cloned().collect();
    prepare_to_time(&mut old, &mazes, &walk).context("the old program cannot start")?;
    // A new program that has gone wrong would mislead the guess at its puzzle.
    new.settings.puzzle = new.settings.puzzle.or(old.settings.puzzle);
    prepare_to_time(&mut new, &mazes, &walk).context("the new program cannot start")?;
    let comparison = commands::compare(&old, &new, &corpus, args.gate())?;
    Ok(Outcome { comparison, has_refused_input: walk.is_strict && corpus.any_invalid })
}

/// The old or the new program. Its `argument` is a command, or a name in the file of `--solvers`.
fn program(args: &Args, side: &str, argument: &Path) -> Result<Program> {
    let text = argument.to_string_lossy();
    let settings = args.running.settings(&args.scope, true);
    let name = format!("the {side} program");
    let program = match &args.solvers {
        Some(file) => {
            let mut program = listed_program(file, &text, &settings)?;
            program.name = name;
            program
        }
        None => {
            let command =
                CommandLine::parse(&text).with_context(|| format!("the {side} command"))?;
            Program::new(name, command, settings)
        }
    };
    program.validate()?;
    Ok(program)
}

fn listed_program(file: &Path, name: &str, defaults: &Settings) -> Result<Program> {
    let programs = solvers_file::read(file, defaults)?;
    let named: Vec<&Program> = programs.iter().filter(|program| program.name == name).collect();
    let file = names::path(file);
    match named[..] {
        [program] => Ok(program.clone()),
        [] => {
            let known: Vec<&str> = programs.iter().map(|program| program.name.as_str()).collect();
            bail!("{file} has no program named {name:?}; it has {}", known.join(", "))
        }
        _ => bail!("{file} has several programs named {name:?}; --puzzle or --part may pick one"),
    }
}

fn compare_binaries(args: &Args) -> Result<Outcome> {
    ensure!(
        args.scope.parts() == Parts::Both,
        "builds of mazemill are timed on both parts; --part goes with --commands"
    );
    let walk = args.folders.walk(args.scope.solver()?)?;
    let mut paths = args.paths.clone();
    let mut has_refused_input = false;
    // An earlier build may not know these options, so it gets the mazes that they leave.
    let is_narrowed = !args.folders.exclude.is_empty()
        || args.scope.puzzle().is_some()
        || walk.is_strict
        || walk.is_verbose;
    if is_narrowed {
        let corpus = Corpus::load(&args.paths, &walk)?;
        paths = corpus.mazes().map(|maze| maze.path.clone()).collect();
        has_refused_input = walk.is_strict && corpus.any_invalid;
    }
    ensure!(!paths.is_empty(), "found no mazes to time");
    let comparison = binaries::compare(&args.old, &args.new, &paths, args.gate())?;
    Ok(Outcome { comparison, has_refused_input })
}
