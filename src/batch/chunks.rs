//! Cutting the stream of jobs into chunks, which spread the cost of a task and of a write.

use super::walk::Job;

/// A chunk of official mazes then takes a few milliseconds. Larger ones would leave threads idle
/// at the end of a run.
const LARGEST_CHUNK: usize = 128;

/// A chunk holds at most one in so many of the jobs that each thread has had so far. So a short
/// list is shared evenly, and the first results come at once.
const GROWTH_DIVISOR: usize = 8;

pub struct Chunks<'a> {
    jobs: &'a mut dyn Iterator<Item = Job>,
    threads: usize,
    issued: usize,
}

impl<'a> Chunks<'a> {
    pub fn new(jobs: &'a mut dyn Iterator<Item = Job>, threads: usize) -> Self {
        Self { jobs, threads, issued: 0 }
    }

    /// The number of jobs in all the chunks so far.
    pub fn issued(&self) -> usize {
        self.issued
    }
}

impl Iterator for Chunks<'_> {
    type Item = Vec<Job>;

    fn next(&mut self) -> Option<Vec<Job>> {
        let size = (self.issued / (GROWTH_DIVISOR * self.threads)).clamp(1, LARGEST_CHUNK);
        let mut chunk = Vec::with_capacity(size);
        chunk.extend(self.jobs.take(size));
        self.issued += chunk.len();
        if chunk.is_empty() { None } else { Some(chunk) }
    }
}
