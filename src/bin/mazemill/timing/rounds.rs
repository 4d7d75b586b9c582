//! The measuring loop.
//!
//! ```text
//! round 1   a b c      Contestants take short turns, and the order alternates. So neither a
//! round 2   c b a      drifting machine nor a warm cache favours any of them.
//! ```

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::output::progress::Progress;
use crate::output::units;

pub trait Contestant {
    /// Does its share of `round`, and keeps what it measures.
    fn take_turn(&mut self, round: usize) -> Result<()>;
}

impl<F: FnMut(usize) -> Result<()>> Contestant for F {
    fn take_turn(&mut self, round: usize) -> Result<()> {
        self(round)
    }
}

/// Runs rounds for `time`, as far as their number stays within `rounds`, and says what it did.
pub fn run(
    contestants: &mut [&mut dyn Contestant],
    time: Duration,
    rounds: RangeInclusive<usize>,
) -> Result<String> {
    let (began, mut round) = (Instant::now(), 0);
    let (mut progress, mut shown) = (Progress::new(true, move || time.as_millis() as usize), 0);
    while round < *rounds.start() || round < *rounds.end() && began.elapsed() < time {
        for turn in 0..contestants.len() {
            let index = if round % 2 == 0 { turn } else { contestants.len() - 1 - turn };
            contestants[index].take_turn(round)?;
        }
        round += 1;
        let passed = began.elapsed().as_millis() as usize;
        progress.advance(passed - std::mem::replace(&mut shown, passed));
    }
    Ok(format!(
        "{} in {}.",
        units::count(round, "interleaved round"),
        units::duration(began.elapsed())
    ))
}
