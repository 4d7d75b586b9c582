//! What `check` has found, and its forms as text and as JSON lines.

mod json;
mod table;
mod text;

use std::path::PathBuf;
use std::time::Duration;

pub use json::json_lines;
use mazemill::Puzzle;
use mazemill::facts::Trait;
use serde::Serialize;
pub use table::table;
pub use text::{
    bearing_on_real_inputs, doubts, failures, findings, program_output, shrunk, summary,
};

use crate::answers::{Answers, Part};

pub const PATTERN_REMEDY: &str =
    "--pattern takes a regular expression whose groups are the answers";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    /// In the order in which they are reported.
    const FAILURES: [Self; 4] = [Self::Wrong, Self::Crashed, Self::TimedOut, Self::Unreadable];

    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Wrong => "wrong",
            Self::Crashed => "crashed",
            Self::TimedOut => "timed out",
            Self::Unreadable => "unreadable",
        }
    }

    fn count_in(self, cases: &[Case]) -> usize {
        cases.iter().filter(|case| case.verdict == self).count()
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
    /// This and the rest are known only where a program was judged.
    pub solver: Option<String>,
    /// Why `got` may be a misreading of the program's output.
    pub doubt: Option<String>,
    pub traits: Vec<Trait>,
    /// Known only for a maze of the suite.
    pub is_like_real_input: Option<bool>,
    pub output: Vec<String>,
    pub time: Option<Duration>,
}

/// `" in part 1"` or `" in part 2"` if only that part of `cases` was checked, and otherwise nothing.
fn in_checked_part(cases: &[Case]) -> String {
    let is_checked = |part: &Part| cases.iter().any(|case| case.expected[*part].is_some());
    let checked: Vec<Part> = Part::BOTH.into_iter().filter(is_checked).collect();
    if let [part] = checked[..] { format!(" in {part}") } else { String::new() }
}

impl Case {
    pub fn new(path: PathBuf, verdict: Verdict, reason: String) -> Self {
        Self {
            path,
            verdict,
            reason,
            puzzle: None,
            expected: Answers::NONE,
            got: Answers::NONE,
            solver: None,
            doubt: None,
            traits: Vec::new(),
            is_like_real_input: None,
            output: Vec::new(),
            time: None,
        }
    }

    pub fn unreadable(path: PathBuf, reason: impl ToString) -> Self {
        Self::new(path, Verdict::Unreadable, reason.to_string())
    }

    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }

    /// The doubt about its answers, with the remedy.
    pub fn caveat(&self) -> Option<String> {
        let doubt = self.doubt.as_ref()?;
        Some(format!("the reading of its output is doubtful: {doubt}; {PATTERN_REMEDY}"))
    }
}

/// Failures that are alike.
pub struct Cause {
    pub title: String,
    pub count: usize,
    pub example: Case,
    pub remarks: Vec<String>,
}

/// What is known of one program's failures.
#[derive(Default)]
pub struct Findings {
    pub causes: Vec<Cause>,
    /// What holds for all of the causes together.
    pub remarks: Vec<String>,
    pub ignores_input: bool,
}

/// A failing maze that has been cut down.
pub struct Shrunk {
    pub headline: String,
    pub saved_as: Option<PathBuf>,
    pub reason: String,
    pub answers: Answers,
    pub traits: Vec<Trait>,
    /// `None` if it is too large to show.
    pub text_and_drawing: Option<(String, String)>,
}

/// How one program has fared.
pub struct Outcome {
    pub name: String,
    /// `None` if it was tried on both.
    pub puzzle: Option<Puzzle>,
    pub cases: Vec<Case>,
    pub not_run: usize,
    /// Why it could not be built or started.
    pub cannot_run: Option<String>,
}
