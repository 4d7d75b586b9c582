//! The gate for two builds of mazemill.
//!
//! The builds may be of different versions, so only their public commands are used.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;

use super::gate::{Gate, Pairs, Versions};
use super::rounds::{self, Limits, Summary};
use crate::output::{names, units};
use crate::programs::complaint;
use crate::programs::process::{self, Run};
use crate::reports::bench::Report;
use crate::reports::comparison::Comparison;
use crate::statistics::median;

const SOLVE: [&str; 6] = ["solve", "--format", "jsonl", "--quiet", "--threads", "1"];
const BENCH: [&str; 8] =
    ["bench", "--format", "json", "--no-batch", "--time", "8ms", "--threads", "1"];

/// The benchmark that times all of `solve`, with its starting, reading and writing.
const WHOLE_PROCESS: &str = "solve process";

/// A build that takes longer than this for one run has hung.
const TIMEOUT: Duration = Duration::from_secs(300);

/// All of the output is needed. This much holds the answers to millions of mazes.
const OUTPUT_KEPT: usize = 1 << 28;

pub fn compare(old: &Path, new: &Path, paths: &[PathBuf], gate: Gate) -> Result<Comparison> {
    let old = Build::new(old, paths);
    let new = Build::new(new, paths);
    let old_answers = old.answers()?;
    let new_answers = new.answers()?;
    let outcomes = old_answers.values().chain(new_answers.values());
    let solved = outcomes.filter(|outcome| outcome.error.is_none());
    let puzzles: BTreeSet<&Option<String>> = solved.map(|outcome| &outcome.puzzle).collect();
    ensure!(!puzzles.is_empty(), "found no mazes to time");

    let mut comparison = Comparison { threshold: gate.threshold, ..Comparison::default() };
    let all_paths: BTreeSet<&String> = old_answers.keys().chain(new_answers.keys()).collect();
    for path in all_paths {
        if old_answers.get(path) != new_answers.get(path) {
            comparison.different_answers.push(path.clone());
        }
    }
    if !comparison.different_answers.is_empty() {
        comparison.notes.push("Nothing was timed.".into());
        return Ok(comparison);
    }

    // There is a benchmark for each puzzle, and one for the whole process.
    let mut builds = [old, new];
    gate.run(&mut builds, puzzles.len() + 1, &mut comparison)?;
    let [old_backend, new_backend] = builds.map(|build| build.backend);
    if old_backend != new_backend {
        comparison.notes.push(format!("The back ends differ: {old_backend}, then {new_backend}."));
    }
    Ok(comparison)
}

/// What must stay the same in a line of `solve --format jsonl`. Messages may change freely.
#[derive(Deserialize, PartialEq)]
struct Outcome {
    path: String,
    puzzle: Option<String>,
    part1: Option<u64>,
    part2: Option<u64>,
    error: Option<ErrorKind>,
}

#[derive(Deserialize, PartialEq)]
struct ErrorKind {
    kind: String,
}

struct Build<'a> {
    binary: &'a Path,
    paths: &'a [PathBuf],
    /// By the name of the benchmark.
    samples_ns: BTreeMap<String, Vec<f64>>,
    backend: String,
}

impl Versions for [Build<'_>; 2] {
    fn run_rounds(&mut self, limits: Limits) -> Result<Summary> {
        rounds::run(self.len(), limits, |index| {
            self[index].take_turn()?;
            Ok(ControlFlow::Continue(()))
        })
    }

    fn pairs(&self) -> Vec<Pairs> {
        let [old, new] = self;
        let mut pairs = Vec::new();
        for (name, old_ns) in &old.samples_ns {
            if let Some(new_ns) = new.samples_ns.get(name) {
                let name = names::text(name);
                pairs.push(Pairs { name, old_ns: old_ns.clone(), new_ns: new_ns.clone() });
            }
        }
        pairs
    }
}

impl<'a> Build<'a> {
    fn new(binary: &'a Path, paths: &'a [PathBuf]) -> Self {
        Self { binary, paths, samples_ns: BTreeMap::new(), backend: String::new() }
    }

    /// Takes one sample of every benchmark.
    fn take_turn(&mut self) -> Result<()> {
        let report = self.bench()?;
        self.backend = names::text(&report.backend);
        for benchmark in report.benchmarks() {
            self.samples_ns.entry(benchmark.name).or_default().push(median(benchmark.samples_ns));
        }
        let process_ns = units::nanoseconds(self.run(&SOLVE)?.time);
        self.samples_ns.entry(WHOLE_PROCESS.into()).or_default().push(process_ns);
        Ok(())
    }

    /// What it makes of each path.
    fn answers(&self) -> Result<BTreeMap<String, Outcome>> {
        let mut all = BTreeMap::new();
        for line in self.run(&SOLVE)?.stdout.lines() {
            let Ok(answers) = serde_json::from_str::<Outcome>(line) else {
                bail!("{} does not answer as mazemill does", names::path(self.binary));
            };
            all.insert(names::text(&answers.path), answers);
        }
        Ok(all)
    }

    fn bench(&self) -> Result<Report> {
        let run = self.run(&BENCH)?;
        Report::from_json(run.stdout.as_bytes()).with_context(|| {
            let headline = complaint::headline(&run.stderr);
            format!("{} gave no report ({headline})", names::path(self.binary))
        })
    }

    fn run(&self, arguments: &[&str]) -> Result<Run> {
        // A bare name is a file here if there is one, and otherwise a command on the PATH.
        let program = if self.binary.is_file() {
            Path::new(".").join(self.binary)
        } else {
            self.binary.into()
        };
        let mut command = Command::new(program);
        command.args(arguments).arg("--").args(self.paths).stdin(Stdio::null());
        let run = process::run(command, TIMEOUT, OUTPUT_KEPT)?;

        let name = names::path(self.binary);
        let Some(status) = run.status else {
            bail!("{name} did not end within {}", units::duration(TIMEOUT));
        };
        // Status 1 means an invalid input among the others, which both builds pass over.
        ensure!(
            matches!(status.code(), Some(0 | 1)),
            "{name} failed with {status} ({})",
            complaint::headline(&run.stderr)
        );
        Ok(run)
    }
}
