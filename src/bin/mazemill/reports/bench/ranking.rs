//! Programs ranked by their time for one maze.

use serde::{Deserialize, Serialize};

use super::{CONFIDENCE, interval};
use crate::output::units;
use crate::reports::charts::{self, Bar};
use crate::reports::document::{Block, Table};
use crate::statistics::Estimate;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ranked {
    pub name: String,
    pub puzzle: String,
    /// For one maze: the median of the samples.
    pub nanoseconds: f64,
    /// The mazes that it failed, and what went wrong on the first.
    pub wrong: usize,
    pub failure: Option<String>,
    pub is_resident: bool,
    /// The mazes of the corpus, and how many of them it was verified and timed on.
    pub mazes: usize,
    pub verified: usize,
    pub timed: usize,
    /// Whether it took a turn in every round, on the same mazes as the others that did.
    pub is_in_step: bool,
    pub samples_ns: Vec<f64>,
    pub peak_bytes: u64,
    /// A child process starts with its parent's peak, so this one's may have been lower.
    pub is_peak_a_bound: bool,
    /// Its time for a tiny maze.
    pub start_up_ns: Option<f64>,
}

impl Ranked {
    fn is_too_close_to(&self, other: &Self) -> bool {
        let ratio = if self.is_in_step && other.is_in_step {
            Estimate::of_ratios([&other.samples_ns, &self.samples_ns], CONFIDENCE)
        } else {
            super::estimate(&self.samples_ns).divided_by(super::estimate(&other.samples_ns))
        };
        ratio.low <= 1.0 && self.wrong + other.wrong == 0
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> + use<> {
        let failure =
            self.failure.as_ref().map(|failure| format!("{} failed on {failure}", self.name));
        failure.into_iter().chain(self.start_up_warning())
    }

    fn start_up_warning(&self) -> Option<String> {
        let start_up = self
            .start_up_ns
            .filter(|&start_up| self.wrong == 0 && start_up > self.nanoseconds / 2.0)?;
        let [start_up, whole] = [start_up.min(self.nanoseconds), self.nanoseconds].map(units::time);
        Some(format!(
            "{} spends {start_up} of its {whole} on start-up, which hides its solver; --resident leaves that out.",
            self.name
        ))
    }

    fn remarks(&self, ahead: Option<&Self>) -> String {
        let of_all = |what: &str, count: usize| {
            (count < self.mazes).then(|| format!("{what} on {count} of {} mazes", self.mazes))
        };
        let remarks = [
            (self.wrong > 0).then(|| "failed".into()),
            ahead
                .filter(|ahead| self.is_too_close_to(ahead))
                .map(|ahead| format!("too close to rank against {}", ahead.name)),
            of_all("verified", self.verified),
            of_all("timed", self.timed),
        ];
        remarks.into_iter().flatten().collect::<Vec<String>>().join("; ")
    }
}

/// For the `ranking` of one puzzle.
pub fn blocks(ranking: &[Ranked]) -> Vec<Block> {
    let fastest = &ranking[0];
    let row = |(index, program): (usize, &Ranked)| {
        let bound = if program.is_peak_a_bound { "≤ " } else { "" };
        vec![
            program.name.clone(),
            units::time(program.nanoseconds),
            interval(&program.samples_ns),
            if program.wrong == 0 {
                format!("{:.2}x", program.nanoseconds / fastest.nanoseconds)
            } else {
                "-".into()
            },
            program.wrong.to_string(),
            format!("{bound}{:.1} MiB", program.peak_bytes as f64 / f64::from(1 << 20)),
            program.remarks(ranking.get(index.wrapping_sub(1))),
        ]
    };
    let how = if fastest.is_resident {
        "as residents, which time themselves"
    } else {
        "a process for each"
    };
    let table = Table {
        title: format!(
            "Ranking on {}, {how}",
            units::count(fastest.mazes, &format!("{} maze", fastest.puzzle))
        ),
        header: vec![
            "program",
            "per maze",
            "95% interval",
            "ratio",
            "wrong",
            "peak memory",
            "remarks",
        ],
        rows: ranking.iter().enumerate().map(row).collect(),
    };
    let bar = |program: &Ranked| Bar {
        name: program.name.clone(),
        value: program.nanoseconds,
        label: units::time(program.nanoseconds),
        is_apart: program.wrong > 0,
    };
    let chart = (
        "Time for one maze, on a log scale".into(),
        charts::log_bars(&ranking.iter().map(bar).collect::<Vec<Bar>>()),
    );
    let notes = ranking.iter().flat_map(Ranked::warnings).map(Block::Note);
    [Block::Table(table), Block::Charts(vec![chart])].into_iter().chain(notes).collect()
}
