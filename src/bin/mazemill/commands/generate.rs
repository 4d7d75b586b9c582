//! `mazemill generate`

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use mazemill::generate::{Generator, Style};
use mazemill::{Parts, Puzzle, Solver};

use super::options;
use crate::cleanup::{self, Scratch};
use crate::files::{self, Draft};
use crate::output::{console, names, units};
use crate::parallel;
use crate::recorded::FILE_NAME;
use crate::recorded::write::AnswerTable;
use crate::status::Status;

/// Mazes with more tiles than this are made by few threads, which bounds the memory in use.
const HUGE: (usize, usize) = (1 << 24, 4);

#[derive(Clone, Copy, ValueEnum)]
enum PuzzleName {
    Pipe,
    Donut,
}

#[derive(Clone, Copy, ValueEnum)]
enum StyleName {
    /// As large and as hard as real inputs
    Official,
    /// Small and varied, and true to every promise of the puzzle's statement
    Fair,
    /// Small and legal, but with decoys at S, and donuts that have no route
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
        StyleName::Fair => Style::Fair,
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
    for path in files
        .iter()
        .map(PathBuf::as_path)
        .chain([FILE_NAME.as_ref()])
        .map(|file| args.out.join(file))
    {
        let is_free = args.force || path.symlink_metadata().is_err();
        ensure!(is_free, "{} exists; choose another folder, or add --force", names::path(&path));
        ensure!(!path.is_dir(), "{} is a folder", names::path(&path));
    }
    let mut table = AnswerTable::open(&args.out)?;
    files::make_folder(&args.out)?;

    // Nothing is replaced until everything has been written.
    let cannot_write = || files::cannot_write(&args.out);
    let staging = Scratch::within(&args.out).with_context(cannot_write)?;
    let threads = args.size.filter(|size| size * size > HUGE.0).and(NonZeroUsize::new(HUGE.1));
    let write = |solver: &mut Solver, index: usize| {
        let maze = generator.maze(index as u64);
        fs::write(staging.path().join(&files[index]), &maze).with_context(cannot_write)?;
        Ok(solver.solve(&maze)?)
    };
    let solutions = parallel::map(files.len(), threads, || Ok(solver.clone()), write)?;
    files.iter().for_each(|file| table.remove(file));
    let without_them = Draft::new(&table.path, &table.text()?).with_context(cannot_write)?;
    files
        .iter()
        .zip(&solutions)
        .for_each(|(file, solution)| table.set(file, solution, Parts::Both));
    let with_them = Draft::new(&table.path, &table.text()?).with_context(cannot_write)?;
    // Even if the process is killed in between, no row stands beside a maze that it is wrong for.
    let publish = || {
        without_them.publish()?;
        files
            .iter()
            .try_for_each(|file| fs::rename(staging.path().join(file), args.out.join(file)))?;
        with_them.publish()
    };
    cleanup::uninterrupted(publish).with_context(cannot_write)?;
    console::note(&format!(
        "wrote {} and {}",
        units::count(files.len(), "maze"),
        names::path(&table.path)
    ));
    Ok(Status::Success)
}
