//! The gate for two builds of mazemill.
//!
//! The builds may be of different versions, so only their public commands are used.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::rounds;
use super::verdict::Gate;
use crate::output::{names, units};
use crate::programs::complaint;
use crate::programs::process::{self, Run};
use crate::reports::bench::Report;
use crate::reports::comparison::Comparison;
use crate::statistics::median;

const SOLVE: [&str; 6] = ["solve", "--format", "jsonl", "--quiet", "--threads", "1"];
const BENCH: [&str; 8] =
    ["bench", "--format", "json", "--no-batch", "--time", "8ms", "--threads", "1"];

/// The benchmark that times all of `solve`: starting, reading and writing too.
const WHOLE_PROCESS: &str = "solve process";

/// A build that takes longer than this for one run has hung.
const TIMEOUT: Duration = Duration::from_secs(300);

pub struct Builds<'a> {
    /// The old and the new.
    pub binaries: [&'a Path; 2],
    pub paths: &'a [PathBuf],
}

impl Builds<'_> {
    pub fn compare(&self, gate: Gate) -> Result<Comparison> {
        let mut comparison = Comparison {
            threshold: gate.threshold,
            different_answers: self.different_answers()?,
            ..Comparison::default()
        };
        if !comparison.different_answers.is_empty() {
            comparison.notes.push("Nothing was timed.".into());
            return Ok(comparison);
        }

        let samples: RefCell<BTreeMap<String, [Vec<f64>; 2]>> = RefCell::default();
        let keep = |name: &str, side: usize, time: f64| {
            samples.borrow_mut().entry(names::text(name)).or_default()[side].push(time)
        };
        let backends: RefCell<[String; 2]> = RefCell::default();
        let in_memory = |side: usize| {
            let (keep, backends) = (&keep, &backends);
            move |_: usize| {
                let report = self.bench(side)?;
                report.benchmarks().for_each(|(name, times)| keep(&name, side, median(times)));
                backends.borrow_mut()[side] = names::text(&report.backend);
                Ok(())
            }
        };
        let whole = |side: usize| {
            move |_: usize| {
                self.run(side, &SOLVE)
                    .map(|run| keep(WHOLE_PROCESS, side, units::nanoseconds(run.time)))
            }
        };
        gate.run(&mut comparison, 1, |time| {
            let note = rounds::run(
                &mut [&mut in_memory(0), &mut in_memory(1), &mut whole(0), &mut whole(1)],
                time,
                1..=usize::MAX,
            )?;
            let pairs = samples.borrow().clone().into_iter();
            Ok((note, pairs.filter(|(_, [old, new])| old.len() == new.len()).collect()))
        })?;
        let [old, new] = backends.take();
        comparison
            .notes
            .extend((old != new).then(|| format!("The back ends differ: {old}, then {new}.")));
        Ok(comparison)
    }

    fn different_answers(&self) -> Result<Vec<String>> {
        let (old, new) = (self.answers(0)?, self.answers(1)?);
        ensure!(
            old.values().chain(new.values()).any(|answers| answers[3].is_null()),
            "found no mazes to time"
        );
        let paths = old.keys().chain(new.keys().filter(|&path| !old.contains_key(path)));
        let mut different: Vec<String> =
            paths.filter(|&path| old.get(path) != new.get(path)).cloned().collect();
        different.sort_unstable();
        Ok(different)
    }

    /// For each path: the puzzle, both answers and the kind of error. Messages may change freely.
    fn answers(&self, side: usize) -> Result<HashMap<String, [Value; 4]>> {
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
                complaint::headline(&run.stderr)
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
        let run = process::run(command, TIMEOUT, 1 << 28)?;
        match run.status {
            // Status 1 is an invalid input among the others, which both builds pass over.
            Some(status) if matches!(status.code(), Some(0 | 1)) => Ok(run),
            Some(status) => {
                bail!(
                    "{} failed with {status} ({})",
                    names::path(binary),
                    complaint::headline(&run.stderr)
                )
            }
            None => {
                bail!("{} did not end within {}", names::path(binary), units::duration(TIMEOUT))
            }
        }
    }
}
