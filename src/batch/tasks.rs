//! The pool's side of the [schedule](super::schedule): running a task, and reporting on it.

use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use super::chunks::Chunk;
use super::worker::{LargeFile, Section, Worker};
use super::{Batch, Entry};

pub enum Task {
    Chunk(Chunk),
    LargeFile { job: usize, file: LargeFile },
}

pub enum Report<T> {
    /// The entries of these jobs, prepared for delivery.
    Finished { jobs: Range<usize>, result: T },
    /// This job is still to be done, as a task of its own.
    SetAside { job: usize, file: LargeFile },
    /// A large file of this size is no longer in memory.
    FreedMemory { size: u64 },
}

/// Each task sends one message: its reports, or else its panic.
pub type Message<T> = thread::Result<Vec<Report<T>>>;

pub struct TaskRunner<'a, T> {
    settings: &'a Batch,
    prepare: &'a (dyn Fn(Vec<Entry>) -> T + Sync),
    sender: mpsc::Sender<Message<T>>,
    /// A task takes a worker out of this list, so that it holds no lock while it solves.
    idle_workers: Mutex<Vec<Worker<'a>>>,
    is_stopped: AtomicBool,
}

impl<'a, T> TaskRunner<'a, T> {
    pub fn new(
        settings: &'a Batch,
        prepare: &'a (dyn Fn(Vec<Entry>) -> T + Sync),
        sender: mpsc::Sender<Message<T>>,
    ) -> Self {
        Self {
            settings,
            prepare,
            sender,
            idle_workers: Mutex::default(),
            is_stopped: AtomicBool::new(false),
        }
    }

    /// Makes the tasks that are still queued do nothing.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    pub fn run(&self, task: Task) {
        if self.is_stopped.load(Ordering::Relaxed) {
            return;
        }
        // Without a message, the scheduler would wait for ever.
        let message = panic::catch_unwind(AssertUnwindSafe(|| self.solve(task)));
        _ = self.sender.send(message);
    }

    fn solve(&self, task: Task) -> Vec<Report<T>> {
        let idle_worker = self.idle_workers().pop();
        let mut worker = idle_worker.unwrap_or_else(|| Worker::new(self.settings));
        let reports = match task {
            Task::Chunk(chunk) => self.report(chunk.first_job, worker.solve_chunk(chunk)),
            Task::LargeFile { job, file } => {
                let size = file.size;
                let result = (self.prepare)(vec![worker.solve_large(file)]);
                vec![Report::Finished { jobs: job..job + 1, result }, Report::FreedMemory { size }]
            }
        };
        self.idle_workers().push(worker);
        reports
    }

    fn report(&self, first_job: usize, sections: Vec<Section>) -> Vec<Report<T>> {
        let mut reports = Vec::new();
        let mut job = first_job;
        for section in sections {
            match section {
                Section::Finished(entries) => {
                    let jobs = job..job + entries.len();
                    job = jobs.end;
                    reports.push(Report::Finished { jobs, result: (self.prepare)(entries) });
                }
                Section::SetAside(file) => {
                    reports.push(Report::SetAside { job, file });
                    job += 1;
                }
            }
        }
        reports
    }

    fn idle_workers(&self) -> MutexGuard<'_, Vec<Worker<'a>>> {
        self.idle_workers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
