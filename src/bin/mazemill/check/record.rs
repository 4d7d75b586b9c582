//! Writing down today's answers, to check against later.

use std::path::Path;

use anyhow::{Result, ensure};
use mazemill::batch::{Batch, Entry, Outcome};
use mazemill::{ErrorKind, Parts};

use crate::answers;
use crate::output::file::OutputFile;
use crate::output::results::{CSV_HEADER, Format, Row};
use crate::output::{console, diagnostic, names, units};

/// Writes the `answers.csv` of `folder`, and tells whether any maze in it was invalid.
pub fn record(folder: &Path, batch: &Batch, parts: Parts, may_replace: bool) -> Result<bool> {
    ensure!(folder.is_dir(), "{} is not a folder", names::path(folder));
    let (mut table, mut rows, mut any_invalid) = (Vec::from(CSV_HEADER), 0, false);
    batch.run([folder.into()], |entries| {
        for Entry { path, outcome, .. } in &entries {
            let result = match outcome {
                Outcome::Solved(solution) => Ok(solution),
                // In a folder, that is a maze of the puzzle that was not asked for.
                Outcome::Failed(error) if error.kind() != ErrorKind::NotAMaze => Err(error),
                _ => continue,
            };
            if let Err(error) = result {
                console::note(&diagnostic::error(path, error));
                any_invalid = true;
                // These say nothing about the maze.
                if matches!(error.kind(), ErrorKind::Io | ErrorKind::TooLarge) {
                    continue;
                }
            }
            let path = match path.strip_prefix(folder).unwrap_or(path) {
                dash if dash.as_os_str() == "-" => Path::new("./-"),
                path => path,
            };
            #[cfg(windows)]
            let path = &std::path::PathBuf::from(path.to_string_lossy().replace('\\', "/"));
            Format::Csv.write(&mut table, &Row { path, result, parts })?;
            rows += 1;
        }
        Ok(())
    })?;
    ensure!(rows > 0, "found no mazes to record in {}", names::path(folder));

    let path = folder.join(answers::FILE_NAME);
    let is_same = path.is_file() && std::fs::read(&path).is_ok_and(|old| old == table);
    if !is_same {
        let is_free = may_replace || path.symlink_metadata().is_err();
        ensure!(
            is_free,
            "{} exists and would change; add --force to replace it",
            names::path(&path)
        );
        OutputFile::open(&path, may_replace)?.finish(&table)?;
    }
    console::note(&format!("recorded {} in {}", units::count(rows, "maze"), names::path(&path)));
    Ok(any_invalid)
}
