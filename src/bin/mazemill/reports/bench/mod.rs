//! A benchmark report, as it is saved. Times are nanoseconds for one maze.
//!
//! Saved reports must open in every later version: add only fields that have a default.

mod own_page;
pub mod ranking;
mod ranking_page;
pub mod trackers;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use self::ranking::Ranked;
use super::document::Document;
use crate::output::{names, units};
use crate::statistics::{self, Estimate};

pub const FORMAT_VERSION: u64 = 1;

/// The confidence of the interval of a time.
const CONFIDENCE: f64 = 0.95;

/// A machine whose speed changed by more than this during a run gets a warning.
const MOST_DRIFT: f64 = 0.15;

/// A program's samples also differ by their mazes. They show a drift only if the run made this many
/// passes through the mazes, which is one for each block of samples.
const PASSES_THAT_SHOW_DRIFT: usize = statistics::BLOCKS_OF_TIMES;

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
    /// Other programs' times, in place of the two fields above. By puzzle, and then from the best down.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranking: Vec<Ranked>,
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

/// A figure that is tracked over time.
pub struct Benchmark<'a> {
    pub name: String,
    pub samples_ns: &'a [f64],
    /// The program that it times, in a ranking.
    pub program: Option<&'a Ranked>,
}

/// The median of `samples`, with the interval that reports show.
fn estimate(samples: &[f64]) -> Estimate {
    Estimate::of_median(samples, CONFIDENCE)
}

fn interval(samples: &[f64]) -> String {
    let estimate = estimate(samples);
    if estimate.is_bounded() {
        format!("{} to {}", units::time(estimate.low), units::time(estimate.high))
    } else {
        "unknown".into()
    }
}

impl Report {
    pub fn load(path: &Path) -> Result<Self> {
        let report =
            std::fs::read(path).map_err(Into::into).and_then(|json| Self::from_json(&json));
        report.with_context(|| {
            format!("cannot read {} as a report of `mazemill bench --save`", names::path(path))
        })
    }

    pub fn from_json(json: &[u8]) -> Result<Self> {
        // The version comes first, since a newer format may differ in any other way.
        let json: serde_json::Value = serde_json::from_slice(&mazemill::shared::to_utf8(json))?;
        let version = json["format_version"].as_u64().context("it has no format_version")?;
        ensure!(version <= FORMAT_VERSION, "its format version, {version}, needs a newer mazemill");
        let report: Self = serde_json::from_value(json)?;
        for Benchmark { name, samples_ns, .. } in report.benchmarks() {
            let is_sound = !samples_ns.is_empty() && samples_ns.iter().all(|&time| time > 0.0);
            ensure!(is_sound, "the samples of {name} are missing or not above zero");
        }
        Ok(report)
    }

    pub fn document(&self) -> Document {
        if self.ranking.is_empty() {
            own_page::document(self)
        } else {
            ranking_page::document(self)
        }
    }

    /// A program that failed has no benchmark, since its time cannot be compared.
    pub fn benchmarks(&self) -> Vec<Benchmark<'_>> {
        let mut benchmarks = Vec::new();
        for times in &self.puzzles {
            let name = times.puzzle.clone();
            benchmarks.push(Benchmark { name, samples_ns: &times.samples_ns, program: None });
        }
        for run in self.batch.iter().flat_map(|batch| &batch.runs) {
            let name = format!("batch/j{}", run.threads);
            benchmarks.push(Benchmark { name, samples_ns: &run.samples_ns, program: None });
        }
        for program in self.ranking.iter().filter(|program| program.has_passed()) {
            let name = program.benchmark_name();
            let samples_ns = &program.samples_ns;
            benchmarks.push(Benchmark { name, samples_ns, program: Some(program) });
        }
        benchmarks
    }

    pub fn mazes(&self) -> impl Iterator<Item = &MazeTime> {
        self.puzzles.iter().flat_map(|times| &times.mazes)
    }

    /// When and where the figures were taken.
    fn setting(&self) -> String {
        let Self { mazemill_version, backend, cpu, .. } = self;
        let machine = format!("mazemill {mazemill_version}, {backend} back end, {cpu}");
        match &self.date {
            Some(date) => format!("{date}, {machine}"),
            None => machine,
        }
    }

    fn provenance(&self) -> String {
        format!("Measured: {}; inputs {}.", self.setting(), self.inputs_hash)
    }

    pub fn drift_warning(&self) -> Option<String> {
        let mut drift: f64 = 0.0;
        for times in &self.puzzles {
            drift = drift.max(statistics::drift(&times.samples_ns));
        }
        for program in &self.ranking {
            let solved = program.samples_ns.len() * program.mazes_per_round;
            if solved >= PASSES_THAT_SHOW_DRIFT * program.mazes {
                drift = drift.max(statistics::drift(&program.samples_ns));
            }
        }
        if drift <= MOST_DRIFT {
            return None;
        }
        Some(format!(
            "The machine's speed drifted by {:.0}% during the run, so the ratios are more \
             reliable than the times.",
            100.0 * drift
        ))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    /// Asserts that `whole` has everything that `part` has.
    fn assert_contains(whole: &Value, part: &Value) {
        match part {
            Value::Object(fields) => {
                for (key, field) in fields {
                    assert_contains(&whole[key], field);
                }
            }
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    assert_contains(&whole[index], item);
                }
            }
            _ => assert_eq!(whole, part),
        }
    }

    #[test]
    fn reports_of_earlier_releases_lose_nothing() {
        let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
        for name in ["report-version-1.json", "report-a5caee9.json", "report-a5caee9-ranking.json"]
        {
            let saved = std::fs::read(cases.join(name)).unwrap();
            let opened = serde_json::to_value(Report::from_json(&saved).unwrap()).unwrap();
            assert_contains(&opened, &serde_json::from_slice(&saved).unwrap());
        }
    }
}
