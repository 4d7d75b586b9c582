//! Two builds on one machine, in many short rounds.
//!
//! ```text
//! round 1   old new      Each pair runs back to back, and who goes first alternates,
//! round 2   new old      so neither drift nor a warm cache favours one side.
//! ```
//!
//! The builds may be of different versions, so only their public commands are used.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::comparison::Comparison;
use super::report::Report;
use super::statistics::median;
use super::verdict::Change;
use crate::child::{self, Run};
use crate::output::progress::Progress;
use crate::output::{names, units};

const SOLVE: [&str; 6] = ["solve", "--format", "jsonl", "--quiet", "--threads", "1"];
const BENCH: [&str; 8] =
    ["bench", "--format", "json", "--no-batch", "--time", "8ms", "--threads", "1"];

/// The benchmark that times all of `solve`: starting, reading and writing too.
const WHOLE_PROCESS: &str = "solve process";

/// A build that takes longer than this for one run has hung.
const TIMEOUT: Duration = Duration::from_secs(300);

pub struct Duel<'a> {
    /// The old and the new.
    pub binaries: [&'a Path; 2],
    pub paths: &'a [PathBuf],
}

impl Duel<'_> {
    pub fn compare(&self, time: Duration, threshold: f64) -> Result<Comparison> {
        let began = Instant::now();
        let mut comparison = Comparison {
            threshold,
            different_answers: self.different_answers()?,
            ..Comparison::default()
        };
        if !comparison.different_answers.is_empty() {
            comparison.notes.push("Nothing was timed.".into());
            return Ok(comparison);
        }

        let mut samples: BTreeMap<String, [Vec<f64>; 2]> = BTreeMap::new();
        let (mut backends, mut rounds) = ([String::new(), String::new()], 0);
        let mut progress = Progress::new(true, move || time.as_millis() as usize);
        while rounds == 0 || began.elapsed() < time {
            let (round_began, order) = (Instant::now(), [rounds % 2, 1 - rounds % 2]);
            for side in order {
                let report = self.bench(side)?;
                for (name, times) in report.benchmarks() {
                    samples.entry(names::text(&name)).or_default()[side].push(median(times));
                }
                backends[side] = names::text(&report.backend);
            }
            for side in order {
                let time = self.run(side, &SOLVE)?.time;
                samples.entry(WHOLE_PROCESS.into()).or_default()[side]
                    .push(units::nanoseconds(time));
            }
            rounds += 1;
            progress.advance(round_began.elapsed().as_millis() as usize);
        }

        let change = |(name, [old, new]): (String, [Vec<f64>; 2])| {
            (old.len() == new.len()).then(|| Change::of_pairs(name, [&old, &new], threshold))
        };
        comparison.benchmarks = samples.into_iter().filter_map(change).collect();
        let [old, new] = backends;
        comparison
            .notes
            .extend((old != new).then(|| format!("The back ends differ: {old}, then {new}.")));
        comparison.notes.push(format!(
            "{} in {}.",
            units::count(rounds, "interleaved round"),
            units::duration(began.elapsed())
        ));
        Ok(comparison)
    }

    fn different_answers(&self) -> Result<Vec<String>> {
        let (old, new) = (self.answers(0)?, self.answers(1)?);
        ensure!(
            old.values().chain(new.values()).any(|answers| answers[3].is_null()),
            "found no mazes to time"
        );
        let paths: BTreeSet<&String> = old.keys().chain(new.keys()).collect();
        Ok(paths.into_iter().filter(|&path| old.get(path) != new.get(path)).cloned().collect())
    }

    /// For each path: the puzzle, both answers and the kind of error. Messages may change freely.
    fn answers(&self, side: usize) -> Result<BTreeMap<String, [Value; 4]>> {
        let parse = |line: &str| {
            let row: Value = serde_json::from_str(line).ok()?;
            let answers = [&row["puzzle"], &row["part1"], &row["part2"], &row["error"]["kind"]];
            Some((names::text(row["path"].as_str()?), answers.map(Value::clone)))
        };
        let rows: Option<_> = self.run(side, &SOLVE)?.stdout.lines().map(parse).collect();
        rows.with_context(|| {
            format!("{} does not answer as mazemill does", names::path(self.binaries[side]))
        })
    }

    fn bench(&self, side: usize) -> Result<Report> {
        let run = self.run(side, &BENCH)?;
        let report =
            serde_json::from_str(&run.stdout).map_err(Into::into).and_then(Report::from_json);
        report.with_context(|| {
            format!(
                "{} gave no report ({})",
                names::path(self.binaries[side]),
                run.last_complaint()
            )
        })
    }

    fn run(&self, side: usize, arguments: &[&str]) -> Result<Run> {
        let binary = self.binaries[side];
        // A bare name is a file here if there is one, and otherwise a command on the PATH.
        let mut command = Command::new(if binary.is_file() {
            Path::new(".").join(binary)
        } else {
            binary.into()
        });
        command.args(arguments).arg("--").args(self.paths).stdin(Stdio::null());
        let run = child::run(command, TIMEOUT, 1 << 28)?;
        match run.status {
            // Status 1 is an invalid input among the others, which both builds pass over.
            Some(status) if matches!(status.code(), Some(0 | 1)) => Ok(run),
            Some(status) => {
                bail!("{} failed with {status} ({})", names::path(binary), run.last_complaint())
            }
            None => {
                bail!("{} did not end within {}", names::path(binary), units::duration(TIMEOUT))
            }
        }
    }
}
