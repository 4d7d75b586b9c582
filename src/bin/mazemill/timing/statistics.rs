//! Medians and their confidence intervals. Timings have long tails, so nothing assumes a shape.

use serde::Serialize;
use statrs::distribution::{Binomial, DiscreteCDF};
use statrs::statistics::{Data, Median};

/// A figure, and the interval that holds its true value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

pub fn median(samples: &[f64]) -> f64 {
    Data::new(samples.to_vec()).median()
}

impl Estimate {
    /// The median of positive `samples`. Each falls below the true median like a coin falls heads,
    /// so the binomial distribution tells how many to count in from each end. With too few for that
    /// `confidence`, the interval is unbounded.
    pub fn of_median(samples: &[f64], confidence: f64) -> Self {
        let mut sorted = samples.to_vec();
        sorted.sort_by(f64::total_cmp);
        let count = sorted.len();
        let outside = Binomial::new(0.5, count as u64).map_or(0, |heads| {
            (0..count as u64).take_while(|&few| heads.cdf(few) <= (1.0 - confidence) / 2.0).count()
        });
        let (low, high) = match outside {
            0 => (0.0, f64::INFINITY),
            _ => (sorted[outside - 1], sorted[count - outside]),
        };
        Self { value: median(samples), low, high }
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
            let estimate =
                Estimate::of_median(&(1..=count).rev().map(f64::from).collect::<Vec<_>>(), 0.95);
            (estimate.low, estimate.value, estimate.high)
        };
        assert_eq!(ranks(5), (0.0, 3.0, f64::INFINITY));
        assert_eq!(ranks(6), (1.0, 3.5, 6.0));
        assert_eq!(ranks(20), (6.0, 10.5, 15.0));
        assert_eq!(ranks(100), (40.0, 50.5, 61.0));
    }
}
