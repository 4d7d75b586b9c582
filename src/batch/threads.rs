//! Starting as many threads as the system allows.

use std::num::NonZeroUsize;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// A pool of `wanted` threads, or one for each CPU, or of fewer where no more can be started.
/// `None` if that leaves only one, whose work the calling thread may as well do.
pub fn pool(wanted: Option<NonZeroUsize>) -> Option<ThreadPool> {
    let wanted = wanted.or_else(|| std::thread::available_parallelism().ok())?.get();
    let counts = std::iter::successors(Some(wanted), |count| Some(count / 2));
    counts.take_while(|&count| count > 1).find_map(|count| {
        let mut started = Vec::new();
        let start = |thread: rayon_core::ThreadBuilder| {
            std::thread::Builder::new().spawn(|| thread.run()).map(|handle| started.push(handle))
        };
        let pool = ThreadPoolBuilder::new().num_threads(count).spawn_handler(start).build().ok();
        if pool.is_none() {
            // Until they have ended, they count against the next try.
            started.into_iter().for_each(|handle| _ = handle.join());
        }
        pool
    })
}
