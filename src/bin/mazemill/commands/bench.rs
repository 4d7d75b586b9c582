//! `mazemill bench`

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use mazemill::Parts;

use super::options::{self, Folders, Scope};
use super::program_options::{Choice, Running, settle_puzzle};
use crate::files::{self, OutputFile};
use crate::output::{console, json, names, units};
use crate::reports::bench::{Report, summary, trackers};
use crate::reports::check;
use crate::status::Status;
use crate::timing::corpus::Corpus;
use crate::timing::{own, ranking};

/// For each puzzle, unless `--time` says otherwise.
const OWN_TIME: Duration = Duration::from_secs(1);
const RANKING_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Tables for a terminal
    Table,
    /// Tables for a pull request or a job summary
    Markdown,
    /// The whole report, as --save writes it
    Json,
    /// github-action-benchmark's customSmallerIsBetter
    #[value(aliases = ["github-action-benchmark", "customSmallerIsBetter"])]
    Github,
    /// The Bencher Metric Format
    Bencher,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("programs").multiple(true))]
pub struct Args {
    /// Files and folders of mazes
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// How to print the report
    #[arg(long, value_enum, default_value = "table")]
    format: Format,

    /// Also save it with its raw samples, for `compare`
    #[arg(long, value_name = "FILE.json")]
    save: Option<PathBuf>,

    /// Also write it as one page with charts
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// A label for the report, such as a commit
    #[arg(long, value_name = "TEXT")]
    label: Option<String>,

    /// How long to time each puzzle; the batch gets twice that [default: 1s, and 10s for a ranking]
    #[arg(long, value_name = "TIME", value_parser = units::parse_time)]
    time: Option<Duration>,

    /// Time only the solver in memory
    #[arg(long)]
    no_batch: bool,

    #[command(flatten)]
    scope: Scope,

    #[command(flatten)]
    folders: Folders,

    #[command(flatten)]
    choice: Choice,

    #[command(flatten)]
    running: Running,
}

pub fn run(args: &Args) -> Result<Status> {
    let (solver, parts) = (args.scope.solver()?, args.scope.parts());
    let mut programs = args.choice.programs(&args.running.settings(&args.scope, true))?;
    ensure!(
        parts == Parts::Both || !programs.is_empty(),
        "mazemill's own report times both parts; --part goes with --solver"
    );
    let files =
        [files::open_if_asked(args.save.as_deref())?, files::open_if_asked(args.html.as_deref())?];
    let walk = args.folders.walk(solver.clone())?;
    let corpus = Corpus::load(&args.paths, &walk)?;
    let wrong = corpus.verify(&args.paths, &args.folders.walk(options::solver()?)?, parts)?;
    if !wrong.is_empty() || corpus.mazes.is_empty() {
        console::note(&format!(
            "{}nothing was timed, since the answers could not be verified",
            check::failures(&wrong)
        ));
        return Ok(Status::Failure);
    }
    // A process starts afresh for each maze, and so learns none.
    if programs.first().is_none_or(|program| program.settings.is_resident) {
        corpus.warn_if_few();
    }

    let report = if programs.is_empty() {
        let cpus = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let plan = own::Plan {
            time: args.time.unwrap_or(OWN_TIME),
            threads: args.folders.threads.unwrap_or_else(cpus),
            has_batch: !args.no_batch,
        };
        own::measure(&corpus, &solver, &walk.batch, &plan)?
    } else {
        programs.iter_mut().try_for_each(|program| settle_puzzle(program, &corpus.mazes, &walk))?;
        ranking::rank(
            &programs,
            &corpus,
            (parts, solver.backend()),
            args.time.unwrap_or(RANKING_TIME),
        )?
    };
    let report = Report { label: args.label.as_deref().map(names::text), ..report };
    publish(&report, args.format, files)?;
    Ok(Status::failure_if(
        corpus.any_invalid || report.ranking.iter().any(|program| program.wrong > 0),
    ))
}

fn publish(
    report: &Report,
    format: Format,
    [json_file, html_file]: [Option<OutputFile>; 2],
) -> Result<()> {
    let document = summary::document(report);
    // All three are tried, so that one full disk does not lose the figures altogether.
    let printed = console::print(&match format {
        Format::Table => document.text(),
        Format::Markdown => document.markdown(),
        Format::Json => json::document(report)?,
        Format::Github => json::document(&trackers::github(report))?,
        Format::Bencher => json::document(&trackers::bencher(report))?,
    });
    let saved = json_file.map_or(Ok(()), |file| file.finish(json::document(report)?.as_bytes()));
    let drawn = html_file
        .map_or(Ok(()), |file| file.finish(document.html("mazemill benchmark").as_bytes()));
    // The table has these in it, and any other format may go where nobody reads it.
    if !matches!(format, Format::Table) {
        report
            .ranking
            .iter()
            .flat_map(|program| program.warnings())
            .chain(report.drift_warning())
            .for_each(|text| console::warning(&text));
    }
    printed.and(saved).and(drawn)
}
