//! `mazemill solve`

use std::io::{self, BufWriter, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use mazemill::batch::{Entry, Outcome};

use super::options::{Folders, Scope};
use super::path_list::PathList;
use crate::output::progress::Progress;
use crate::output::results::{self, Results, Row};
use crate::output::{console, diagnostic, units};
use crate::status::Status;
use crate::survey::{Skipped, Walk};

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Table,
    Csv,
    Jsonl,
}

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders, or - for standard input [default: -]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// How to write the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    scope: Scope,

    #[command(flatten)]
    folders: Folders,

    /// Add each maze's size, traits and more
    #[arg(long)]
    details: bool,

    /// Also solve the paths listed in this file, one on each line; - for standard input
    #[arg(long, value_name = "FILE")]
    files_from: Option<PathBuf>,

    /// The list separates its paths with NUL, as `find -print0` does
    #[arg(short = '0', long, requires = "files_from")]
    null: bool,

    /// Solve only share I of N, counted from 1; a hash of its path assigns each file
    #[arg(long, value_name = "I/N", value_parser = parse_shard)]
    shard: Option<(u64, NonZeroU64)>,

    /// Leave out the progress bar, warnings and the summary
    #[arg(short, long)]
    quiet: bool,
}

fn parse_shard(text: &str) -> Result<(u64, NonZeroU64)> {
    let (index, count) = text.split_once('/').context("write it like 2/8")?;
    let (index, count): (u64, NonZeroU64) = (index.parse()?, count.parse()?);
    ensure!((1..=count.get()).contains(&index), "shards count from 1 to {count}");
    Ok((index - 1, count))
}

pub fn run(mut args: Args) -> Result<Status> {
    let began = Instant::now();
    let walk = args.folders.walk(args.scope.solver()?)?;
    let mut batch = walk.batch.clone().with_facts(args.details);
    if let Some((index, count)) = args.shard {
        batch = batch.with_shard(index, count);
    }
    let paths =
        PathList::new(std::mem::take(&mut args.paths), args.files_from.as_deref(), args.null)?;
    let (counter, to_count) = (batch.clone(), paths.clone());
    let progress = Progress::new(!args.quiet, move || counter.walk(to_count.iter()).count());

    let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let results = match args.format {
        Format::Table => Results::Table(out),
        Format::Csv => Results::Csv(results::csv_writer(out).into()),
        Format::Jsonl => Results::Jsonl(out),
    };
    let mut printer = Printer { args: &args, walk: &walk, results, tally: Tally::default() };
    let written = batch.run(paths.iter(), |entries| {
        progress.advance(entries.len());
        progress.suspend(|| printer.print(&entries))
    });
    drop(progress);

    let tally = printer.tally;
    if written.is_ok() {
        ensure!(tally.solved + tally.failed > 0 || tally.elsewhere > 0, tally.skipped.no_mazes());
        if !args.quiet {
            console::note(&tally.summary(began.elapsed()));
        }
    }
    console::unless_closed(written)?;
    Ok(Status::failure_if(tally.failed > 0))
}

struct Printer<'a, W: Write> {
    args: &'a Args,
    walk: &'a Walk,
    results: Results<W>,
    tally: Tally,
}

impl<W: Write> Printer<'_, W> {
    fn print(&mut self, entries: &[Entry]) -> io::Result<()> {
        for Entry { path, outcome, facts, .. } in entries {
            let result = match outcome {
                Outcome::Solved(solution) => Ok(solution),
                Outcome::Failed(error) => Err(error),
                Outcome::Skipped(error) if self.walk.is_strict => Err(error),
                Outcome::Skipped(reason) => {
                    self.tally.skipped.add(path, reason, self.walk.is_verbose);
                    continue;
                }
                _ => {
                    self.tally.elsewhere += 1;
                    continue;
                }
            };
            self.print_row(&Row {
                path,
                result,
                parts: self.args.scope.parts(),
                facts: facts.as_deref(),
            })?;
        }
        self.results.flush()
    }

    fn print_row(&mut self, row: &Row<'_>) -> io::Result<()> {
        if self.tally.solved + self.tally.failed == 0 {
            self.results.write_header(self.args.details)?;
        }
        self.tally.solved += usize::from(row.result.is_ok());
        self.tally.failed += usize::from(row.result.is_err());
        self.results.write(row, self.args.details)?;

        let notes = match row.result {
            Err(error) => vec![diagnostic::error(row.path, error)],
            Ok(_) if self.args.quiet => Vec::new(),
            Ok(solution) => solution
                .warnings
                .iter()
                .map(|warning| diagnostic::warning(row.path, warning))
                .collect(),
        };
        if !notes.is_empty() {
            // On a terminal, the note then follows its row.
            self.results.flush()?;
            console::note(&notes.join("\n"));
        }
        Ok(())
    }
}

#[derive(Default)]
struct Tally {
    solved: usize,
    failed: usize,
    skipped: Skipped,
    elsewhere: usize,
}

impl Tally {
    fn summary(&self, time: Duration) -> String {
        let mut text = format!("{} solved", units::count(self.solved, "maze"));
        for (count, what) in [
            (self.failed, "failed"),
            (self.skipped.count, "skipped"),
            (self.elsewhere, "in other shards"),
        ] {
            if count > 0 {
                text += &format!(", {} {what}", units::whole(count as f64));
            }
        }
        let rate = units::whole(self.solved as f64 / time.as_secs_f64());
        format!("{text} in {} ({rate} mazes/s){}", units::duration(time), self.skipped.remarks())
    }
}
