//! The verdicts on all benchmarks of two builds, and how they are shown.

use std::collections::HashMap;

use serde::Serialize;

use super::report::{MazeTime, Report};
use super::verdict::{Change, Verdict};
use crate::output::table::{Table, markdown_text};
use crate::output::{names, units};

const DIFFERENCES_SHOWN: usize = 10;

#[derive(Default, Serialize)]
pub struct Comparison {
    /// As a fraction.
    pub threshold: f64,
    pub benchmarks: Vec<Change>,
    /// The inputs on which the two disagree.
    pub different_answers: Vec<String>,
    pub notes: Vec<String>,
}

impl Comparison {
    pub fn of_reports(old: &Report, new: &Report, drift: f64, threshold: f64) -> Self {
        let mut notes = Vec::new();
        for (what, old, new) in [
            ("CPUs", &old.cpu, &new.cpu),
            ("back ends", &old.backend, &new.backend),
            ("inputs", &old.inputs_hash, &new.inputs_hash),
        ] {
            notes.extend(
                (old != new)
                    .then(|| names::text(&format!("The {what} differ: {old}, then {new}."))),
            );
        }
        // A lost back end is the build's doing, and counts. Another machine or other work is not.
        let is_comparable = old.cpu == new.cpu && old.inputs_hash == new.inputs_hash;
        notes.push(if is_comparable {
            format!(
                "The intervals allow for {:.0}% drift between the runs; --binaries is sharper.",
                drift * 100.0
            )
        } else {
            "So the times say nothing about the builds, and get no verdict; use --binaries.".into()
        });

        let mut benchmarks = Vec::new();
        for (name, old_samples) in old.benchmarks() {
            if let Some((_, new_samples)) = new.benchmarks().find(|other| other.0 == name) {
                let change = Change::of_runs(
                    names::text(&name),
                    [old_samples, new_samples],
                    drift,
                    threshold,
                );
                benchmarks.push(if is_comparable {
                    change
                } else {
                    Change { verdict: Verdict::TooNoisy, ..change }
                });
            }
        }
        for (name, _) in old.benchmarks().chain(new.benchmarks()) {
            let name = names::text(&name);
            if benchmarks.iter().all(|change| change.name != name) {
                notes.push(format!("Only one report has the benchmark {name}."));
            }
        }

        let old_answers: HashMap<&str, [Option<u64>; 2]> =
            old.mazes().map(|maze| (maze.hash.as_str(), maze.answers)).collect();
        let differs = |maze: &&MazeTime| {
            old_answers.get(maze.hash.as_str()).is_some_and(|old| *old != maze.answers)
        };
        let different_answers =
            new.mazes().filter(differs).map(|maze| names::text(&maze.path)).collect();
        Self { threshold, benchmarks, different_answers, notes }
    }

    pub fn fails(&self) -> bool {
        !self.different_answers.is_empty()
            || self.benchmarks.iter().any(|change| change.verdict == Verdict::Slower)
    }

    pub fn text(&self) -> String {
        let table = self.table().map(|table| table.text() + "\n").unwrap_or_default();
        self.remarks().fold(table, |text, remark| text + &remark + "\n")
    }

    pub fn markdown(&self) -> String {
        let table = self.table().map(|table| table.markdown() + "\n").unwrap_or_default();
        self.remarks().fold(table, |text, remark| text + "- " + &markdown_text(&remark) + "\n")
    }

    fn table(&self) -> Option<Table> {
        let row = |Change { name, old_ns, new_ns, ratio, verdict }: &Change| {
            let interval = if ratio.high.is_finite() {
                format!("{:.3} to {:.3}", ratio.low, ratio.high)
            } else {
                "unknown".into()
            };
            vec![
                name.clone(),
                units::time(*old_ns),
                units::time(*new_ns),
                format!("{:.3}", ratio.value),
                interval,
                verdict.name().into(),
            ]
        };
        (!self.benchmarks.is_empty()).then(|| Table {
            title: format!(
                "New time over old, with a threshold of {}%",
                (self.threshold * 1e4).round() / 100.0
            ),
            header: vec!["benchmark", "old", "new", "ratio", "99% interval", "verdict"],
            rows: self.benchmarks.iter().map(row).collect(),
        })
    }

    fn remarks(&self) -> impl Iterator<Item = String> {
        let shown = self.different_answers.iter().take(DIFFERENCES_SHOWN);
        let more = self.different_answers.len() - shown.len();
        (shown.map(|path| format!("The answers differ on {path}.")))
            .chain(
                (more > 0).then(|| format!("They differ on {}.", units::count(more, "more input"))),
            )
            .chain(self.notes.iter().cloned())
    }
}
