//! Recording today's answers for a folder, as `check --record` does.

use std::path::Path;

use anyhow::{Result, ensure};
use mazemill::{ErrorKind, Parts};

use super::write::AnswerTable;
use crate::output::{console, diagnostic, names, units};
use crate::survey::Walk;

/// Returns whether any maze in `folder` was invalid.
pub fn record(folder: &Path, walk: &Walk, parts: Parts, may_replace: bool) -> Result<bool> {
    ensure!(folder.is_dir(), "{} is not a folder", names::path(folder));
    let mut survey = walk.survey(&[folder.into()])?;
    let mut table = AnswerTable::open(folder).unwrap_or_else(|error| {
        // `--force` must be able to replace anything, and without it nothing is lost.
        if may_replace {
            console::warning(&format!("{error:#}"));
        }
        AnswerTable::empty(folder)
    });
    table.remove_missing_files();

    for maze in &survey.mazes {
        table.set(below(folder, &maze.path), &maze.solution, parts);
    }
    survey.failed.retain(|(path, _)| *path != table.path);
    for (path, error) in &survey.failed {
        console::note(&diagnostic::error(path, error));
        if is_damage(error.kind()) {
            table.set_error(below(folder, path), error.kind());
        }
    }
    ensure!(
        table.row_count() > 0,
        survey.skipped.no_mazes().context(format!("nothing to record in {}", names::path(folder)))
    );

    save_if_changed(&table, may_replace)?;
    console::note(&format!(
        "recorded {} in {}{}",
        units::count(table.row_count(), "maze"),
        names::path(&table.path),
        survey.skipped.remarks()
    ));
    Ok(!survey.failed.is_empty())
}

fn below<'a>(folder: &Path, path: &'a Path) -> &'a Path {
    path.strip_prefix(folder).unwrap_or(path)
}

/// The other errors may pass, as when a file is locked or not yet downloaded, and say nothing about
/// the maze.
fn is_damage(kind: ErrorKind) -> bool {
    !matches!(kind, ErrorKind::Io | ErrorKind::TooLarge | ErrorKind::NotAMaze | ErrorKind::Empty)
}

fn save_if_changed(table: &AnswerTable, may_replace: bool) -> Result<()> {
    if table.path.is_file() && std::fs::read(&table.path).ok() == Some(table.text()?) {
        return Ok(());
    }
    ensure!(
        may_replace || table.path.symlink_metadata().is_err(),
        "{} exists and would change; add --force to replace it",
        names::path(&table.path)
    );
    table.save()
}
