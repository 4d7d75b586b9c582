//! Working through a list on as many threads as can be had, with a progress bar.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use crate::output::progress::Progress;

/// Calls `work` for each index below `total`, with the state that `prepare` has made for its thread.
/// The results come in order, and the first error ends the work.
pub fn map<S, T: Send>(
    total: usize,
    threads: Option<NonZeroUsize>,
    prepare: impl Fn() -> Result<S> + Sync,
    work: impl Fn(&mut S, usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let shared = Mutex::new((0..total, Progress::new(true, move || total)));
    let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || lock().0.next();
    let share = || -> Result<Vec<(usize, T)>> {
        let (mut state, mut done) = (prepare()?, Vec::new());
        while let Some(index) = next() {
            done.push((index, work(&mut state, index).inspect_err(|_| lock().0 = 0..0)?));
            lock().1.advance(1);
        }
        Ok(done)
    };
    let pool = NonZeroUsize::new(total).and_then(|total| {
        mazemill::batch::threads::pool(threads.map(|threads| threads.min(total)))
    });
    let shares = pool.map_or_else(|| vec![share()], |pool| pool.broadcast(|_| share()));
    let mut results: Vec<(usize, T)> =
        shares.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    results.sort_unstable_by_key(|result| result.0);
    Ok(results.into_iter().map(|result| result.1).collect())
}
