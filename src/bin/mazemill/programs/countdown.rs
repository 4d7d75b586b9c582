//! A time limit that does not run down while the command is suspended.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// Time is counted in steps of this length, so that a suspension shows as one very long step.
const STEP: Duration = Duration::from_millis(100);

/// What a step takes beyond this is put down to a suspension, and does not count.
const LONGEST_COUNTED_STEP: Duration = Duration::from_millis(200);

/// Even a busy machine does not stretch a step to this.
const SUSPENSION: Duration = Duration::from_millis(750);

pub struct Countdown {
    left: Duration,
    counted_until: Instant,
    pub was_suspended: bool,
}

impl Countdown {
    pub fn start(limit: Duration) -> Self {
        Self { left: limit, counted_until: Instant::now(), was_suspended: false }
    }

    /// Waits for a message for as long as there is time left.
    pub fn receive<T>(&mut self, receiver: &Receiver<T>) -> Result<T, RecvTimeoutError> {
        loop {
            let received = receiver.recv_timeout(self.left.min(STEP));
            self.count_step();
            if self.left.is_zero() || !matches!(received, Err(RecvTimeoutError::Timeout)) {
                return received;
            }
        }
    }

    fn count_step(&mut self) {
        let now = Instant::now();
        let step = now - self.counted_until;
        self.counted_until = now;
        self.was_suspended |= step > SUSPENSION;
        self.left = self.left.saturating_sub(step.min(LONGEST_COUNTED_STEP));
    }
}
