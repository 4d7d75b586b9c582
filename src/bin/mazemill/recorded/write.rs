//! Writing an `answers.csv`, without losing the rows that it had.

use std::collections::BTreeMap;
use std::io::ErrorKind::NotFound;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mazemill::{ErrorKind, Parts, Solution};

use super::find::{self, FILE_NAME};
use super::table::Expected;
use crate::answers::Answers;
use crate::files::OutputFile;
use crate::output::results::{self, COLUMNS};
use crate::output::{console, diagnostic, names, units};
use crate::survey::Walk;

/// The `answers.csv` of a folder, by the paths below that.
pub struct AnswerTable {
    pub path: PathBuf,
    rows: BTreeMap<Vec<u8>, Expected>,
}

impl AnswerTable {
    pub fn empty(folder: &Path) -> Self {
        Self { path: folder.join(FILE_NAME), rows: BTreeMap::new() }
    }

    /// With the rows that it has now, if it exists.
    pub fn open(folder: &Path) -> Result<Self> {
        let mut table = Self::empty(folder);
        if table.path.exists() {
            let cannot_keep =
                format!("cannot keep the rows of {}; mend or remove it", names::path(&table.path));
            let rows: Result<Vec<Expected>> =
                find::read(&table.path).and_then(|rows| rows.into_iter().collect());
            for row in rows.context(cannot_keep)? {
                let file = find::locate(folder, &row.path);
                table.rows.insert(key(file.strip_prefix(folder).unwrap_or(&file)), row);
            }
        }
        Ok(table)
    }

    pub fn set(&mut self, file: &Path, solution: &Solution, parts: Parts) {
        let (puzzle, answers) = (Some(solution.puzzle), Answers::of(solution, parts));
        self.rows.insert(key(file), Expected { puzzle, answers, ..Expected::default() });
    }

    pub fn remove(&mut self, file: &Path) {
        self.rows.remove(&key(file));
    }

    pub fn text(&self) -> Result<Vec<u8>> {
        let mut out = results::csv_writer(Vec::new());
        out.write_record(COLUMNS)?;
        for (file, Expected { puzzle, answers, error, .. }) in &self.rows {
            // A bare dash would stand for standard input.
            let file = names::from_bytes(if file == b"-" { b"./-" } else { file });
            out.write_record(results::csv_fields(
                &file,
                *puzzle,
                *answers,
                error.as_deref().unwrap_or_default(),
            ))?;
        }
        Ok(out.into_inner()?)
    }

    pub fn save(&self) -> Result<()> {
        OutputFile::open(&self.path)?.finish(&self.text()?)
    }
}

fn key(file: &Path) -> Vec<u8> {
    let bytes = file.as_os_str().as_encoded_bytes().iter();
    bytes.map(|&byte| if byte == std::path::MAIN_SEPARATOR as u8 { b'/' } else { byte }).collect()
}

/// Records today's answers for `folder`, and tells whether any maze in it was invalid.
pub fn record(folder: &Path, walk: &Walk, parts: Parts, may_replace: bool) -> Result<bool> {
    ensure!(folder.is_dir(), "{} is not a folder", names::path(folder));
    let mut survey = walk.survey(&[folder.into()])?;
    let mut table = AnswerTable::open(folder).or_else(|error| {
        // It is about to be replaced, and --force must be able to replace anything.
        if may_replace {
            console::warning(&format!("{error:#}"))
        }
        anyhow::Ok(AnswerTable::empty(folder))
    })?;
    // A row stays unless its file is gone: one that cannot be read today says nothing about the maze.
    let is_gone = |file: &[u8]| {
        folder
            .join(names::from_bytes(file))
            .symlink_metadata()
            .is_err_and(|error| error.kind() == NotFound)
    };
    table.rows.retain(|file, _| !is_gone(file));

    let below = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_path_buf();
    survey.mazes.iter().for_each(|maze| table.set(&below(&maze.path), &maze.solution, parts));
    survey.failed.retain(|(path, _)| *path != table.path);
    for (path, error) in &survey.failed {
        console::note(&diagnostic::error(path, error));
        if !matches!(
            error.kind(),
            ErrorKind::Io | ErrorKind::TooLarge | ErrorKind::NotAMaze | ErrorKind::Empty
        ) {
            table.rows.insert(
                key(&below(path)),
                Expected { error: Some(error.kind().name().into()), ..Expected::default() },
            );
        }
    }
    ensure!(
        !table.rows.is_empty(),
        survey.skipped.no_mazes().context(format!("nothing to record in {}", names::path(folder)))
    );

    if !(table.path.is_file() && std::fs::read(&table.path).ok() == Some(table.text()?)) {
        let is_free = may_replace || table.path.symlink_metadata().is_err();
        ensure!(
            is_free,
            "{} exists and would change; add --force to replace it",
            names::path(&table.path)
        );
        table.save()?;
    }
    console::note(&format!(
        "recorded {} in {}{}",
        units::count(table.rows.len(), "maze"),
        names::path(&table.path),
        survey.skipped.remarks()
    ));
    Ok(!survey.failed.is_empty())
}
