//! The verdicts of `check`, as text and as JSON lines.

use std::borrow::Cow;
use std::path::PathBuf;
use std::time::Duration;

use mazemill::Puzzle;
use serde::Serialize;

use crate::answers::Answers;
use crate::output::console::{BLUE, RED};
use crate::output::{json, names, units};

/// In the order in which they are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    Wrong,
    Crashed,
    TimedOut,
    /// The maze or its recorded answers could not be read, so nothing was compared.
    Unreadable,
}

impl Verdict {
    const FAILURES: [Self; 4] = [Self::Wrong, Self::Crashed, Self::TimedOut, Self::Unreadable];

    pub fn name(self) -> &'static str {
        ["passed", "wrong", "crashed", "timed out", "unreadable"][self as usize]
    }
}

/// The verdict on one maze.
#[derive(Clone)]
pub struct Case {
    pub path: PathBuf,
    pub verdict: Verdict,
    pub reason: String,
    pub puzzle: Option<Puzzle>,
    pub expected: Answers,
    pub got: Answers,
    /// The rest is known only where a program was judged.
    pub solver: Option<String>,
    pub traits: Vec<&'static str>,
    pub output: Vec<String>,
    pub time: Option<Duration>,
}

/// Failures that are alike.
pub struct Cause {
    pub title: String,
    pub count: usize,
    pub smallest: Case,
    pub remarks: Vec<String>,
}

impl Case {
    pub fn new(path: PathBuf, verdict: Verdict, reason: String) -> Self {
        let (puzzle, expected, got, solver, traits, output, time) = Default::default();
        Self { path, verdict, reason, puzzle, expected, got, solver, traits, output, time }
    }

    pub fn unreadable(path: PathBuf, reason: impl ToString) -> Self {
        Self::new(path, Verdict::Unreadable, reason.to_string())
    }

    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }
}

fn headline(verdict: Verdict, text: &str) -> String {
    format!("{RED}{:10}{RED:#} {text}\n", verdict.name())
}

/// A line for each failure, grouped by verdict and otherwise in the order of `cases`.
pub fn failures(cases: &[Case]) -> String {
    let failed = Verdict::FAILURES
        .iter()
        .flat_map(|&verdict| cases.iter().filter(move |case| case.verdict == verdict));
    let line = |case: &Case| {
        headline(
            case.verdict,
            &format!("{}: {}", names::path(&case.path), names::text(&case.reason)),
        )
    };
    failed.map(line).collect()
}

pub fn cause(Cause { title, count, smallest, remarks }: &Cause) -> String {
    let noun = smallest.puzzle.map_or("maze".into(), |puzzle| format!("{puzzle} maze"));
    let mut text = headline(
        smallest.verdict,
        &format!("{}: {}", units::count(*count, &noun), names::text(title)),
    );
    text += &format!("  smallest: {}", names::path(&smallest.path));
    text += &if *title == smallest.reason {
        "\n".into()
    } else {
        format!(": {}\n", names::text(&smallest.reason))
    };
    text.extend(
        smallest.output.iter().map(|line| format!("  {BLUE}|{BLUE:#} {}\n", names::text(line))),
    );
    text.extend(
        remarks.iter().map(|remark| format!("  {BLUE}={BLUE:#} {}\n", names::text(remark))),
    );
    text + "\n"
}

pub fn summary(cases: &[Case]) -> String {
    let count = |verdict: Verdict| cases.iter().filter(|case| case.verdict == verdict).count();
    let mut text = format!("{} checked: {} passed", cases.len(), count(Verdict::Passed));
    for verdict in Verdict::FAILURES.into_iter().filter(|&verdict| count(verdict) > 0) {
        text += &format!(", {} {}", count(verdict), verdict.name());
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

#[derive(Serialize)]
struct JsonCase<'a> {
    path: Cow<'a, str>,
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    solver: Option<&'a str>,
    puzzle: Option<&'a str>,
    expected: Answers,
    got: Answers,
    #[serde(skip_serializing_if = "str::is_empty")]
    reason: &'a str,
    #[serde(skip_serializing_if = "String::is_empty")]
    output: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    traits: Option<&'a [&'a str]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
}

pub fn json_lines(cases: &[Case]) -> anyhow::Result<String> {
    let mut lines = Vec::new();
    for case in cases {
        let line = JsonCase {
            path: json::path(&case.path),
            verdict: case.verdict,
            solver: case.solver.as_deref(),
            puzzle: case.puzzle.map(Puzzle::name),
            expected: case.expected,
            got: case.got,
            reason: &case.reason,
            output: case.output.join("\n"),
            traits: case.solver.as_ref().map(|_| &case.traits[..]),
            seconds: case.time.map(|time| time.as_secs_f64()),
        };
        json::write_line(&mut lines, &line)?;
    }
    Ok(String::from_utf8(lines)?)
}
