//! Solving many files at once, with the results in a fixed order.
//!
//! ```
//! use mazemill::batch::{Batch, Outcome};
//!
//! let mut solved = 0;
//! Batch::new(mazemill::Solver::new()).run(["inputs".into()], |entries| {
//!     solved += entries.iter().filter(|entry| matches!(entry.outcome, Outcome::Solved(_))).count();
//!     Ok(())
//! })?;
//! assert!(solved > 0);
//! # Ok::<(), std::io::Error>(())
//! ```

mod budget;
mod read;
mod schedule;
mod walk;
mod worker;

use std::io;
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};

use crate::{Error, Solution, Solver};

/// The largest input that is read unless [`Batch::with_max_size`] says otherwise: 1 GiB.
pub const DEFAULT_MAX_SIZE: u64 = 1 << 30;

/// One file of a batch, and what became of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The path that was given, joined with the path below it.
    pub path: PathBuf,
    /// What became of it.
    pub outcome: Outcome,
}

/// What became of a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Outcome {
    /// It is a maze, with these answers.
    Solved(Solution),
    /// It had to be a maze, and could not be solved.
    Failed(Error),
    /// It lies in a folder and is not a maze, for this reason.
    Skipped(Error),
    /// It belongs to another shard, and was not opened.
    OtherShard,
}

/// The path of each [`Entry`] that a batch over `paths` would deliver, without opening any file.
///
/// ```
/// let mut files = mazemill::batch::files(["inputs".into()]);
/// assert!(files.any(|path| path.ends_with("answers.csv")));
/// ```
pub fn files(paths: impl IntoIterator<Item = PathBuf>) -> impl Iterator<Item = PathBuf> {
    walk::Walk::new(paths.into_iter()).map(|job| job.path)
}

/// The settings for solving files and folders.
#[derive(Clone, Debug)]
pub struct Batch {
    solver: Solver,
    threads: Option<NonZeroUsize>,
    max_size: u64,
    shard: Option<(u64, NonZeroU64)>,
}

impl Batch {
    /// A batch whose workers each get a clone of `solver`, one for every CPU.
    pub fn new(solver: Solver) -> Self {
        Self { solver, threads: None, max_size: DEFAULT_MAX_SIZE, shard: None }
    }

    /// Uses this many workers; with `None`, one for every CPU.
    #[must_use]
    pub fn with_threads(self, threads: Option<NonZeroUsize>) -> Self {
        Self { threads, ..self }
    }

    /// Refuses inputs of more than `bytes`.
    #[must_use]
    pub fn with_max_size(self, bytes: u64) -> Self {
        Self { max_size: bytes, ..self }
    }

    /// Takes only the files whose path hashes to `index`, counted from 0, of `count`. The hash is
    /// the same on every platform and in every version.
    #[must_use]
    pub fn with_shard(self, index: u64, count: NonZeroU64) -> Self {
        Self { shard: Some((index, count)), ..self }
    }

    /// Solves `paths`: files, folders and `-` for standard input. `deliver` gets the entries a few
    /// at a time, in the order of `paths` and sorted by path within a folder.
    ///
    /// # Errors
    ///
    /// `deliver` failed, which ends the run, or no thread could be started. A file that cannot be
    /// solved is an [`Entry`], not an error.
    pub fn run(
        &self,
        paths: impl IntoIterator<Item = PathBuf>,
        deliver: impl FnMut(Vec<Entry>) -> io::Result<()>,
    ) -> io::Result<()> {
        let settings = worker::Settings::new(self.solver.clone(), self.max_size, self.shard);
        schedule::run(walk::Walk::new(paths.into_iter()), &settings, self.threads, deliver)
    }

    /// Reads one file, or `-`, under this batch's size limit.
    ///
    /// # Errors
    ///
    /// It is unreadable, too large, or large and plainly not a maze.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>, Error> {
        let mut buffer = Vec::new();
        let length = read::read(path, walk::Origin::Named, self.max_size, &mut buffer, |_| ())?;
        buffer.truncate(length);
        Ok(buffer)
    }
}
