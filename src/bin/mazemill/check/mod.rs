//! Holding answers to a standard: mazemill's to those recorded, or another program's to mazemill's.

pub mod judge;
pub mod junit;
pub mod record;
pub mod recorded;
mod scrape;

use std::path::PathBuf;
use std::time::Duration;

use crate::output::console::RED;
use crate::output::{names, units};

/// In the order in which they are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Wrong,
    Crashed,
    TimedOut,
    /// The maze or its record could not be read, so nothing was compared.
    Unreadable,
}

impl Fault {
    const ALL: [Self; 4] = [Self::Wrong, Self::Crashed, Self::TimedOut, Self::Unreadable];

    pub fn name(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed out",
            Self::Unreadable => "unreadable",
        }
    }
}

/// The verdict on one maze.
pub struct Case {
    pub path: PathBuf,
    pub failure: Option<(Fault, String)>,
    /// How long the judged program ran.
    pub time: Option<Duration>,
}

/// A line for each failure, grouped by fault and otherwise in the order of `cases`.
pub fn failures(cases: &[Case]) -> String {
    let mut failed: Vec<(&Case, &(Fault, String))> =
        cases.iter().filter_map(|case| Some((case, case.failure.as_ref()?))).collect();
    failed.sort_by_key(|(_, (fault, _))| *fault);
    let line = |(case, (fault, detail)): (&Case, &(Fault, String))| {
        let time =
            case.time.map(|time| format!(" ({})", units::duration(time))).unwrap_or_default();
        format!(
            "{RED}{:10}{RED:#} {}: {}{time}\n",
            fault.name(),
            names::path(&case.path),
            names::text(detail)
        )
    };
    failed.into_iter().map(line).collect()
}

pub fn summary(cases: &[Case]) -> String {
    let count = |fault: Option<Fault>| {
        cases.iter().filter(|case| case.failure.as_ref().map(|failure| failure.0) == fault).count()
    };
    let mut text = format!("{} checked: {} passed", cases.len(), count(None));
    for fault in Fault::ALL.into_iter().filter(|&fault| count(Some(fault)) > 0) {
        text += &format!(", {} {}", count(Some(fault)), fault.name());
    }
    let mut times: Vec<Duration> = cases.iter().filter_map(|case| case.time).collect();
    times.sort_unstable();
    if let Some(&slowest) = times.last() {
        let [median, slowest, total] =
            [times[times.len() / 2], slowest, times.iter().sum()].map(units::duration);
        text += &format!(
            "\nthe program took {median} at the median, {slowest} at most and {total} in all"
        );
    }
    text
}

/// Says which parts differ from an answer that is `expected`, if any do.
fn wrong_parts(expected: [Option<String>; 2], got: [String; 2]) -> Option<String> {
    let differences: Vec<String> = (1..)
        .zip(expected.into_iter().zip(got))
        .filter_map(|(part, (expected, got))| {
            expected
                .filter(|expected| *expected != got)
                .map(|expected| format!("part {part}: expected {expected}, got {got}"))
        })
        .collect();
    (!differences.is_empty()).then(|| differences.join("; "))
}
