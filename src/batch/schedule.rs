//! Spreading jobs over a rayon pool, and putting their results back in order.
//!
//! ```text
//! this thread: walk ── chunks ──► pool: read, solve ── chunks ──► this thread: reorder, deliver
//!                ▲                                                     │
//!                └────────── at most WINDOW jobs in between ───────────┘
//! ```
//!
//! The window bounds memory. It is wide enough that the other workers stay busy with small files
//! while one is held up by a huge maze at the head of the line.

use std::collections::HashMap;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError, mpsc};

use rayon::{ScopeFifo, ThreadPool};

use super::budget::Budget;
use super::walk::Job;
use super::worker::Worker;
use super::{Batch, Entry, threads};

const WINDOW: usize = 1 << 15;

/// Jobs that travel together, to spread the cost of a task and of a write.
const LARGEST_CHUNK: usize = 128;

/// Chunks waiting for each worker. More would only delay the first results.
const CHUNKS_AHEAD: usize = 4;

type Jobs<'a> = &'a mut dyn Iterator<Item = Job>;
type Deliver<'a> = &'a mut dyn FnMut(Vec<Entry>) -> io::Result<()>;

/// Entries in order, with the number of the first. Jobs are numbered from 0 as they are issued.
type Finished = (usize, Vec<Entry>);

pub fn run(jobs: Jobs<'_>, settings: &Batch, deliver: Deliver<'_>) -> io::Result<()> {
    let first_two: Vec<Job> = jobs.take(2).collect();
    let budget = &Budget::default();
    let new_worker = || Worker::new(settings, budget);
    // Counting the CPUs and starting threads would take longer than one maze does.
    let pool = (first_two.len() > 1).then(|| threads::pool(settings.threads)).flatten();
    let jobs = &mut first_two.into_iter().chain(jobs);
    match pool {
        None => run_here(jobs, new_worker(), deliver),
        Some(pool) => {
            let workers =
                (0..pool.current_num_threads()).map(|_| Mutex::new(new_worker())).collect();
            Workers { workers, stopped: AtomicBool::new(false) }.run(&pool, jobs, deliver)
        }
    }
}

/// Small at first, so that a short list is shared evenly and the first results come at once.
fn chunk_size(issued: usize, threads: usize) -> usize {
    (issued / (8 * threads)).clamp(1, LARGEST_CHUNK)
}

fn run_here(jobs: Jobs<'_>, mut worker: Worker<'_>, deliver: Deliver<'_>) -> io::Result<()> {
    let mut entries = Vec::new();
    for (issued, job) in jobs.enumerate() {
        let mut delivered = Ok(());
        let entry = worker.process(job, || delivered = deliver(std::mem::take(&mut entries)));
        delivered?;
        entries.push(entry);
        if entries.len() >= chunk_size(issued, 1) {
            deliver(std::mem::take(&mut entries))?;
        }
    }
    deliver(entries)
}

/// Counts of jobs, with `delivered <= finished <= issued`, and the entries that came early.
#[derive(Default)]
struct Ledger {
    issued: usize,
    finished: usize,
    delivered: usize,
    early: HashMap<usize, Vec<Entry>>,
}

impl Ledger {
    /// The size of the next chunk, unless enough work is under way.
    fn room(&self, threads: usize) -> Option<usize> {
        let size = chunk_size(self.issued, threads);
        let is_busy = self.issued - self.finished >= CHUNKS_AHEAD * threads * size;
        (!is_busy && self.issued - self.delivered < WINDOW).then_some(size)
    }

    /// Takes finished entries in, and delivers all whose turn has come.
    fn receive(&mut self, (first, entries): Finished, deliver: Deliver<'_>) -> io::Result<()> {
        self.finished += entries.len();
        debug_assert!(self.delivered <= first && self.finished <= self.issued);
        self.early.insert(first, entries);
        while let Some(entries) = self.early.remove(&self.delivered) {
            self.delivered += entries.len();
            deliver(entries)?;
        }
        Ok(())
    }
}

struct Workers<'a> {
    /// One for each thread of the pool, so the locks are never contended.
    workers: Vec<Mutex<Worker<'a>>>,
    stopped: AtomicBool,
}

impl Workers<'_> {
    fn run(&self, pool: &ThreadPool, jobs: Jobs<'_>, deliver: Deliver<'_>) -> io::Result<()> {
        pool.in_place_scope_fifo(|scope| {
            let (sender, receiver) = mpsc::channel();
            // Dropped after the last job, so that the channel closes when the tasks have ended.
            let (mut sender, mut ledger) = (Some(sender), Ledger::default());
            loop {
                while let Some((open, size)) = sender.as_ref().zip(ledger.room(self.workers.len()))
                {
                    let (first, chunk): (usize, Vec<Job>) =
                        (ledger.issued, jobs.take(size).collect());
                    let is_last = chunk.len() < size;
                    ledger.issued += chunk.len();
                    self.spawn(scope, first, chunk, open.clone());
                    sender = sender.filter(|_| !is_last);
                }
                let Ok(finished) = receiver.recv() else { break };
                ledger
                    .receive(finished, deliver)
                    .inspect_err(|_| self.stopped.store(true, Ordering::Relaxed))?;
            }
            debug_assert_eq!(ledger.delivered, ledger.issued, "every job gives one entry");
            Ok(())
        })
    }

    /// Queues `chunk`, whose first job has the number `first`.
    fn spawn<'s>(
        &'s self,
        scope: &ScopeFifo<'s>,
        mut first: usize,
        chunk: Vec<Job>,
        sender: mpsc::Sender<Finished>,
    ) {
        scope.spawn_fifo(move |scope| {
            let thread = rayon::current_thread_index().unwrap_or(0);
            let mut worker = self.workers[thread].lock().unwrap_or_else(PoisonError::into_inner);
            let (mut entries, mut chunk) = (Vec::with_capacity(chunk.len()), chunk.into_iter());
            // Returns the number of the first job that has not been sent.
            let mut send = |entries: Vec<Entry>| {
                let count = entries.len();
                // The receiver is gone only when the run has been stopped.
                _ = (count > 0).then(|| sender.send((first, entries)));
                first += count;
                first
            };
            while let Some(job) = chunk.next().filter(|_| !self.stopped.load(Ordering::Relaxed)) {
                let entry = worker.process(job, || {
                    // Hand on what is done, and let an idle thread take what comes after this job.
                    let after = send(std::mem::take(&mut entries)) + 1;
                    self.spawn(scope, after, chunk.by_ref().collect(), sender.clone());
                });
                entries.push(entry);
            }
            send(entries);
        });
    }
}
