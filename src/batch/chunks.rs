//! Cutting the walk into chunks, which spread the cost of a task and of a write over many jobs.

use std::path::PathBuf;

use super::job::{Job, JobGroup};
use super::walk::Walk;

/// A chunk of official mazes then takes a few milliseconds. Larger ones would leave threads idle
/// at the end of a run.
const LARGEST_CHUNK: usize = 256;

/// A chunk holds at most one in so many of the jobs that each thread has had so far. So a short
/// list is shared evenly, and the first results come at once.
const GROWTH_DIVISOR: usize = 4;

pub struct Chunk {
    /// Jobs are numbered from 0 in the order of the walk.
    pub first_job: usize,
    groups: Vec<JobGroup>,
}

impl Chunk {
    pub fn into_jobs(self) -> Vec<Job> {
        self.groups.into_iter().flat_map(JobGroup::into_jobs).collect()
    }
}

pub struct Chunks<'a> {
    walk: Walk<&'a mut dyn Iterator<Item = PathBuf>>,
    threads: usize,
    issued: usize,
}

impl<'a> Chunks<'a> {
    pub fn new(walk: Walk<&'a mut dyn Iterator<Item = PathBuf>>, threads: usize) -> Self {
        Self { walk, threads, issued: 0 }
    }

    /// The number of jobs in all the chunks so far.
    pub fn issued(&self) -> usize {
        self.issued
    }
}

impl Iterator for Chunks<'_> {
    type Item = Chunk;

    fn next(&mut self) -> Option<Chunk> {
        let start = self.issued;
        let end = start + (start / (GROWTH_DIVISOR * self.threads)).clamp(1, LARGEST_CHUNK);
        let mut groups = Vec::new();
        while self.issued < end
            && let Some(group) = self.walk.next_group(end - self.issued)
        {
            self.issued += group.job_count();
            groups.push(group);
        }
        if groups.is_empty() { None } else { Some(Chunk { first_job: start, groups }) }
    }
}
