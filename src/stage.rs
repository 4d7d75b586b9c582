//! The stages of a solve, and a stopwatch that benchmarks can switch on to time them.

use std::time::{Duration, Instant};

/// The time that one stage of a solve took. See [`Solver::profile`](crate::Solver::profile).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Stage {
    /// What the stage does. The names follow the algorithms and may change with them.
    pub name: &'static str,
    /// How long it took.
    pub time: Duration,
}

/// Costs one predictable branch a stage while it is off.
#[derive(Default)]
pub(crate) struct Stopwatch {
    lap_began: Option<Instant>,
    stages: Vec<Stage>,
}

impl Stopwatch {
    pub fn start(&mut self) {
        self.stages.clear();
        self.lap_began = Some(Instant::now());
    }

    /// Books the time since the last lap to the stage `name`.
    #[inline(always)]
    pub fn lap(&mut self, name: &'static str) {
        if let Some(began) = self.lap_began {
            self.record(name, began);
        }
    }

    #[cold]
    fn record(&mut self, name: &'static str, began: Instant) {
        let now = Instant::now();
        self.stages.push(Stage { name, time: now - began });
        self.lap_began = Some(now);
    }

    /// Books all the time so far to the one stage `name`.
    pub fn merge_laps_into(&mut self, name: &'static str) {
        if self.lap_began.is_some() {
            self.lap(name);
            let time = self.stages.drain(..).map(|stage| stage.time).sum();
            self.stages.push(Stage { name, time });
        }
    }

    pub fn stop(&mut self) -> &[Stage] {
        self.lap_began = None;
        &self.stages
    }
}
