//! `mazemill compare`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::options;
use crate::output::{console, json};
use crate::status::Status;
use crate::timing::comparison::Comparison;
use crate::timing::duel::Duel;
use crate::timing::report::Report;

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Table,
    Markdown,
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    /// The earlier report of `bench --save`, or with --binaries the earlier build
    old: PathBuf,

    /// The later report or build
    new: PathBuf,

    /// With --binaries: files and folders of mazes
    #[arg(value_name = "PATH", requires = "binaries")]
    paths: Vec<PathBuf>,

    /// Run two builds of mazemill here and now, in interleaved rounds
    #[arg(long, requires = "paths")]
    binaries: bool,

    /// Fail only when a whole interval is slower by more than this
    #[arg(long, value_name = "PERCENT", default_value = "5", value_parser = options::parse_percent)]
    threshold: f64,

    /// For reports: how far the machine's speed may have drifted between the two runs
    #[arg(long, value_name = "PERCENT", default_value = "25", value_parser = options::parse_percent, conflicts_with = "binaries")]
    drift: f64,

    /// With --binaries: how long to run
    #[arg(long, value_name = "TIME", default_value = "12s", value_parser = options::parse_time, requires = "binaries")]
    time: Duration,

    /// How to print the verdicts
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
}

pub fn run(args: &Args) -> Result<Status> {
    let comparison = if args.binaries {
        Duel { binaries: [&args.old, &args.new], paths: &args.paths }
            .compare(args.time, args.threshold)?
    } else {
        Comparison::of_reports(
            &Report::load(&args.old)?,
            &Report::load(&args.new)?,
            args.drift,
            args.threshold,
        )
    };
    ensure!(
        comparison.fails() || !comparison.benchmarks.is_empty(),
        "the two have no benchmark in common"
    );
    console::print(&match args.format {
        Format::Table => comparison.text(),
        Format::Markdown => comparison.markdown(),
        Format::Json => json::document(&comparison)?,
    })?;
    Ok(Status::failure_if(comparison.fails()))
}
