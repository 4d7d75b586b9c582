//! Running two versions against each other until each benchmark can have its verdict.

use std::time::Duration;

use anyhow::Result;

use super::rounds::{Limits, Summary};
use super::verdict;
use crate::reports::comparison::{Change, Comparison, Verdict};
use crate::statistics::{self, Estimate, mean, median};

const TIME: Duration = Duration::from_secs(12);
const OVERTIME: Duration = Duration::from_secs(36);

/// The samples of one benchmark. The two of a round were taken one right after the other.
pub struct Pairs {
    pub name: String,
    pub old_ns: Vec<f64>,
    pub new_ns: Vec<f64>,
}

/// Two versions that are measured in the same rounds.
pub trait Versions {
    /// Runs more rounds, and keeps their samples.
    fn run_rounds(&mut self, limits: Limits) -> Result<Summary>;

    /// The samples of all rounds so far.
    fn pairs(&self) -> Vec<Pairs>;
}

#[derive(Clone, Copy)]
pub struct Gate {
    /// A time that the user has fixed. Without one, the run goes on until it has enough rounds for
    /// a verdict, and gets overtime if the result is in doubt.
    pub fixed_time: Option<Duration>,
    pub min_rounds: usize,
    pub threshold: f64,
    /// Whether any unsure verdict is a doubt, and not only one that looks like a slowdown.
    pub fails_if_unsure: bool,
}

impl Gate {
    /// How long the rounds take, unless they are too few by then.
    pub fn time(self) -> Duration {
        self.fixed_time.unwrap_or(TIME)
    }

    /// Measures `versions`, and adds the verdicts to `comparison`. That will hold at most so many
    /// `benchmarks` in the end, and all their intervals must hold together.
    pub fn run(
        self,
        versions: &mut impl Versions,
        benchmarks: usize,
        comparison: &mut Comparison,
    ) -> Result<()> {
        let may_run_over = self.fixed_time.is_none();
        // Each look at the samples is another chance to err.
        let looks = if may_run_over { 2 } else { 1 };
        let confidence = verdict::confidence_of_each(looks * benchmarks);
        let needed_rounds = statistics::fewest_samples(confidence);
        let min_rounds =
            if may_run_over { self.min_rounds.max(needed_rounds) } else { self.min_rounds };

        let summary = versions.run_rounds(Limits::at_least(self.time(), min_rounds))?;
        let mut note = format!("{summary}.");
        let mut changes = self.changes(versions.pairs(), confidence);
        if may_run_over && changes.iter().any(|change| self.is_in_doubt(change)) {
            let more = versions.run_rounds(Limits::at_least(OVERTIME, needed_rounds))?;
            note += &format!(" That left a doubt, and was followed by {more}.");
            changes = self.changes(versions.pairs(), confidence);
        }
        if changes.iter().any(|change| !change.ratio.is_bounded()) {
            note += &format!(
                " That is too few rounds: a verdict needs {needed_rounds}. \
                 Leave out --time, or give --min-rounds {needed_rounds}."
            );
        }
        comparison.benchmarks.extend(changes);
        comparison.notes.push(note);
        Ok(())
    }

    fn is_in_doubt(self, change: &Change) -> bool {
        let looks_slower = change.ratio.value > 1.0 + self.threshold;
        change.verdict == Verdict::TooNoisy && (looks_slower || self.fails_if_unsure)
    }

    fn changes(self, benchmarks: Vec<Pairs>, confidence: f64) -> Vec<Change> {
        benchmarks.into_iter().map(|pairs| change(pairs, confidence, self.threshold)).collect()
    }
}

/// Judges by the typical round, which is robust against noise. A slowdown on a minority of the
/// mazes hardly shows there, so the total time decides if it has clearly grown.
fn change(pairs: Pairs, confidence: f64, threshold: f64) -> Change {
    let Pairs { name, old_ns, new_ns } = pairs;
    let typical = Estimate::of_ratios(&old_ns, &new_ns, confidence);
    let verdict = verdict::judge(typical, threshold, 0.0);

    let total = Estimate::of_totals(&old_ns, &new_ns, confidence);
    let total_has_grown = total.low > 1.0 && total.value > 1.0 + threshold;
    if verdict != Verdict::Slower && total_has_grown {
        let verdict = verdict::judge(total, threshold, 0.0);
        return Change {
            name,
            old_ns: mean(&old_ns),
            new_ns: mean(&new_ns),
            ratio: total,
            verdict,
        };
    }
    Change { name, old_ns: median(&old_ns), new_ns: median(&new_ns), ratio: typical, verdict }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GATE: Gate =
        Gate { fixed_time: None, min_rounds: 1, threshold: 0.05, fails_if_unsure: false };

    /// Two versions on a made-up clock, which go through their times in seconds in a cycle.
    struct MadeUp {
        old: Vec<f64>,
        new: Vec<f64>,
        rounds: usize,
    }

    impl Versions for MadeUp {
        fn run_rounds(&mut self, limits: Limits) -> Result<Summary> {
            let round_time = Duration::from_secs_f64(mean(&self.old) + mean(&self.new));
            let fitting = limits.time.div_duration_f64(round_time).ceil() as usize;
            let rounds = fitting.max(limits.min_rounds);
            self.rounds += rounds;
            Ok(Summary { rounds, time: round_time * rounds as u32 })
        }

        fn pairs(&self) -> Vec<Pairs> {
            let samples = |times: &[f64]| times.iter().copied().cycle().take(self.rounds).collect();
            vec![Pairs {
                name: "pipe".into(),
                old_ns: samples(&self.old),
                new_ns: samples(&self.new),
            }]
        }
    }

    /// The verdict, and the number of rounds that led to it.
    fn outcome(gate: Gate, old: &[f64], new: &[f64]) -> (Verdict, usize) {
        let mut versions = MadeUp { old: old.to_vec(), new: new.to_vec(), rounds: 0 };
        let mut comparison = Comparison::default();
        gate.run(&mut versions, 1, &mut comparison).unwrap();
        (comparison.benchmarks[0].verdict, versions.rounds)
    }

    #[test]
    fn programs_that_take_seconds_get_enough_rounds() {
        assert_eq!(outcome(GATE, &[2.0], &[8.0]), (Verdict::Slower, 9));
        assert_eq!(outcome(GATE, &[60.0], &[60.0]), (Verdict::NoChange, 9));
    }

    #[test]
    fn a_fixed_time_is_kept() {
        let fixed = Gate { fixed_time: Some(TIME), ..GATE };
        assert_eq!(outcome(fixed, &[2.0], &[8.0]), (Verdict::TooNoisy, 2));
        assert_eq!(outcome(Gate { min_rounds: 8, ..fixed }, &[2.0], &[8.0]), (Verdict::Slower, 8));
    }

    #[test]
    fn a_slowdown_in_doubt_gets_overtime() {
        let mut mostly_slower = [1.2; 20];
        mostly_slower[0] = 0.9;
        assert_eq!(outcome(GATE, &[1.0], &mostly_slower), (Verdict::Slower, 9 + 17));
    }

    #[test]
    fn other_doubts_get_overtime_only_if_they_would_fail() {
        let mut mostly_equal = [1.0; 20];
        mostly_equal[0] = 0.8;
        assert_eq!(outcome(GATE, &[1.0], &mostly_equal), (Verdict::TooNoisy, 9));
        let strict = Gate { fails_if_unsure: true, ..GATE };
        assert_eq!(outcome(strict, &[1.0], &mostly_equal), (Verdict::NoChange, 9 + 19));
    }

    #[test]
    fn a_slowdown_on_one_maze_in_five_is_caught() {
        let (verdict, _) = outcome(GATE, &[0.01], &[0.01, 0.01, 0.01, 0.01, 0.04]);
        assert_eq!(verdict, Verdict::Slower);
    }

    /// The verdict on a machine that changes speed by up to 2x between rounds, jitters within a
    /// round, and stalls in one run of ten.
    fn noisy_verdict(seed: u64, rounds: usize, slowdown: f64, jitter: f64) -> Verdict {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut pairs = Pairs { name: String::new(), old_ns: Vec::new(), new_ns: Vec::new() };
        for _ in 0..rounds {
            let machine = 1.0 + rng.f64();
            let mut run = || {
                let time = machine * (1.0 + jitter * rng.f64());
                if rng.u8(..10) == 0 { 3.0 * time } else { time }
            };
            pairs.old_ns.push(run());
            pairs.new_ns.push(run() * slowdown);
        }
        change(pairs, 0.99, 0.05).verdict
    }

    #[test]
    fn pairs_see_through_noise_that_is_larger_than_the_change() {
        let count = |slowdown: f64, verdict: Verdict| {
            (0..1000).filter(|&seed| noisy_verdict(seed, 200, slowdown, 0.1) == verdict).count()
        };
        assert_eq!(count(1.15, Verdict::Slower), 1000);
        assert!(count(1.0, Verdict::NoChange) >= 990);
        assert!(count(1.0, Verdict::Slower) <= 1);
        assert!(count(0.85, Verdict::Faster) >= 990);
    }

    #[test]
    fn few_or_wild_rounds_get_no_verdict() {
        assert_eq!(noisy_verdict(1, 7, 2.0, 0.0), Verdict::TooNoisy);
        let unsure =
            (0..200).filter(|&seed| noisy_verdict(seed, 40, 1.0, 2.0) == Verdict::TooNoisy);
        assert!(unsure.count() >= 198);
    }
}
