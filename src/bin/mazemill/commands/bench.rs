//! `mazemill bench`

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use mazemill::{Backend, Parts};

use super::options::{self, Folders, Scope};
use super::program_options::{Choice, Running, prepare_to_time};
use crate::files::{self, OutputFile};
use crate::output::{console, json, names, units};
use crate::programs::Program;
use crate::reports::bench::{Report, trackers};
use crate::reports::check;
use crate::status::Status;
use crate::survey::{Maze, Walk};
use crate::timing::corpus::Corpus;
use crate::timing::ranking::{self, Entry};
use crate::timing::{own, standings};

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

    /// The report's title, such as a commit or the name of a contest
    #[arg(long, value_name = "TEXT")]
    label: Option<String>,

    /// How long to time each puzzle; the batch gets twice that [default: 1s; for a ranking 10s,
    /// or until there are enough rounds]
    #[arg(long, value_name = "TIME", value_parser = units::parse_time)]
    time: Option<Duration>,

    /// Run at least this many rounds, however long they take
    #[arg(long, value_name = "N", default_value = "1", hide_default_value = true)]
    min_rounds: NonZeroUsize,

    /// Leave mazemill itself out of a ranking
    #[arg(long, requires = "programs")]
    no_mazemill: bool,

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
    let solver = args.scope.solver()?;
    let parts = args.scope.parts();
    let programs = args.choice.programs(&args.running.settings(&args.scope, true))?;
    let is_ranking = !programs.is_empty();
    ensure!(
        parts == Parts::Both || is_ranking,
        "mazemill's own report times both parts; --part goes with --solver"
    );
    // These are opened first, so that a bad path does not cost a whole run.
    let json_file = files::open_if_asked(args.save.as_deref())?;
    let html_file = files::open_if_asked(args.html.as_deref())?;

    args.folders.warn_of_folder_in_pattern(&args.paths);
    let walk = args.folders.walk(solver.clone())?;
    let corpus = Corpus::load(&args.paths, &walk.with_batch(|batch| batch.with_facts(is_ranking)))?;
    let wrong = corpus.verify(&args.paths, &args.folders.walk(options::solver()?)?, parts)?;
    if !wrong.is_empty() || corpus.puzzles.is_empty() {
        let failures = check::failures(&wrong);
        console::note(&format!(
            "{failures}nothing was timed, since the answers could not be verified"
        ));
        return Ok(Status::Failure);
    }
    // A process starts afresh for each maze, and so learns none.
    if programs.iter().all(|program| program.settings.is_resident) {
        corpus.warn_if_few();
    }

    let mut report = if is_ranking {
        let entries = prepare(programs, &corpus, &walk);
        ranking::rank(&entries, &corpus, &args.ranking_plan(solver.backend()))?
    } else {
        own::measure(&corpus, &solver, &walk.batch, &args.own_plan())?
    };
    report.label = args.label.as_deref().map(names::text);
    publish(&report, args.format, json_file, html_file)?;
    let any_failed = report.ranking.iter().any(|program| !program.has_passed());
    Ok(Status::failure_if(corpus.any_invalid || any_failed))
}

impl Args {
    fn own_plan(&self) -> own::Plan {
        let cpus = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        own::Plan {
            time: self.time.unwrap_or(OWN_TIME),
            min_rounds: self.min_rounds.get(),
            threads: self.folders.threads.unwrap_or(cpus),
            has_batch: !self.no_batch,
        }
    }

    fn ranking_plan(&self, backend: Backend) -> ranking::Plan {
        let mut min_rounds = self.min_rounds.get();
        if self.time.is_none() {
            min_rounds = min_rounds.max(standings::fewest_rounds());
        }
        ranking::Plan {
            time: self.time.unwrap_or(RANKING_TIME),
            min_rounds,
            parts: self.scope.parts(),
            backend,
            has_mazemill: !self.no_mazemill,
        }
    }
}

/// Gets each program ready to run. Whatever keeps one from starting does not stop the others.
fn prepare(programs: Vec<Program>, corpus: &Corpus, walk: &Walk) -> Vec<Entry> {
    let mazes: Vec<Maze> = corpus.mazes().cloned().collect();
    let mut entries = Vec::new();
    for mut program in programs {
        let start_error = prepare_to_time(&mut program, &mazes, walk).err();
        entries.push(Entry { program, start_error });
    }
    entries
}

fn publish(
    report: &Report,
    format: Format,
    json_file: Option<OutputFile>,
    html_file: Option<OutputFile>,
) -> Result<()> {
    let document = report.document();
    let json = json::document(report)?;
    // All three are tried, so that one full disk does not lose the figures altogether.
    let printed = console::print(&match format {
        Format::Table => document.text(),
        Format::Markdown => document.markdown(),
        Format::Json => json.clone(),
        Format::Github => json::document(&trackers::github(report))?,
        Format::Bencher => json::document(&trackers::bencher(report))?,
    });
    let saved = json_file.map_or(Ok(()), |file| file.finish(json.as_bytes()));
    let drawn = html_file.map_or(Ok(()), |file| file.finish(document.html().as_bytes()));

    // The table includes these, and any other format may go where nobody reads it.
    if !matches!(format, Format::Table) {
        for advice in document.advice() {
            console::warning(advice);
        }
        if let Some(warning) = report.drift_warning() {
            console::warning(&warning);
        }
    }
    printed.and(saved).and(drawn)
}
