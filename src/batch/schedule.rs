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

use std::collections::BTreeMap;
use std::io;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError, mpsc};

use rayon::ScopeFifo;

use super::Entry;
use super::walk::Job;
use super::worker::{Settings, Worker};

const WINDOW: usize = 1 << 15;

/// Jobs that travel together, to spread the cost of a task and of a write.
const LARGEST_CHUNK: usize = 128;

/// Chunks waiting for each worker. More would only delay the first results.
const CHUNKS_AHEAD: usize = 4;

/// Entries in order, with the number of the first.
type Finished = (usize, Vec<Entry>);

pub fn run(
    jobs: impl Iterator<Item = Job>,
    settings: &Settings,
    threads: Option<NonZeroUsize>,
    mut deliver: impl FnMut(Vec<Entry>) -> io::Result<()>,
) -> io::Result<()> {
    let mut jobs = jobs.fuse();
    let first_two: Vec<Job> = jobs.by_ref().take(2).collect();
    // Counting the CPUs and starting threads would take longer than one maze does.
    let threads = match threads {
        _ if first_two.len() < 2 => 1,
        Some(threads) => threads.get(),
        None => std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
    };
    let jobs = first_two.into_iter().chain(jobs);
    if threads == 1 {
        run_here(jobs, settings, &mut deliver)
    } else {
        run_on_pool(jobs, settings, threads, &mut deliver)
    }
}

/// Small at first, so that a short list is shared evenly and the first results come at once.
fn chunk_size(issued: usize, threads: usize) -> usize {
    (issued / (8 * threads)).clamp(1, LARGEST_CHUNK)
}

fn run_here(
    jobs: impl Iterator<Item = Job>,
    settings: &Settings,
    deliver: &mut dyn FnMut(Vec<Entry>) -> io::Result<()>,
) -> io::Result<()> {
    let (mut worker, mut entries) = (Worker::new(settings), Vec::new());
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

struct Crew<'a> {
    /// One for each thread of the pool, so the locks are never contended.
    workers: Vec<Mutex<Worker<'a>>>,
    stopped: AtomicBool,
}

fn run_on_pool(
    mut jobs: impl Iterator<Item = Job>,
    settings: &Settings,
    threads: usize,
    deliver: &mut dyn FnMut(Vec<Entry>) -> io::Result<()>,
) -> io::Result<()> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
    let workers = (0..threads).map(|_| Mutex::new(Worker::new(settings))).collect();
    let crew = Crew { workers, stopped: AtomicBool::new(false) };
    pool.in_place_scope_fifo(|scope| {
        let (sender, receiver) = mpsc::channel();
        // Dropped after the last job, so that the channel closes when the tasks have ended.
        let mut sender = Some(sender);
        let mut waiting: BTreeMap<usize, Vec<Entry>> = BTreeMap::new();
        let (mut issued, mut finished, mut delivered) = (0, 0, 0);
        loop {
            while let Some(open) = &sender {
                let size = chunk_size(issued, threads);
                if issued - delivered >= WINDOW
                    || issued - finished >= CHUNKS_AHEAD * threads * size
                {
                    break;
                }
                let chunk: Vec<Job> = jobs.by_ref().take(size).collect();
                let count = chunk.len();
                crew.spawn(scope, issued, chunk, open.clone());
                issued += count;
                sender = sender.filter(|_| count == size);
            }
            let Ok((first, entries)) = receiver.recv() else { return Ok(()) };
            finished += entries.len();
            waiting.insert(first, entries);
            while let Some(entries) = waiting.remove(&delivered) {
                delivered += entries.len();
                deliver(entries).inspect_err(|_| crew.stopped.store(true, Ordering::Relaxed))?;
            }
        }
    })
}

impl<'a> Crew<'a> {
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
            let mut entries = Vec::with_capacity(chunk.len());
            let mut send = |entries: &mut Vec<Entry>| {
                let count = entries.len();
                // The receiver is gone only when the run has been stopped.
                if count > 0 && sender.send((first, std::mem::take(entries))).is_ok() {
                    first += count;
                }
                first
            };
            let mut chunk = chunk.into_iter();
            while let Some(job) = chunk.next().filter(|_| !self.stopped.load(Ordering::Relaxed)) {
                let entry = worker.process(job, || {
                    // Hand on what is done, and let an idle thread take what is not.
                    let next = send(&mut entries) + 1;
                    self.spawn(scope, next, chunk.by_ref().collect(), sender.clone());
                });
                entries.push(entry);
            }
            send(&mut entries);
        });
    }
}
