//! `mazemill generate`

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use mazemill::generate::{Generator, Style};
use mazemill::{Parts, Puzzle, Solver};
use rayon::prelude::*;

use crate::answers::{self, Record};
use crate::options;
use crate::output::file::OutputFile;
use crate::output::progress::Progress;
use crate::output::results::{self, CSV_HEADER, Format, Row};
use crate::output::{console, names, units};
use crate::status::Status;

/// Tiles made between two updates of the progress bar. It also bounds the memory in use.
const TILES_AT_A_TIME: usize = 1 << 24;

#[derive(Clone, Copy, ValueEnum)]
enum PuzzleName {
    Pipe,
    Donut,
}

#[derive(Clone, Copy, ValueEnum)]
enum StyleName {
    /// As large and as hard as real inputs
    Official,
    /// Small and legal, but without the habits of real inputs
    Awkward,
}

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle
    puzzle: PuzzleName,

    /// The folder to write to; it is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// How many mazes
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    count: u32,

    /// Rows and columns [default: as usual for the style]
    #[arg(long, value_name = "N")]
    size: Option<usize>,

    /// The same seed gives the same mazes on every platform
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// The kind of maze
    #[arg(long, value_enum, default_value = "official")]
    style: StyleName,

    /// Replace files of the same names; answers.csv keeps its rows for other files
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let puzzle = match args.puzzle {
        PuzzleName::Pipe => Puzzle::Pipe,
        PuzzleName::Donut => Puzzle::Donut,
    };
    let style = match args.style {
        StyleName::Official => Style::Official,
        StyleName::Awkward => Style::Awkward,
    };
    let mut generator = Generator::new(puzzle, style).with_seed(args.seed);
    if let Some(size) = args.size {
        generator = generator.with_size(size)?;
    }
    let solver = options::solver()?;

    let digits = args.count.to_string().len().max(3);
    let files: Vec<PathBuf> =
        (1..=args.count).map(|number| format!("{puzzle}-{number:0digits$}.txt").into()).collect();
    let answers_path = args.out.join(answers::FILE_NAME);
    for path in files.iter().map(|file| args.out.join(file)).chain([answers_path.clone()]) {
        let is_free = args.force || path.symlink_metadata().is_err();
        ensure!(is_free, "{} exists; choose another folder, or add --force", names::path(&path));
    }
    let mut table = rows_to_keep(&answers_path, &files)?;
    std::fs::create_dir_all(&args.out)
        .with_context(|| format!("cannot make {}", names::path(&args.out)))?;

    let total = files.len();
    let mut progress = Progress::new(true, move || total);
    let group = (TILES_AT_A_TIME / args.size.unwrap_or(140).pow(2))
        .max(rayon::current_num_threads().min(4));
    for (index, files) in files.chunks(group).enumerate() {
        let make = |solver: &mut Solver, (offset, file): (usize, &PathBuf)| {
            write_maze(args, file, &generator.maze((index * group + offset) as u64), solver)
        };
        let rows: Result<Vec<Vec<u8>>> =
            files.par_iter().enumerate().map_init(|| solver.clone(), make).collect();
        table.extend(rows?.concat());
        progress.advance(files.len());
    }
    drop(progress);
    OutputFile::open(&answers_path, args.force)?.finish(&table)?;
    console::note(&format!(
        "wrote {} and {}",
        units::count(total, "maze"),
        names::path(&answers_path)
    ));
    Ok(Status::Success)
}

/// Writes `maze`, and returns its row of `answers.csv`.
fn write_maze(args: &Args, file: &Path, maze: &[u8], solver: &mut Solver) -> Result<Vec<u8>> {
    let solution = solver.solve(maze)?;
    OutputFile::open(&args.out.join(file), args.force)?.finish(maze)?;
    let mut row = Vec::new();
    Format::Csv.write(&mut row, &Row { path: file, result: Ok(&solution), parts: Parts::Both })?;
    Ok(row)
}

/// The header, and the rows of an earlier `answers.csv` for all files but `replaced`.
fn rows_to_keep(path: &Path, replaced: &[PathBuf]) -> Result<Vec<u8>> {
    let mut table = Vec::from(CSV_HEADER);
    if path.exists() {
        let cannot_keep =
            || format!("cannot keep the rows of {}; mend or remove it", names::path(path));
        let records: Result<Vec<Record>> =
            answers::read(path).and_then(|rows| rows.into_iter().collect());
        let replaced: HashSet<&Path> = replaced.iter().map(PathBuf::as_path).collect();
        for record in records.with_context(cannot_keep)? {
            let file = names::unescape(&record.path);
            if !replaced.contains(file.strip_prefix(".").unwrap_or(&file)) {
                let puzzle = record.puzzle.map_or("", Puzzle::name);
                let kind = record.error.as_deref().unwrap_or_default();
                results::write_csv(&mut table, &file, puzzle, record.answers, kind)?;
            }
        }
    }
    Ok(table)
}
