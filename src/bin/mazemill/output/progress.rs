//! A progress bar that shows only on a terminal, and only once a run has proved long.

use std::io::{IsTerminal, stderr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A run that ends sooner than this needs no bar.
const DELAY: Duration = Duration::from_millis(300);

const TEMPLATE: &str = "{wide_bar:.cyan/blue} {human_pos}/{human_len}, {eta} left";

type CountSteps = Box<dyn FnOnce() -> usize + Send>;

/// Many threads may advance one `Progress`.
pub struct Progress {
    began: Instant,
    /// `None` if no bar will ever be shown. It is hidden until the steps have been counted.
    bar: Option<ProgressBar>,
    /// Taken when the delay is over. Counting may mean walking folders, so short runs never do it.
    count_steps: Mutex<Option<CountSteps>>,
}

impl Progress {
    pub fn new(is_wanted: bool, count_steps: impl FnOnce() -> usize + Send + 'static) -> Self {
        let is_shown = is_wanted && stderr().is_terminal();
        Self {
            began: Instant::now(),
            bar: is_shown.then(ProgressBar::hidden),
            count_steps: Mutex::new(Some(Box::new(count_steps))),
        }
    }

    pub fn advance(&self, steps: usize) {
        let Some(bar) = &self.bar else { return };
        bar.inc(steps as u64);
        if self.began.elapsed() < DELAY {
            return;
        }
        let count_steps = self.count_steps.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(count_steps) = count_steps {
            let bar = bar.clone();
            // Without a thread to count on, the bar stays hidden.
            _ = std::thread::Builder::new().spawn(move || show(&bar, count_steps()));
        }
    }

    /// Takes the bar off the screen while `write` writes there.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

/// The bar is drawn at its next step, so not at all if the run has ended in the meantime.
fn show(bar: &ProgressBar, steps: usize) {
    if let Ok(style) = ProgressStyle::with_template(TEMPLATE) {
        bar.set_style(style);
    }
    bar.set_length(steps as u64);
    bar.set_draw_target(ProgressDrawTarget::stderr());
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
