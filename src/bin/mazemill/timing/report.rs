//! A benchmark report, as it is saved. Times are nanoseconds for one maze.
//!
//! Saved reports must open in every later version: add only fields that have a default.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::statistics::Estimate;
use crate::output::names;

pub const FORMAT_VERSION: u64 = 1;

const CONFIDENCE: f64 = 0.95;

#[derive(Clone, Serialize, Deserialize)]
pub struct Report {
    pub format_version: u64,
    pub mazemill_version: String,
    pub cpu: String,
    pub backend: String,
    pub threads: usize,
    /// Of the contents of the inputs, whatever their names and order.
    pub inputs_hash: String,
    pub puzzles: Vec<PuzzleTimes>,
    /// Missing when only the solver in memory was timed.
    pub batch: Option<BatchTimes>,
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

impl Report {
    pub fn load(path: &Path) -> Result<Self> {
        let load = || Self::from_json(serde_json::from_reader(BufReader::new(File::open(path)?))?);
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
        puzzles.chain(runs.map(|run| (format!("batch/j{}", run.threads), &run.samples_ns[..])))
    }

    pub fn mazes(&self) -> impl Iterator<Item = &MazeTime> {
        self.puzzles.iter().flat_map(|times| &times.mazes)
    }

    /// Where the figures were taken.
    pub fn setting(&self) -> String {
        format!("mazemill {}, {} back end, {}", self.mazemill_version, self.backend, self.cpu)
    }
}
