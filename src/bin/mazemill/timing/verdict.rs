//! From two sets of timings to a verdict on one benchmark.

use serde::{Serialize, Serializer};

use super::statistics::{Estimate, median};

/// High, since every comparison judges several benchmarks, and CI runs many comparisons.
const CONFIDENCE: f64 = 0.99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Faster,
    Slower,
    NoChange,
    TooNoisy,
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Faster => "faster",
            Self::Slower => "slower",
            Self::NoChange => "no change",
            Self::TooNoisy => "too noisy to tell",
        }
    }
}

#[derive(Serialize)]
pub struct Change {
    pub name: String,
    pub old_ns: f64,
    pub new_ns: f64,
    /// New time over old.
    pub ratio: Estimate,
    pub verdict: Verdict,
}

impl Change {
    /// For samples taken in pairs, one right after the other. What slows the machine for a while
    /// slows both, and drops out of their ratio.
    pub fn of_pairs(name: String, [old, new]: [&[f64]; 2], threshold: f64) -> Self {
        let ratios: Vec<f64> = old.iter().zip(new).map(|(old, new)| new / old).collect();
        Self::new(name, [old, new], Estimate::of_median(&ratios, CONFIDENCE), 0.0, threshold)
    }

    /// For samples from separate runs. No run can see how far the machine has drifted since the
    /// other, so a change must also exceed the allowance `drift`.
    pub fn of_runs(name: String, samples: [&[f64]; 2], drift: f64, threshold: f64) -> Self {
        let [old, new] = samples.map(|samples| Estimate::of_median(samples, CONFIDENCE));
        Self::new(name, samples, new.divided_by(old), drift, threshold)
    }

    fn new(
        name: String,
        [old, new]: [&[f64]; 2],
        measured: Estimate,
        drift: f64,
        threshold: f64,
    ) -> Self {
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
        Self { name, old_ns: median(old), new_ns: median(new), ratio, verdict }
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::*;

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
        Change::of_pairs(String::new(), [&old, &new], 0.05).verdict
    }

    #[test]
    fn pairs_see_through_noise_that_is_larger_than_the_change() {
        for (slowdown, expected) in [(1.0, NoChange), (1.15, Slower), (0.85, Faster)] {
            assert!((0..200).all(|seed| verdict(seed, 100, slowdown, 0.1) == expected));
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
            |time| Change::of_runs(String::new(), [&[100.0; 20], &[time; 20]], 0.2, 0.05).verdict;
        assert_eq!(
            [70.0, 90.0, 103.0, 125.0, 127.0].map(verdict),
            [Faster, TooNoisy, NoChange, TooNoisy, Slower]
        );
    }
}
