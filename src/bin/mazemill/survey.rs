//! What became of the files in some folders, told alike by every command that walks them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mazemill::batch::{Batch, Entry, Exclusions, Outcome};
use mazemill::facts::Facts;
use mazemill::{Error, Solution};

use crate::output::{console, names, units};

/// How folders are walked.
#[derive(Clone)]
pub struct Walk {
    pub batch: Batch,
    pub excluded: Exclusions,
    /// Whether a skipped file is an error.
    pub is_strict: bool,
    /// Whether each skipped file is listed.
    pub is_verbose: bool,
}

#[derive(Default)]
pub struct Skipped {
    pub count: usize,
    /// For each kind of file that may stand in the place of a maze: how many, and what to do.
    placeholders: BTreeMap<&'static str, (usize, String)>,
}

impl Skipped {
    pub fn add(&mut self, path: &Path, reason: &Error, is_verbose: bool) {
        self.count += 1;
        if let Some(what) = reason.placeholder() {
            self.placeholders
                .entry(what)
                .or_insert_with(|| (0, reason.hint().unwrap_or_default().into()))
                .0 += 1;
        }
        if is_verbose {
            console::note(&format!("skipped {}: {}", names::path(path), reason.message()));
        }
    }

    /// What to add to a summary: nothing, or which of them may be why a maze is missing.
    pub fn remarks(&self) -> String {
        let remark = |(what, (count, hint)): (&&str, &(usize, String))| {
            format!("; skipped {} ({hint})", units::count(*count, what))
        };
        self.placeholders.iter().map(remark).collect()
    }

    /// For a command that found nothing to do.
    pub fn no_mazes(&self) -> anyhow::Error {
        anyhow::anyhow!(
            "found no mazes; {} skipped{}",
            units::count(self.count, "other file"),
            self.remarks()
        )
    }

    /// For a command whose own summary leaves them out.
    pub fn mention(&self) {
        if self.count > 0 {
            console::note(&format!(
                "{} skipped{}",
                units::count(self.count, "other file"),
                self.remarks()
            ));
        }
    }
}

#[derive(Clone)]
pub struct Maze {
    pub path: PathBuf,
    pub solution: Solution,
    /// If the batch was asked for them.
    pub facts: Option<Box<Facts>>,
}

#[derive(Default)]
pub struct Survey {
    pub mazes: Vec<Maze>,
    pub failed: Vec<(PathBuf, Error)>,
    pub skipped: Skipped,
}

impl Walk {
    /// Solves all below `paths`. Where the batch is for one puzzle, that only narrows the job.
    pub fn survey(&self, paths: &[PathBuf]) -> Result<Survey> {
        let mut survey = Survey::default();
        self.batch.run(paths.iter().cloned(), |entries| {
            for Entry { path, outcome, facts, .. } in entries {
                match outcome {
                    Outcome::Solved(solution) => survey.mazes.push(Maze { path, solution, facts }),
                    Outcome::Failed(error) if error.is_other_puzzle() => {}
                    Outcome::Skipped(reason) if !self.is_strict => {
                        survey.skipped.add(&path, &reason, self.is_verbose)
                    }
                    Outcome::Failed(error) | Outcome::Skipped(error) => {
                        survey.failed.push((path, error))
                    }
                    _ => {}
                }
            }
            Ok(())
        })?;
        Ok(survey)
    }

    pub fn with_batch(&self, change: impl FnOnce(Batch) -> Batch) -> Self {
        Self { batch: change(self.batch.clone()), ..self.clone() }
    }
}
