//! The verdicts on all benchmarks of two versions, and how they are shown.

use serde::{Serialize, Serializer};

use super::document::{Block, Column, Document, Table};
use crate::output::units;
use crate::statistics::Estimate;
use crate::status::Status;

const DIFFERENCES_SHOWN: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Faster,
    Slower,
    NoChange,
    TooNoisy,
    TooFewRounds,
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
            Self::TooFewRounds => "too few rounds",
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
    /// Whether the new version is shown to be slower or wrong.
    pub fn fails(&self) -> bool {
        !self.different_answers.is_empty() || self.has(Verdict::Slower)
    }

    pub fn status(&self, fails_if_unsure: bool) -> Status {
        if self.fails() {
            Status::Failure
        } else if self.has(Verdict::TooFewRounds) {
            Status::Unusable
        } else {
            Status::failure_if(fails_if_unsure && self.has(Verdict::TooNoisy))
        }
    }

    fn has(&self, verdict: Verdict) -> bool {
        self.benchmarks.iter().any(|change| change.verdict == verdict)
    }

    pub fn document(&self) -> Document {
        let mut blocks = Vec::new();
        if !self.benchmarks.is_empty() {
            blocks.push(Block::Table(self.table()));
        }
        blocks.extend(self.differences().map(Block::Note));
        blocks.extend(self.notes.iter().cloned().map(Block::Note));
        Document(blocks)
    }

    fn table(&self) -> Table {
        // Rounding undoes the error of dividing the user's percentage by 100.
        let percent = (self.threshold * 10_000.0).round() / 100.0;
        let mut columns = vec![Column::words("benchmark")];
        columns.extend(["old", "new", "ratio", "99% interval", "verdict"].map(Column::figure));
        Table {
            title: format!("New time over old, with a threshold of {percent}%"),
            columns,
            rows: self.benchmarks.iter().map(Change::row).collect(),
        }
    }

    /// One sentence for all, so that many wrong answers do not bury the notes.
    fn differences(&self) -> Option<String> {
        let all = &self.different_answers;
        if all.is_empty() {
            return None;
        }
        let (shown, rest) = all.split_at(all.len().min(DIFFERENCES_SHOWN));
        let mut list = shown.join(", ");
        if !rest.is_empty() {
            list += &format!(" and {}", units::count(rest.len(), "more input"));
        }
        Some(format!("The answers differ on {list}."))
    }
}

impl Change {
    fn row(&self) -> Vec<String> {
        let interval = if self.ratio.is_bounded() {
            format!("{:.3} to {:.3}", self.ratio.low, self.ratio.high)
        } else {
            "unknown".into()
        };
        vec![
            self.name.clone(),
            units::time(self.old_ns),
            units::time(self.new_ns),
            format!("{:.3}", self.ratio.value),
            interval,
            self.verdict.name().into(),
        ]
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
