//! What one thread does with one file.

use std::num::NonZeroU64;
use std::path::Path;

use super::budget::Budget;
use super::read::{read, unreadable};
use super::walk::{Job, Origin, Task};
use super::{Entry, Outcome};
use crate::{Error, ErrorKind, Solution, Solver, repair};

/// A file this large takes as long as a whole chunk of ordinary ones.
const SLOW_FILE: u64 = 1 << 20;

/// After a file this large, the buffers are given up rather than kept for the next.
const HUGE_FILE: u64 = 16 << 20;

/// What all workers share.
pub struct Settings {
    solver: Solver,
    max_size: u64,
    shard: Option<(u64, NonZeroU64)>,
    budget: Budget,
}

impl Settings {
    pub fn new(solver: Solver, max_size: u64, shard: Option<(u64, NonZeroU64)>) -> Self {
        Self { solver, max_size, shard, budget: Budget::default() }
    }
}

pub struct Worker<'a> {
    settings: &'a Settings,
    solver: Solver,
    buffer: Vec<u8>,
}

impl<'a> Worker<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        Self { settings, solver: settings.solver.clone(), buffer: Vec::new() }
    }

    /// Calls `before_slow` if the file turns out to be large, so that other work need not wait.
    pub fn process(&mut self, Job { path, task }: Job, before_slow: impl FnOnce()) -> Entry {
        let outcome = match task {
            _ if !self.is_in_shard(&path) => Outcome::OtherShard,
            Task::Skip(what) => {
                Outcome::Skipped(Error::new(ErrorKind::NotAMaze, format!("this is {what}")))
            }
            Task::Fail(error) => Outcome::Failed(unreadable(error)),
            Task::Read(origin) => self.read_and_solve(&path, origin, before_slow),
        };
        Entry { path, outcome }
    }

    fn is_in_shard(&self, path: &Path) -> bool {
        self.settings.shard.is_none_or(|(index, count)| {
            let portable = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
            xxhash_rust::xxh3::xxh3_64(portable.as_bytes()) % count == index
        })
    }

    fn read_and_solve(
        &mut self,
        path: &Path,
        origin: Origin,
        before_slow: impl FnOnce(),
    ) -> Outcome {
        let Settings { max_size, budget, .. } = self.settings;
        let mut share = None;
        let length = read(path, origin, *max_size, &mut self.buffer, |size| {
            if size >= SLOW_FILE {
                before_slow();
            }
            share = (size >= HUGE_FILE).then(|| budget.take(size));
        });
        let outcome = match length {
            Ok(length) => solve(&mut self.solver, &self.buffer[..length], origin),
            Err(error)
                if origin == Origin::Found
                    && matches!(error.kind(), ErrorKind::NotAMaze | ErrorKind::Empty) =>
            {
                Outcome::Skipped(error)
            }
            Err(error) => Outcome::Failed(error),
        };
        if self.buffer.capacity() as u64 >= HUGE_FILE {
            *self = Self::new(self.settings);
        }
        drop(share);
        outcome
    }
}

fn solve(solver: &mut Solver, bytes: &[u8], origin: Origin) -> Outcome {
    let solved: Result<Solution, Error> = match origin {
        Origin::Named => solver.solve(bytes),
        Origin::Found => match solver.solve_clean(bytes) {
            Some(solution) => Ok(solution),
            None if repair::is_a_maze(bytes) => solver.solve(bytes),
            None => return Outcome::Skipped(repair::not_a_maze(bytes)),
        },
    };
    solved.map_or_else(Outcome::Failed, Outcome::Solved)
}
