//! Medians and their confidence intervals. Timings have long tails, so nothing here assumes a
//! distribution.
//!
//! Timings are not independent either: a machine is slow for a while, and then fast for a while.
//! So the samples are cut into a few blocks of consecutive ones, as in the method of batch means,
//! and an interval comes from the sign test on one figure for each block.

use serde::Serialize;

/// Plain times follow the machine's speed, so their blocks must be long to be independent.
pub const BLOCKS_OF_TIMES: usize = 6;

/// Ratios of paired times hardly follow the machine's speed, so their blocks can be short.
const BLOCKS_OF_RATIOS: usize = 24;

/// The median of fewer samples is too noisy to show a drift.
const SHORTEST_BLOCK_FOR_DRIFT: usize = 5;

/// A figure, and its confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

pub fn sorted(mut samples: Vec<f64>) -> Vec<f64> {
    samples.sort_unstable_by(f64::total_cmp);
    samples
}

pub fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

pub fn median(samples: &[f64]) -> f64 {
    if samples.is_empty() {
        return f64::NAN;
    }
    let sorted = sorted(samples.to_vec());
    let lower = sorted[(sorted.len() - 1) / 2];
    let upper = sorted[sorted.len() / 2];
    lower.midpoint(upper)
}

/// The fewest samples that give an interval at `confidence`. The widest interval runs from the
/// least of n samples to the greatest, and misses the median with probability 2 / 2^n.
pub fn fewest_samples(confidence: f64) -> usize {
    (2.0 / (1.0 - confidence)).log2().ceil() as usize
}

/// By what fraction the slowest block of `samples` is slower than the fastest.
pub fn drift(samples: &[f64]) -> f64 {
    let count = BLOCKS_OF_TIMES.min(samples.len() / SHORTEST_BLOCK_FOR_DRIFT);
    let medians = sorted(blocks(samples, count).map(median).collect());
    match medians[..] {
        [fastest, .., slowest] => slowest / fastest - 1.0,
        _ => 0.0,
    }
}

/// Cuts `samples` into `count` blocks of about equal length, or into fewer if they run out.
fn blocks(samples: &[f64], count: usize) -> impl Iterator<Item = &[f64]> {
    let count = count.min(samples.len());
    (0..count).map(move |block| {
        let start = block * samples.len() / count;
        let end = (block + 1) * samples.len() / count;
        &samples[start..end]
    })
}

/// How many of `count` sorted figures to drop from each end, so that the rest still span the true
/// median. `None` if even all of them do not reach `confidence`.
///
/// Each figure falls below the true median as a coin falls heads, so the chance of a miss is a tail
/// of the binomial distribution.
fn droppable(count: usize, confidence: f64) -> Option<usize> {
    let allowed_tail = (1.0 - confidence) / 2.0;
    let mut chance_of_exactly = 0.5_f64.powi(count as i32);
    let mut tail = 0.0;
    let mut droppable = None;
    for heads in 0..count {
        tail += chance_of_exactly;
        if tail > allowed_tail {
            break;
        }
        droppable = Some(heads);
        chance_of_exactly *= (count - heads) as f64 / (heads + 1) as f64;
    }
    droppable
}

impl Estimate {
    /// The median of positive `samples`, which are in the order in which they were taken.
    pub fn of_median(samples: &[f64], confidence: f64) -> Self {
        let count = BLOCKS_OF_TIMES.max(fewest_samples(confidence));
        let medians = blocks(samples, count).map(median).collect();
        Self::by_sign_test(median(samples), medians, confidence)
    }

    /// The median ratio of `new` to `old`, over the rounds that both have. Whatever slows the
    /// machine for a while slows both samples of a round, and drops out of their ratio.
    pub fn of_ratios(old: &[f64], new: &[f64], confidence: f64) -> Self {
        let ratios: Vec<f64> = old.iter().zip(new).map(|(old, new)| new / old).collect();
        let medians = blocks(&ratios, BLOCKS_OF_RATIOS).map(median).collect();
        Self::by_sign_test(median(&ratios), medians, confidence)
    }

    /// The ratio of the total of `new` to that of `old`, in blocks that are as long as possible.
    /// It is noisier than [`Self::of_ratios`], but sees a change in a minority of the rounds.
    pub fn of_totals(old: &[f64], new: &[f64], confidence: f64) -> Self {
        let count = fewest_samples(confidence);
        let pairs = blocks(old, count).zip(blocks(new, count));
        let ratios: Vec<f64> = pairs.map(|(old, new)| mean(new) / mean(old)).collect();
        Self::by_sign_test(median(&ratios), ratios, confidence)
    }

    /// `value`, with the interval that holds the median of the independent `figures`.
    fn by_sign_test(value: f64, figures: Vec<f64>, confidence: f64) -> Self {
        let figures = sorted(figures);
        let Some(dropped) = droppable(figures.len(), confidence) else {
            return Self { value, low: 0.0, high: f64::INFINITY };
        };
        let low = figures[dropped].min(value);
        let high = figures[figures.len() - 1 - dropped].max(value);
        Self { value, low, high }
    }

    /// Whether there were enough samples for an interval.
    pub fn is_bounded(self) -> bool {
        self.high.is_finite()
    }

    /// Every ratio that the two intervals allow.
    pub fn divided_by(self, other: Self) -> Self {
        Self {
            value: self.value / other.value,
            low: self.low / other.high,
            high: self.high / other.low,
        }
    }

    pub fn widened(self, fraction: f64) -> Self {
        Self { low: self.low / (1.0 + fraction), high: self.high * (1.0 + fraction), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_are_the_ranks_of_the_sign_test() {
        let ranks = |count: u32| {
            let samples: Vec<f64> = (1..=count).rev().map(f64::from).collect();
            let estimate = Estimate::by_sign_test(median(&samples), samples, 0.95);
            [estimate.low, estimate.value, estimate.high]
        };
        assert_eq!(ranks(5), [0.0, 3.0, f64::INFINITY]);
        assert_eq!(ranks(6), [1.0, 3.5, 6.0]);
        assert_eq!(ranks(20), [6.0, 10.5, 15.0]);
        assert_eq!(ranks(100), [40.0, 50.5, 61.0]);
    }

    #[test]
    fn the_fewest_samples_are_just_enough_for_an_interval() {
        for confidence in [0.95, 0.99, 0.995, 0.9975, 0.999] {
            let fewest = fewest_samples(confidence);
            assert_eq!(droppable(fewest, confidence), Some(0));
            assert_eq!(droppable(fewest - 1, confidence), None);
        }
    }

    #[test]
    fn intervals_hold_on_a_machine_that_keeps_a_speed_for_ten_rounds() {
        const TRUE_MEDIAN: f64 = 1.51;
        let mut held = 0;
        for seed in 0..400 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let speeds: Vec<f64> = (0..10).map(|_| 1.0 + rng.f64()).collect();
            let samples: Vec<f64> =
                (0..100).map(|round| speeds[round / 10] + rng.f64() / 50.0).collect();
            assert!(drift(&samples) > 0.05);
            let estimate = Estimate::of_median(&samples, 0.95);
            if (estimate.low..=estimate.high).contains(&TRUE_MEDIAN) {
                held += 1;
            }
        }
        assert!(held >= 370);
    }
}
