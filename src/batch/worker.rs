//! What one thread does with one file.

use std::path::Path;

use super::budget::Budget;
use super::read::read;
use super::walk::{Job, Task};
use super::{Batch, Entry, Outcome};
use crate::facts::Facts;
use crate::repair::{Origin, Refusal};
use crate::{Error, ErrorKind, Solver};

/// A file this large takes as long as a whole chunk of ordinary ones.
const SLOW_FILE: u64 = 1 << 20;

/// After a file this large, the buffers are given up rather than kept for the next.
const HUGE_FILE: u64 = 16 << 20;

pub struct Worker<'a> {
    settings: &'a Batch,
    budget: &'a Budget,
    solver: Solver,
    buffer: Vec<u8>,
}

impl<'a> Worker<'a> {
    pub fn new(settings: &'a Batch, budget: &'a Budget) -> Self {
        Self { settings, budget, solver: settings.solver.clone(), buffer: Vec::new() }
    }

    /// Calls `before_slow` if the file turns out to be large, so that other work need not wait.
    pub fn process(&mut self, Job { path, task }: Job, before_slow: impl FnOnce()) -> Entry {
        let (outcome, facts) = match task {
            _ if !self.is_in_shard(&path) => (Outcome::OtherShard, None),
            Task::Skip(what) => {
                (Outcome::Skipped(Error::new(ErrorKind::NotAMaze, format!("this is {what}"))), None)
            }
            Task::Fail(error) => (Outcome::Failed(Error::unreadable(error)), None),
            Task::Read(origin) => self.read_and_solve(&path, origin, before_slow),
        };
        Entry { path, outcome, facts }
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
    ) -> (Outcome, Option<Box<Facts>>) {
        let (max_size, budget) = (self.settings.max_size, self.budget);
        let mut share = None;
        let length = read(path, origin, max_size, &mut self.buffer, |size| {
            if size >= SLOW_FILE {
                before_slow();
                share = Some(budget.take(size));
            }
        });
        let reading = length.and_then(|length| self.solver.read(&self.buffer[..length], origin));
        let (outcome, facts) = match reading {
            Ok((solution, text)) if self.settings.wants_facts => {
                match self.solver.describe(&solution, &text) {
                    Ok(facts) => (Outcome::Solved(solution), Some(Box::new(facts))),
                    Err(error) => (Outcome::Failed(error), None),
                }
            }
            Ok((solution, _)) => (Outcome::Solved(solution), None),
            Err(Refusal::Failed(error)) => (Outcome::Failed(error), None),
            Err(Refusal::Skipped(reason)) => (Outcome::Skipped(reason), None),
        };
        if self.buffer.capacity() as u64 >= HUGE_FILE {
            *self = Self::new(self.settings, self.budget);
        }
        drop(share);
        (outcome, facts)
    }
}
