//! Running a batch on a rayon pool.
//!
//! ```text
//! calling thread   walk ──┐           ┌──► large files ──┐        ┌──► reorder ──► deliver
//!                       chunks    set aside       as memory allows│
//! pool                    └──► read, solve, prepare ◄────┘        │
//!                                     └───────── results ─────────┘
//! ```
//!
//! The calling thread only hands out work and passes results on, since whatever it does limits the
//! number of cores that a batch can use. The results are streamed, and at most [`WINDOW`] jobs are
//! under way, which a parallel iterator could not promise.
//!
//! Only the calling thread ever waits for memory, a listing or a result. That rules out deadlock: a pool
//! thread that is in the middle of one large maze may steal any other task, and no task needs
//! anything that another holds.

use std::collections::BTreeMap;
use std::sync::mpsc;
use std::{io, panic};

use rayon::{Scope, ThreadPool};

use super::budget::Budget;
use super::chunks::Chunks;
use super::reorder::ReorderBuffer;
use super::tasks::{Message, Report, Task, TaskRunner};
use super::worker::LargeFile;
use super::{Batch, Entry};

/// The most jobs between the walk and delivery. This bounds memory, and is wide enough to keep the
/// other threads busy with small files while a huge maze holds up the head of the line.
const WINDOW: usize = 1 << 15;

/// Tasks that are queued for each thread. More would only delay the first results.
const TASKS_AHEAD: usize = 4;

pub fn run<T: Send>(
    settings: &Batch,
    pool: &ThreadPool,
    chunks: Chunks<'_>,
    prepare: &(dyn Fn(Vec<Entry>) -> T + Sync),
    deliver: &mut dyn FnMut(T) -> io::Result<()>,
) -> io::Result<()> {
    let (sender, receiver) = mpsc::channel();
    let runner = TaskRunner::new(settings, prepare, sender);
    let threads = pool.current_num_threads();
    let mut scheduler = Scheduler {
        runner: &runner,
        chunks,
        most_tasks: TASKS_AHEAD * threads,
        tasks: 0,
        large_files: BTreeMap::new(),
        budget: Budget::new(threads),
        results: ReorderBuffer::new(),
    };
    pool.in_place_scope(|scope| {
        let outcome = scheduler.run(scope, &receiver, deliver);
        runner.stop();
        outcome
    })
}

struct Scheduler<'a, 'settings, 'jobs, T> {
    runner: &'a TaskRunner<'settings, T>,
    chunks: Chunks<'jobs>,
    most_tasks: usize,
    /// Tasks whose message has yet to be received.
    tasks: usize,
    /// Large files that wait for room in the budget, by the number of their job.
    large_files: BTreeMap<usize, LargeFile>,
    budget: Budget,
    results: ReorderBuffer<T>,
}

impl<'a, T: Send> Scheduler<'a, '_, '_, T> {
    fn run(
        &mut self,
        scope: &Scope<'a>,
        receiver: &mpsc::Receiver<Message<T>>,
        deliver: &mut dyn FnMut(T) -> io::Result<()>,
    ) -> io::Result<()> {
        loop {
            self.start_large_files(scope);
            self.start_chunks(scope);
            if self.tasks == 0 {
                debug_assert_eq!(self.results.next_job(), self.chunks.issued());
                return Ok(());
            }
            let message = receiver.recv().expect("the sender outlives the scheduler");
            self.receive(message.unwrap_or_else(|payload| panic::resume_unwind(payload)));
            while let Some(result) = self.results.pop() {
                deliver(result)?;
            }
        }
    }

    fn start_large_files(&mut self, scope: &Scope<'a>) {
        while let Some(first) = self.large_files.first_entry()
            && self.budget.try_take(first.get().size)
        {
            let (job, file) = first.remove_entry();
            self.spawn(scope, Task::LargeFile { job, file });
        }
    }

    fn start_chunks(&mut self, scope: &Scope<'a>) {
        while self.tasks + self.large_files.len() < self.most_tasks
            && self.chunks.issued() - self.results.next_job() < WINDOW
        {
            let Some(chunk) = self.chunks.next() else { return };
            self.spawn(scope, Task::Chunk(chunk));
        }
    }

    fn spawn(&mut self, scope: &Scope<'a>, task: Task) {
        let runner = self.runner;
        self.tasks += 1;
        scope.spawn(move |_| runner.run(task));
    }

    fn receive(&mut self, reports: Vec<Report<T>>) {
        self.tasks -= 1;
        for report in reports {
            match report {
                Report::Finished { jobs, result } => self.results.insert(jobs, result),
                Report::SetAside { job, file } => {
                    self.large_files.insert(job, file);
                }
                Report::FreedMemory { size } => self.budget.give_back(size),
            }
        }
    }
}
