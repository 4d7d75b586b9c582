//! A cap on the bytes of large files that all workers together hold at one time.

use std::sync::{Condvar, Mutex, PoisonError};

use crate::memory;

/// Small files do not count, and one file may always be held, whatever its size.
const CAPACITY: u64 = 1 << 30;

#[derive(Default)]
pub struct Budget {
    held: Mutex<u64>,
    released: Condvar,
}

/// Gives its bytes back when it is dropped.
pub struct Share<'a> {
    budget: &'a Budget,
    bytes: u64,
}

impl Budget {
    /// Waits until there is room for `bytes`. Where memory is short, files so take turns, and
    /// which of them fit does not depend on the number of threads.
    pub fn take(&self, bytes: u64) -> Share<'_> {
        let held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        let is_full = |held: &mut u64| {
            let together = held.saturating_add(bytes);
            *held > 0
                && (together > CAPACITY
                    || !memory::has_room(memory::MOST_PER_BYTE.saturating_mul(together as usize)))
        };
        *self.released.wait_while(held, is_full).unwrap_or_else(PoisonError::into_inner) += bytes;
        Share { budget: self, bytes }
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        *self.budget.held.lock().unwrap_or_else(PoisonError::into_inner) -= self.bytes;
        self.budget.released.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    #[test]
    fn files_that_do_not_fit_together_take_turns() {
        let (budget, holders) = (Budget::default(), AtomicUsize::new(0));
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    for _ in 0..100 {
                        let _share = budget.take(2 * CAPACITY);
                        assert_eq!(holders.fetch_add(1, SeqCst), 0);
                        std::thread::yield_now();
                        holders.fetch_sub(1, SeqCst);
                    }
                });
            }
        });
    }
}
