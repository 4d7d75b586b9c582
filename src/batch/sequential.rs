//! Running a batch on the calling thread, one file after another.

use std::io;

use super::chunks::Chunks;
use super::worker::{LargeFile, Section, Worker};
use super::{Batch, Entry, parallel_read, threads};

pub fn run(
    settings: &Batch,
    chunks: Chunks<'_>,
    deliver: &mut dyn FnMut(Vec<Entry>) -> io::Result<()>,
) -> io::Result<()> {
    let mut worker = Worker::new(settings);
    for chunk in chunks {
        for section in worker.solve_chunk(chunk) {
            match section {
                Section::Finished(entries) => deliver(entries)?,
                Section::SetAside(file) => deliver(vec![solve_large(settings, &mut worker, file)])?,
            }
        }
    }
    Ok(())
}

/// On a pool's thread, one maze is read and solved in parallel. A large one is worth a pool of its
/// own, unless the settings allow only one thread.
fn solve_large(settings: &Batch, worker: &mut Worker<'_>, file: LargeFile) -> Entry {
    if file.size >= parallel_read::SMALLEST_FILE as u64
        && let Some(pool) = threads::pool(settings.threads)
    {
        return pool.install(|| worker.solve_large(file));
    }
    worker.solve_large(file)
}
