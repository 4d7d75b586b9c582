//! `mazemill compare`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use mazemill::Parts;

use super::options::{self, Folders, Scope};
use super::program_options::{Running, settle_puzzle};
use crate::output::{console, json, units};
use crate::programs::{CommandLine, Program};
use crate::reports::bench::Report;
use crate::reports::comparison::Comparison;
use crate::status::Status;
use crate::timing::binaries::Builds;
use crate::timing::commands;
use crate::timing::corpus::Corpus;
use crate::timing::verdict::{self, Gate};

const TIME: Duration = Duration::from_secs(12);
const OVERTIME: Duration = Duration::from_secs(36);

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Table,
    Markdown,
    Json,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("live").args(["commands", "binaries"]).requires("paths"))]
#[command(group = clap::ArgGroup::new("programs").args(["commands"]))]
pub struct Args {
    /// The earlier report of `bench --save`, or else the earlier command or build
    old: PathBuf,

    /// The later one
    new: PathBuf,

    /// With --commands or --binaries: files and folders of mazes
    #[arg(value_name = "PATH", requires = "live")]
    paths: Vec<PathBuf>,

    /// Run two versions of your own program here and now, in interleaved rounds. Each is written as
    /// for `check --solver`
    #[arg(long)]
    commands: bool,

    /// The same for two builds of mazemill
    #[arg(long)]
    binaries: bool,

    /// Fail only when a whole interval is slower by more than this
    #[arg(long, value_name = "PERCENT", default_value = "5", value_parser = options::parse_percent)]
    threshold: f64,

    /// For reports: how far the machine's speed may have drifted between the two runs
    #[arg(long, value_name = "PERCENT", default_value = "25", value_parser = options::parse_percent, conflicts_with = "live")]
    drift: f64,

    /// With --commands or --binaries: how long to run [default: 12s, and 36s more if a slowdown is
    /// still in doubt]
    #[arg(long, value_name = "TIME", value_parser = units::parse_time, requires = "live")]
    time: Option<Duration>,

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

impl Args {
    fn gate(&self) -> Gate {
        let overtime = self.time.is_none().then_some(OVERTIME);
        Gate { time: self.time.unwrap_or(TIME), overtime, threshold: self.threshold }
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let (comparison, any_invalid) = if args.commands {
        compare_commands(args)?
    } else if args.binaries {
        compare_binaries(args)?
    } else {
        (
            verdict::of_reports(
                &Report::load(&args.old)?,
                &Report::load(&args.new)?,
                args.drift,
                args.threshold,
            ),
            false,
        )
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
    Ok(Status::failure_if(comparison.fails() || any_invalid))
}

/// An invalid input is named and passed over, since it says nothing of either version. The flag
/// tells whether `--strict` makes a failure of one.
fn compare_commands(args: &Args) -> Result<(Comparison, bool)> {
    let program = |name: &str, text: &PathBuf| {
        let command = CommandLine::parse(&text.to_string_lossy())
            .with_context(|| format!("the {name} command"))?;
        anyhow::Ok(Program::new(
            format!("the {name} program"),
            command,
            args.running.settings(&args.scope, true),
        ))
    };
    let (mut old, new) = (program("old", &args.old)?, program("new", &args.new)?);
    let walk = args.folders.walk(args.scope.solver()?)?;
    let corpus = Corpus::load(&args.paths, &walk)?;
    settle_puzzle(&mut old, &corpus.mazes, &walk)?;
    Ok((
        commands::compare([&old, &new], &corpus, args.gate())?,
        walk.is_strict && corpus.any_invalid,
    ))
}

fn compare_binaries(args: &Args) -> Result<(Comparison, bool)> {
    ensure!(
        args.scope.parts() == Parts::Both,
        "builds of mazemill are timed on both parts; --part goes with --commands"
    );
    let walk = args.folders.walk(args.scope.solver()?)?;
    // An earlier build may not know these options, so it gets the mazes that they leave.
    let is_narrowed = !args.folders.exclude.is_empty()
        || args.scope.puzzle().is_some()
        || walk.is_strict
        || walk.is_verbose;
    let corpus = is_narrowed.then(|| Corpus::load(&args.paths, &walk)).transpose()?;
    let paths: Vec<PathBuf> = corpus.as_ref().map_or_else(
        || args.paths.clone(),
        |corpus| corpus.mazes.iter().map(|maze| maze.path.clone()).collect(),
    );
    ensure!(!paths.is_empty(), "found no mazes to time");
    let comparison =
        Builds { binaries: [&args.old, &args.new], paths: &paths }.compare(args.gate())?;
    Ok((comparison, walk.is_strict && corpus.is_some_and(|corpus| corpus.any_invalid)))
}
