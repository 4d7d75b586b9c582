//! Putting results back in the order of their jobs, which are numbered from 0.

use std::collections::BTreeMap;
use std::ops::Range;

pub struct ReorderBuffer<T> {
    /// The number of the first job whose result has not been taken out.
    next_job: usize,
    /// Results by the number of their first job.
    waiting: BTreeMap<usize, Waiting<T>>,
}

struct Waiting<T> {
    jobs: Range<usize>,
    result: T,
}

impl<T> ReorderBuffer<T> {
    pub fn new() -> Self {
        Self { next_job: 0, waiting: BTreeMap::new() }
    }

    pub fn next_job(&self) -> usize {
        self.next_job
    }

    /// Takes in the joint result of `jobs`.
    pub fn insert(&mut self, jobs: Range<usize>, result: T) {
        debug_assert!(self.next_job <= jobs.start && !jobs.is_empty());
        self.waiting.insert(jobs.start, Waiting { jobs, result });
    }

    /// The result whose turn it is, if that has arrived.
    pub fn pop(&mut self) -> Option<T> {
        let Waiting { jobs, result } = self.waiting.remove(&self.next_job)?;
        self.next_job = jobs.end;
        Some(result)
    }
}
