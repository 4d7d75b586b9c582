//! Medians and their confidence intervals. Timings have long tails, so nothing assumes a shape.
//!
//! Nor are they independent: a machine is slow for a while, and then fast for a while. So intervals
//! come from the medians of a few blocks of consecutive samples, as in the method of batch means.

use serde::Serialize;

/// For plain times, which follow the machine's speed, and for ratios of pairs, which hardly do.
const BLOCKS_OF_TIMES: usize = 6;
const BLOCKS_OF_RATIOS: usize = 24;

/// A figure, and the interval that holds its true value.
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

pub fn median(samples: &[f64]) -> f64 {
    let sorted = sorted(samples.to_vec());
    if sorted.is_empty() {
        f64::NAN
    } else {
        sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
    }
}

/// Sorted.
fn block_medians(samples: &[f64], blocks: usize) -> Vec<f64> {
    let blocks = blocks.min(samples.len());
    let bound = |block: usize| block * samples.len() / blocks;
    sorted((0..blocks).map(|block| median(&samples[bound(block)..bound(block + 1)])).collect())
}

/// By what fraction the slowest stretch of `samples` is slower than the fastest.
pub fn drift(samples: &[f64]) -> f64 {
    match block_medians(samples, BLOCKS_OF_TIMES.min(samples.len() / 5))[..] {
        [fastest, .., slowest] => slowest / fastest - 1.0,
        _ => 0.0,
    }
}

impl Estimate {
    /// The median of positive `samples`, in the order in which they were taken.
    pub fn of_median(samples: &[f64], confidence: f64) -> Self {
        let fewest = (2.0 / (1.0 - confidence)).log2().ceil() as usize;
        Self::by_sign_test(samples, BLOCKS_OF_TIMES.max(fewest), confidence)
    }

    /// New over old, for samples that were taken in pairs. What slows the machine for a while slows
    /// both, and drops out of their ratio.
    pub fn of_ratios([old, new]: [&[f64]; 2], confidence: f64) -> Self {
        let ratios: Vec<f64> = old.iter().zip(new).map(|(old, new)| new / old).collect();
        Self::by_sign_test(&ratios, BLOCKS_OF_RATIOS, confidence)
    }

    /// Each block falls below the true median as a coin falls heads, so the binomial distribution
    /// tells how many to count in from each end. With too few, the interval is unbounded.
    fn by_sign_test(samples: &[f64], blocks: usize, confidence: f64) -> Self {
        let (medians, value) = (block_medians(samples, blocks), median(samples));
        let count = medians.len();
        let (mut outside, mut exactly, mut at_most) = (0, 0.5_f64.powi(count as i32), 0.0);
        while at_most + exactly <= (1.0 - confidence) / 2.0 {
            (at_most, outside) = (at_most + exactly, outside + 1);
            exactly *= (count + 1 - outside) as f64 / outside as f64;
        }
        match outside {
            0 => Self { value, low: 0.0, high: f64::INFINITY },
            _ => Self {
                value,
                low: medians[outside - 1].min(value),
                high: medians[count - outside].max(value),
            },
        }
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
            let estimate = Estimate::by_sign_test(&samples, 100, 0.95);
            (estimate.low, estimate.value, estimate.high)
        };
        assert_eq!(ranks(5), (0.0, 3.0, f64::INFINITY));
        assert_eq!(ranks(6), (1.0, 3.5, 6.0));
        assert_eq!(ranks(20), (6.0, 10.5, 15.0));
        assert_eq!(ranks(100), (40.0, 50.5, 61.0));
    }

    #[test]
    fn intervals_hold_on_a_machine_that_keeps_a_speed_for_ten_rounds() {
        let holds = |seed: &u64| {
            let mut rng = fastrand::Rng::with_seed(*seed);
            let speeds: Vec<f64> = (0..10).map(|_| 1.0 + rng.f64()).collect();
            let samples: Vec<f64> =
                (0..100).map(|round| speeds[round / 10] + rng.f64() / 50.0).collect();
            let estimate = Estimate::of_median(&samples, 0.95);
            assert!(drift(&samples) > 0.05);
            (estimate.low..=estimate.high).contains(&1.51)
        };
        assert!((0..400).filter(holds).count() >= 370);
    }
}
