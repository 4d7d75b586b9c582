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

/// The verdict on `ratio`, the new time over the old. To count as a change, it must exceed both the
/// `threshold` and the allowance for `drift` between the two measurements.
pub fn judge(ratio: Estimate, threshold: f64, drift: f64) -> Verdict {
    let slower = 1.0 + threshold;
    let faster = 1.0 / slower;
    let with_drift = ratio.widened(drift);
    if with_drift.low > slower {
        Verdict::Slower
    } else if with_drift.high < faster {
        Verdict::Faster
    } else if ratio.low >= faster && ratio.high <= slower {
        Verdict::NoChange
    } else {
        Verdict::TooNoisy
    }
}
