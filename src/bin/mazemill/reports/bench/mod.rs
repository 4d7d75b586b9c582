//! A benchmark report, as it is saved. Times are nanoseconds for one maze.
//!
//! Saved reports must open in every later version: add only fields that have a default.

pub mod ranking;
pub mod summary;
pub mod trackers;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::output::{names, units};
use crate::statistics::{self, Estimate};

pub const FORMAT_VERSION: u64 = 1;

const CONFIDENCE: f64 = 0.95;

/// A machine whose speed changed by more than this during a run gets a warning.
const MOST_DRIFT: f64 = 0.15;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Report {
    pub format_version: u64,
    pub mazemill_version: String,
    pub date: Option<String>,
    /// The user's own, such as a commit.
    pub label: Option<String>,
    pub cpu: String,
    pub backend: String,
    pub threads: usize,
    /// Of the contents of the inputs, whatever their names and order.
    pub inputs_hash: String,
    pub puzzles: Vec<PuzzleTimes>,
    /// Missing when only the solver in memory was timed.
    pub batch: Option<BatchTimes>,
    /// Of other programs, in the place of the two above. By puzzle, and then from the best down.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranking: Vec<ranking::Ranked>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PuzzleTimes {
    pub puzzle: String,
    /// One for each round.
    pub samples_ns: Vec<f64>,
    pub stages: Vec<StageTime>,
    pub mazes: Vec<MazeTime>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StageTime {
    pub name: String,
    pub mean_ns: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct MazeTime {
    pub path: String,
    pub hash: String,
    pub bytes: usize,
    pub answers: [Option<u64>; 2],
    pub median_ns: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct BatchTimes {
    /// Files in a round. A short list is repeated.
    pub files: usize,
    pub distinct_files: Option<usize>,
    /// Only opening and reading them, on one thread.
    pub read_samples_ns: Vec<f64>,
    pub runs: Vec<BatchRun>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct BatchRun {
    pub threads: usize,
    pub samples_ns: Vec<f64>,
}

/// The median of `samples`, with the interval that reports show.
pub fn estimate(samples: &[f64]) -> Estimate {
    Estimate::of_median(samples, CONFIDENCE)
}

fn interval(samples: &[f64]) -> String {
    match estimate(samples) {
        Estimate { low, high, .. } if high.is_finite() => {
            format!("{} to {}", units::time(low), units::time(high))
        }
        _ => "too few runs".into(),
    }
}

impl Report {
    pub fn load(path: &Path) -> Result<Self> {
        let load = || {
            Self::from_json(serde_json::from_slice(&mazemill::shared::to_utf8(&std::fs::read(
                path,
            )?))?)
        };
        load().with_context(|| {
            format!("cannot read {} as a report of `mazemill bench --save`", names::path(path))
        })
    }

    pub fn from_json(json: serde_json::Value) -> Result<Self> {
        let version = json["format_version"].as_u64().context("it has no format_version")?;
        ensure!(version <= FORMAT_VERSION, "its format version, {version}, needs a newer mazemill");
        let report: Self = serde_json::from_value(json)?;
        for (name, samples) in report.benchmarks() {
            let is_sound = !samples.is_empty() && samples.iter().all(|&time| time > 0.0);
            ensure!(is_sound, "the samples of {name} are missing or not above zero");
        }
        Ok(report)
    }

    /// The name and the samples of each figure that is tracked over time.
    pub fn benchmarks(&self) -> impl Iterator<Item = (String, &[f64])> {
        let puzzles =
            self.puzzles.iter().map(|times| (times.puzzle.clone(), &times.samples_ns[..]));
        let runs = self.batch.iter().flat_map(|batch| &batch.runs);
        let runs = runs.map(|run| (format!("batch/j{}", run.threads), &run.samples_ns[..]));
        let programs = self
            .ranking
            .iter()
            .map(|it| (format!("{}/{}", it.puzzle, it.name), &it.samples_ns[..]));
        puzzles.chain(runs).chain(programs)
    }

    pub fn mazes(&self) -> impl Iterator<Item = &MazeTime> {
        self.puzzles.iter().flat_map(|times| &times.mazes)
    }

    /// Where the figures were taken.
    pub fn setting(&self) -> String {
        let machine =
            format!("mazemill {}, {} back end, {}", self.mazemill_version, self.backend, self.cpu);
        self.label
            .iter()
            .chain(&self.date)
            .chain([&machine])
            .map(String::as_str)
            .collect::<Vec<&str>>()
            .join(", ")
    }

    pub fn drift_warning(&self) -> Option<String> {
        // A program's samples also differ by the mazes in each round, unless rounds are many or long.
        let residents = self
            .ranking
            .iter()
            .filter(|program| program.is_resident || program.samples_ns.len() >= 6 * program.mazes)
            .map(|program| &program.samples_ns);
        let all = self.puzzles.iter().map(|times| &times.samples_ns).chain(residents);
        let drift = all.map(|samples| statistics::drift(samples)).fold(0.0, f64::max);
        (drift > MOST_DRIFT).then(|| {
            format!("The machine's speed drifted by {:.0}% during the run; ratios are surer than times.", 100.0 * drift)
        })
    }
}
