//! From two sets of timings to a verdict on each benchmark.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;

use crate::output::names;
use crate::reports::bench::{MazeTime, Report};
use crate::reports::comparison::{Change, Comparison, Verdict};
use crate::statistics::{Estimate, median};

/// That all intervals of a comparison hold together. It is high, since CI runs many comparisons.
const CONFIDENCE: f64 = 0.99;

/// The confidence for each of so many benchmarks, by Bonferroni's rule.
fn confidence(benchmarks: usize) -> f64 {
    1.0 - (1.0 - CONFIDENCE) / benchmarks as f64
}

/// Benchmarks, each with old and new samples that were taken in pairs, one right after the other.
pub type Pairs = Vec<(String, [Vec<f64>; 2])>;

/// How two versions are run against each other and judged.
#[derive(Clone, Copy)]
pub struct Gate {
    pub time: Duration,
    /// How long to go on if the new one looks slower, but the noise leaves a doubt.
    pub overtime: Option<Duration>,
    pub threshold: f64,
}

impl Gate {
    /// Adds verdicts and notes to `comparison`, which gets so many `calls` in all. `measure` runs
    /// rounds for a time, and returns its note and all samples so far.
    pub fn run(
        self,
        comparison: &mut Comparison,
        calls: usize,
        mut measure: impl FnMut(Duration) -> Result<(String, Pairs)>,
    ) -> Result<()> {
        let looks = calls * (1 + usize::from(self.overtime.is_some()));
        let (mut note, pairs) = measure(self.time)?;
        let mut changes = of_pairs(pairs, looks, self.threshold);
        let is_suspect = |change: &Change| {
            change.verdict == Verdict::TooNoisy && change.ratio.value > 1.0 + self.threshold
        };
        if let Some(overtime) = self.overtime.filter(|_| changes.iter().any(is_suspect)) {
            let (more, pairs) = measure(overtime)?;
            note += &format!(" That left a doubt, and was followed by {more}");
            changes = of_pairs(pairs, looks, self.threshold);
        }
        comparison.benchmarks.extend(changes);
        comparison.notes.push(note);
        Ok(())
    }
}

/// Each of so many `looks` at the samples is a chance to err.
fn of_pairs(mut benchmarks: Pairs, looks: usize, threshold: f64) -> Vec<Change> {
    benchmarks.retain(|(_, [old, new])| !old.is_empty() && !new.is_empty());
    let confidence = confidence(looks * benchmarks.len());
    let judge = |(name, [old, new]): (String, [Vec<f64>; 2])| {
        change(name, [&old, &new], Estimate::of_ratios([&old, &new], confidence), 0.0, threshold)
    };
    benchmarks.into_iter().map(judge).collect()
}

/// For samples from separate runs. No run can see how far the machine has drifted since the other,
/// so a change must also exceed the allowance `drift`.
fn of_runs(
    name: String,
    samples: [&[f64]; 2],
    benchmarks: usize,
    drift: f64,
    threshold: f64,
) -> Change {
    // The first release kept as few as 8 samples, and those must still get their verdict.
    let most = 1.0 - 2_f64.powi(1 - samples[0].len().min(samples[1].len()).clamp(8, 32) as i32);
    let [old, new] =
        samples.map(|samples| Estimate::of_median(samples, confidence(benchmarks).min(most)));
    change(name, samples, new.divided_by(old), drift, threshold)
}

fn change(
    name: String,
    [old, new]: [&[f64]; 2],
    measured: Estimate,
    drift: f64,
    threshold: f64,
) -> Change {
    let (ratio, limit) = (measured.widened(drift), 1.0 + threshold);
    let verdict = if ratio.low > limit {
        Verdict::Slower
    } else if ratio.high < 1.0 / limit {
        Verdict::Faster
    } else if measured.low >= 1.0 / limit && measured.high <= limit {
        Verdict::NoChange
    } else {
        Verdict::TooNoisy
    };
    Change { name, old_ns: median(old), new_ns: median(new), ratio, verdict }
}

pub fn of_reports(old: &Report, new: &Report, drift: f64, threshold: f64) -> Comparison {
    let mut notes = Vec::new();
    for (what, old, new) in [
        ("CPUs", &old.cpu, &new.cpu),
        ("back ends", &old.backend, &new.backend),
        ("inputs", &old.inputs_hash, &new.inputs_hash),
    ] {
        notes.extend(
            (old != new).then(|| names::text(&format!("The {what} differ: {old}, then {new}."))),
        );
    }
    // A lost back end is the build's doing, and counts. Another machine or other work is not.
    let is_comparable = old.cpu == new.cpu && old.inputs_hash == new.inputs_hash;
    notes.push(if is_comparable {
            format!(
                "The intervals allow for {:.0}% drift between the runs; --binaries and --commands are sharper.",
                drift * 100.0
            )
        } else {
            "So the times say nothing about the builds, and get no verdict; use --binaries or --commands.".into()
        });

    let mut benchmarks = Vec::new();
    for (name, old_samples) in old.benchmarks() {
        if let Some((_, new_samples)) = new.benchmarks().find(|other| other.0 == name) {
            let change = of_runs(
                names::text(&name),
                [old_samples, new_samples],
                old.benchmarks().count(),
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
    let mut different_answers: Vec<String> =
        new.mazes().filter(differs).map(|maze| names::text(&maze.path)).collect();
    for program in new.ranking.iter().filter(|_| old.inputs_hash == new.inputs_hash) {
        let was_better = old.ranking.iter().any(|was| {
            (&was.name, &was.puzzle) == (&program.name, &program.puzzle)
                && was.wrong < program.wrong
        });
        different_answers.extend(
            program.failure.iter().filter(|_| was_better).map(|failure| names::text(failure)),
        );
    }
    Comparison { threshold, benchmarks, different_answers, notes }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reports::comparison::Verdict::*;

    /// Pairs from a machine that changes speed by up to 2x between rounds, jitters within one, and
    /// stalls in one run of ten.
    fn verdict(seed: u64, rounds: usize, slowdown: f64, jitter: f64) -> Verdict {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (old, new): (Vec<_>, Vec<_>) = (0..rounds)
            .map(|_| {
                let machine = 1.0 + rng.f64();
                let mut run = || {
                    machine * (1.0 + jitter * rng.f64()) * if rng.u8(..10) == 0 { 3.0 } else { 1.0 }
                };
                (run(), run() * slowdown)
            })
            .unzip();
        of_pairs(vec![(String::new(), [old, new])], 1, 0.05)[0].verdict
    }

    #[test]
    fn pairs_see_through_noise_that_is_larger_than_the_change() {
        for (slowdown, expected) in [(1.0, NoChange), (1.15, Slower), (0.85, Faster)] {
            assert!((0..200).all(|seed| verdict(seed, 200, slowdown, 0.1) == expected));
        }
    }

    #[test]
    fn only_an_unproved_slowdown_gets_overtime() {
        let second = Duration::from_secs(1);
        for (slowdown, overtime, rounds, expected) in [
            (1.2, Some(9 * second), 50, Slower),
            (1.2, None, 5, TooNoisy),
            (1.0, Some(9 * second), 5, TooNoisy),
        ] {
            let (mut comparison, mut done) = (Comparison::default(), 0);
            let measure = |time: Duration| {
                done += 5 * time.as_secs() as usize;
                let samples = [vec![1.0; done], vec![slowdown; done]];
                Ok((String::new(), vec![(String::new(), samples)]))
            };
            let gate = Gate { time: second, overtime, threshold: 0.05 };
            gate.run(&mut comparison, 1, measure).unwrap();
            assert_eq!((done, comparison.benchmarks[0].verdict), (rounds, expected));
        }
    }

    #[test]
    fn few_or_wild_rounds_get_no_verdict() {
        assert_eq!(verdict(1, 7, 2.0, 0.0), TooNoisy);
        assert!((0..200).filter(|&seed| verdict(seed, 40, 1.0, 2.0) == TooNoisy).count() >= 198);
    }

    #[test]
    fn separate_runs_must_differ_by_more_than_the_drift() {
        let verdict =
            |time| of_runs(String::new(), [&[100.0; 20], &[time; 20]], 4, 0.2, 0.05).verdict;
        assert_eq!(
            [70.0, 90.0, 103.0, 125.0, 127.0].map(verdict),
            [Faster, TooNoisy, NoChange, TooNoisy, Slower]
        );
    }
}
