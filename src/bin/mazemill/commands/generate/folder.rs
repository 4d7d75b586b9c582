//! `mazemill generate --out`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mazemill::generate::Mazes;
use mazemill::{Parts, Puzzle};

use super::Args;
use crate::cleanup::{self, Scratch};
use crate::files::{self, Draft};
use crate::output::progress::Progress;
use crate::output::{console, names, units};
use crate::recorded::write::AnswerTable;

/// The names and the answers are held in memory until the end.
const MOST_FILES: u64 = 10_000_000;

/// The number in a file's name has at least this many digits, so that the names sort in order.
const FEWEST_DIGITS: usize = 3;

pub fn write(mazes: Mazes, folder: &Path, args: &Args) -> Result<()> {
    ensure!(
        args.count <= MOST_FILES,
        "--out takes at most {MOST_FILES} mazes; use --format jsonl for more"
    );
    let new_files = file_names(args.puzzle(), args.count);
    inspect_folder(folder, &new_files, args.force)?;

    // If there is no such maze at all, no empty folder is left behind.
    let mut mazes = mazes.peekable();
    if let Some(Err(error)) = mazes.peek() {
        return Err(error.clone().into());
    }
    files::make_folder(folder)?;

    // Nothing is replaced until everything has been written.
    let cannot_write = || files::cannot_write(folder);
    let staging = Scratch::within(folder).with_context(cannot_write)?;
    let count = new_files.len();
    let progress = Progress::new(true, move || count);
    let mut solutions = Vec::new();
    for (file, maze) in new_files.iter().zip(mazes) {
        let maze = maze?;
        fs::write(staging.path().join(file), &maze.text).with_context(cannot_write)?;
        solutions.push(maze.solution);
        progress.advance(1);
    }
    drop(progress);

    // The folder may have gained files and rows in the meantime.
    let mut table = inspect_folder(folder, &new_files, args.force)?;
    let without_new_rows = Draft::new(&table.path, &table.text()?).with_context(cannot_write)?;
    for (file, solution) in new_files.iter().zip(&solutions) {
        table.set(file, solution, Parts::Both);
    }
    let with_new_rows = Draft::new(&table.path, &table.text()?).with_context(cannot_write)?;

    // Even if the process is killed in between, no row stands beside a maze that it is wrong for.
    let publish = || {
        without_new_rows.publish()?;
        for file in &new_files {
            fs::rename(staging.path().join(file), folder.join(file))?;
        }
        with_new_rows.publish()
    };
    cleanup::uninterrupted(publish).with_context(cannot_write)?;
    console::note(&format!(
        "wrote {} and {}",
        units::count(count, "maze"),
        names::path(&table.path)
    ));
    Ok(())
}

fn file_names(puzzle: Puzzle, count: u64) -> Vec<PathBuf> {
    let digits = count.to_string().len().max(FEWEST_DIGITS);
    (1..=count).map(|number| format!("{puzzle}-{number:0digits$}.txt").into()).collect()
}

fn ensure_free(path: &Path, is_forced: bool) -> Result<()> {
    let is_free = is_forced || path.symlink_metadata().is_err();
    ensure!(is_free, "{} exists; choose another folder, or add --force", names::path(path));
    ensure!(!path.is_dir(), "{} is a folder", names::path(path));
    Ok(())
}

/// Checks that `new_files` may be written, and gives the folder's `answers.csv` without any rows
/// for them.
fn inspect_folder(folder: &Path, new_files: &[PathBuf], is_forced: bool) -> Result<AnswerTable> {
    for file in new_files {
        ensure_free(&folder.join(file), is_forced)?;
    }
    let mut table = AnswerTable::open(folder)?;
    for file in new_files {
        table.remove(file);
    }
    ensure_free(&table.path, is_forced || table.can_be_saved_without_loss()?)?;
    Ok(table)
}
