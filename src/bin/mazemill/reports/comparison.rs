//! The verdicts on all benchmarks of two builds, and how they are shown.

use serde::{Serialize, Serializer};

use super::document::{Block, Document, Table};
use crate::output::units;
use crate::statistics::Estimate;

const DIFFERENCES_SHOWN: usize = 10;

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
    pub fn fails(&self) -> bool {
        !self.different_answers.is_empty()
            || self.benchmarks.iter().any(|change| change.verdict == Verdict::Slower)
    }

    pub fn document(&self) -> Document {
        let notes = self.differences().into_iter().chain(self.notes.iter().cloned());
        Document(self.table().map(Block::Table).into_iter().chain(notes.map(Block::Note)).collect())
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

    /// One sentence for all, so that many wrong answers do not bury the notes.
    fn differences(&self) -> Option<String> {
        let all = &self.different_answers;
        let (shown, rest) = all.split_at(all.len().min(DIFFERENCES_SHOWN));
        let more = match rest.len() {
            0 => String::new(),
            count => format!(" and {}", units::count(count, "more input")),
        };
        (!all.is_empty()).then(|| format!("The answers differ on {}{more}.", shown.join(", ")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_differences_is_one_sentence() {
        let of = |count: usize| {
            let different_answers = (0..count).map(|index| index.to_string()).collect();
            Comparison { different_answers, ..Comparison::default() }.differences()
        };
        assert_eq!(of(0), None);
        assert_eq!(of(2).unwrap(), "The answers differ on 0, 1.");
        assert_eq!(
            of(30).unwrap(),
            "The answers differ on 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 and 20 more inputs."
        );
    }
}
