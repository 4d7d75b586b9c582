//! A progress bar that shows only on a terminal, and only once a run has proved long.

use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(300);
const TEMPLATE: &str = "{wide_bar:.cyan/blue} {human_pos}/{human_len}, {eta} left";

type Count = Box<dyn FnOnce() -> usize + Send>;

pub struct Progress {
    began: Instant,
    done: u64,
    /// Until the bar appears. Counting may mean walking folders, so short runs never do it.
    count: Option<Count>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(is_wanted: bool, count: impl FnOnce() -> usize + Send + 'static) -> Self {
        let count = (is_wanted && stderr().is_terminal()).then(|| Box::new(count) as Count);
        Self { began: Instant::now(), done: 0, count, bar: None }
    }

    pub fn advance(&mut self, steps: usize) {
        self.done += steps as u64;
        if let Some(count) = self.count.take_if(|_| self.began.elapsed() > PATIENCE) {
            let style =
                ProgressStyle::with_template(TEMPLATE).unwrap_or(ProgressStyle::default_bar());
            let bar = ProgressBar::no_length().with_style(style);
            self.bar = Some(bar.clone());
            // Without a thread to count on, the bar stays hidden.
            _ = std::thread::Builder::new().spawn(move || bar.set_length(count() as u64));
        }
        if let Some(bar) = self.bar.as_ref().filter(|bar| bar.length().is_some()) {
            bar.set_position(self.done);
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

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
