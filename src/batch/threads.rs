//! Starting as many threads as the system allows.

use std::num::NonZeroUsize;
use std::thread;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// A pool of `wanted` threads, or of one for each CPU, or of fewer where no more can be started.
/// `None` if that leaves only one, whose work the calling thread may as well do.
pub fn pool(wanted: Option<NonZeroUsize>) -> Option<ThreadPool> {
    let mut count = wanted.or_else(|| thread::available_parallelism().ok())?.get();
    while count > 1 {
        if let Some(pool) = start_pool(count) {
            return Some(pool);
        }
        count /= 2;
    }
    None
}

/// Runs `work` so that its parallel iterators use a [`pool`] of `wanted` threads.
///
/// Where there is no such pool, the calling thread becomes a pool of one, and rayon never undoes
/// that. So this is for a program's own threads, not for those of a library's caller.
pub fn install<T: Send>(wanted: Option<NonZeroUsize>, work: impl FnOnce() -> T + Send) -> T {
    if let Some(pool) = pool(wanted) {
        return pool.install(work);
    }
    // This fails only if an earlier call has already made the thread a pool.
    let own_pool = ThreadPoolBuilder::new().num_threads(1).use_current_thread().build();
    std::mem::forget(own_pool);
    work()
}

fn start_pool(count: usize) -> Option<ThreadPool> {
    let mut started = Vec::new();
    let builder = ThreadPoolBuilder::new().num_threads(count).spawn_handler(|worker| {
        started.push(thread::Builder::new().spawn(|| worker.run())?);
        Ok(())
    });
    let pool = builder.build().ok();
    if pool.is_none() {
        // Until these threads have ended, they count against the next attempt.
        for handle in started {
            _ = handle.join();
        }
    }
    pool
}
