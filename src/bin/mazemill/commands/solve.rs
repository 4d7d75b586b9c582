//! `mazemill solve`

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use mazemill::batch::{self, Entry, Outcome};

use super::path_list::PathList;
use crate::options::{self, Resources, Scope};
use crate::output::progress::Progress;
use crate::output::results::{Format, Row};
use crate::output::{console, diagnostic, units};
use crate::status::Status;

#[derive(clap::Args, Default, PartialEq)]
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
    resources: Resources,

    /// Make an error of each file in a folder that is not a maze
    #[arg(long)]
    strict: bool,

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

impl Args {
    /// `None` unless `words` are `solve` and some paths.
    pub fn without_options(words: &[OsString]) -> Option<Self> {
        let (command, paths) = words.split_first()?;
        let is_path =
            |word: &OsString| word.as_encoded_bytes().first().is_some_and(|&first| first != b'-');
        (command == "solve" && paths.iter().all(is_path))
            .then(|| Self { paths: paths.iter().map(PathBuf::from).collect(), ..Self::default() })
    }
}

fn parse_shard(text: &str) -> Result<(u64, NonZeroU64)> {
    let (index, count) = text.split_once('/').context("write it like 2/8")?;
    let (index, count): (u64, NonZeroU64) = (index.parse()?, count.parse()?);
    ensure!((1..=count.get()).contains(&index), "shards count from 1 to {count}");
    Ok((index - 1, count))
}

pub fn run(mut args: Args) -> Result<Status> {
    let began = Instant::now();
    let solver = options::solver()?.with_puzzle(args.scope.puzzle()).with_parts(args.scope.parts());
    let mut batch = args.resources.batch(solver);
    if let Some((index, count)) = args.shard {
        batch = batch.with_shard(index, count);
    }
    let paths =
        PathList::new(std::mem::take(&mut args.paths), args.files_from.as_deref(), args.null)?;
    let to_count = paths.clone();
    let mut progress = Progress::new(!args.quiet, move || batch::files(to_count.iter()).count());

    let mut printer = Printer {
        args: &args,
        out: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
        tally: Tally::default(),
    };
    let written = batch.run(paths.iter(), |entries| {
        progress.advance(entries.len());
        progress.suspend(|| printer.print(&entries))
    });
    drop(progress);

    let tally = printer.tally;
    if written.is_ok() {
        if tally.solved + tally.failed == 0 && (args.shard.is_none() || tally.elsewhere == 0) {
            bail!("found no mazes; {} skipped", units::count(tally.skipped, "other file"));
        }
        if !args.quiet {
            console::note(&tally.summary(began.elapsed()));
        }
    }
    console::unless_closed(written)?;
    Ok(Status::failure_if(tally.failed > 0))
}

struct Printer<'a, W> {
    args: &'a Args,
    out: W,
    tally: Tally,
}

impl<W: Write> Printer<'_, W> {
    fn print(&mut self, entries: &[Entry]) -> io::Result<()> {
        for Entry { path, outcome, .. } in entries {
            let result = match outcome {
                Outcome::Solved(solution) => Ok(solution),
                Outcome::Failed(error) => Err(error),
                Outcome::Skipped(error) if self.args.strict => Err(error),
                Outcome::Skipped(_) => {
                    self.tally.skipped += 1;
                    continue;
                }
                _ => {
                    self.tally.elsewhere += 1;
                    continue;
                }
            };
            self.print_row(&Row { path, result, parts: self.args.scope.parts() })?;
        }
        self.out.flush()
    }

    fn print_row(&mut self, row: &Row<'_>) -> io::Result<()> {
        if self.tally.solved + self.tally.failed == 0 {
            self.out.write_all(self.args.format.header().as_bytes())?;
        }
        self.tally.solved += usize::from(row.result.is_ok());
        self.tally.failed += usize::from(row.result.is_err());
        self.args.format.write(&mut self.out, row)?;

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
            self.out.flush()?;
            console::note(&notes.join("\n"));
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    solved: usize,
    failed: usize,
    skipped: usize,
    elsewhere: usize,
}

impl Tally {
    fn summary(self, time: Duration) -> String {
        let mut text = format!("{} solved", units::count(self.solved, "maze"));
        for (count, what) in [
            (self.failed, "failed"),
            (self.skipped, "skipped"),
            (self.elsewhere, "in other shards"),
        ] {
            if count > 0 {
                text += &format!(", {} {what}", units::whole(count as f64));
            }
        }
        let rate = units::whole(self.solved as f64 / time.as_secs_f64());
        format!("{text} in {} ({rate} mazes/s)", units::duration(time))
    }
}
