//! From the ratio of two versions' times to a verdict.

use crate::reports::comparison::Verdict;
use crate::statistics::Estimate;

/// The confidence with which all intervals of a comparison hold together. It is high, since CI
/// runs many comparisons.
const CONFIDENCE: f64 = 0.99;

/// The confidence that each of so many `intervals` needs, by Bonferroni's rule.
pub fn confidence_of_each(intervals: usize) -> f64 {
    1.0 - (1.0 - CONFIDENCE) / intervals as f64
}

/// The verdict on `ratio`, the new time over the old. To count as a slowdown, it must exceed both
/// the `threshold` and the allowance for `drift` between the two measurements.
///
/// A gain need only be certain. Otherwise one of about the threshold's size would stay unsure after
/// any number of rounds, and fail a strict gate.
pub fn judge(ratio: Estimate, threshold: f64, drift: f64) -> Verdict {
    let slower = 1.0 + threshold;
    let faster = 1.0 / slower;
    let with_drift = ratio.widened(drift);
    if with_drift.low > slower {
        Verdict::Slower
    } else if ratio.low >= faster && ratio.high <= slower {
        Verdict::NoChange
    } else if with_drift.high < 1.0 {
        Verdict::Faster
    } else {
        Verdict::TooNoisy
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_certain_gain_of_about_the_threshold_is_not_unsure() {
        let verdict = |low, high| judge(Estimate { value: low, low, high }, 0.05, 0.0);
        assert_eq!(verdict(0.92, 0.97), Verdict::Faster);
        assert_eq!(verdict(0.96, 0.99), Verdict::NoChange);
        assert_eq!(verdict(0.92, 1.01), Verdict::TooNoisy);
        assert_eq!(verdict(1.03, 1.08), Verdict::TooNoisy);
    }
}
