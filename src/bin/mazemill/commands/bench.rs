//! `mazemill bench`

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::check;
use crate::options::{self, Resources};
use crate::output::{console, file, json};
use crate::status::Status;
use crate::timing::corpus::Corpus;
use crate::timing::measure::{Plan, measure};
use crate::timing::{exchange, page, summary};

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

    /// How long to time each puzzle; the batch gets twice that
    #[arg(long, value_name = "TIME", default_value = "1s", value_parser = options::parse_time)]
    time: Duration,

    /// Time only the solver in memory
    #[arg(long)]
    no_batch: bool,

    #[command(flatten)]
    resources: Resources,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut solver = options::solver()?;
    let (json_file, html_file) =
        (file::open_if_asked(args.save.as_deref())?, file::open_if_asked(args.html.as_deref())?);
    let batch = args.resources.batch(solver.clone());
    let corpus = Corpus::load(&args.paths, &batch)?;
    let wrong = corpus.verify(&args.paths, &solver, &args.resources)?;
    if !wrong.is_empty() || corpus.mazes.is_empty() && corpus.any_invalid {
        console::note(&format!(
            "{}nothing was timed, since the answers could not be verified",
            check::failures(&wrong)
        ));
        return Ok(Status::Failure);
    }
    ensure!(!corpus.mazes.is_empty(), "found no mazes to time");
    corpus.warn_if_few();

    let cpus = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let plan = Plan {
        time: args.time,
        threads: args.resources.threads.unwrap_or_else(cpus),
        has_batch: !args.no_batch,
    };
    let report = measure(&corpus, &mut solver, &batch, &plan)?;

    // All three are tried, so that one full disk does not lose the figures altogether.
    let printed = console::print(&match args.format {
        Format::Table => summary::text(&report),
        Format::Markdown => summary::markdown(&report),
        Format::Json => json::document(&report)?,
        Format::Github => json::document(&exchange::github(&report))?,
        Format::Bencher => json::document(&exchange::bencher(&report))?,
    });
    let saved = json_file.map_or(Ok(()), |file| file.finish(json::document(&report)?.as_bytes()));
    let drawn = html_file.map_or(Ok(()), |file| file.finish(page::render(&report)?.as_bytes()));
    printed.and(saved).and(drawn)?;
    Ok(Status::failure_if(corpus.any_invalid))
}
