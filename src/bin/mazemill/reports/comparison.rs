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
        Document(
            self.table()
                .map(Block::Table)
                .into_iter()
                .chain(self.remarks().map(Block::Note))
                .collect(),
        )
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

    fn remarks(&self) -> impl Iterator<Item = String> {
        let shown = self.different_answers.iter().take(DIFFERENCES_SHOWN);
        let more = self.different_answers.len() - shown.len();
        (shown.map(|path| format!("The answers differ on {path}.")))
            .chain(
                (more > 0).then(|| format!("They differ on {}.", units::count(more, "more input"))),
            )
            .chain(self.notes.iter().cloned())
    }
}
