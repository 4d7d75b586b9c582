//! One run of a program on one maze, with the verdict on it.

use std::time::Duration;

use super::symptom::{RightAnswers, Symptom};
use super::test_maze::TestMaze;
use crate::programs::{Ending, Program, Reply, complaint};
use crate::reports::check::{Case, Verdict};

/// How much of standard output is shown with a wrong or doubtful answer.
const LAST_LINES_SHOWN: usize = 6;

pub struct Trial<'a> {
    pub maze: &'a TestMaze,
    pub right: RightAnswers,
    pub reply: Reply,
    /// `None` if the program passed.
    pub symptom: Option<Symptom>,
}

impl Trial<'_> {
    pub fn has_failed(&self) -> bool {
        self.symptom.is_some()
    }

    /// Whether it fails for what the maze is, and not for how its file was saved.
    pub fn fails_on_clean_text(&self) -> bool {
        !matches!(self.symptom, None | Some(Symptom::AsSaved(_)))
    }

    /// Why the answers may have been misread. That does not matter once the program has crashed.
    pub fn doubt(&self) -> Option<&str> {
        if self.reply.ending == Ending::Normal { self.reply.reading.doubt.as_deref() } else { None }
    }

    pub fn to_case(&self, program: &Program) -> Case {
        let got = self.reply.reading.answers;
        let mut reason = self.right.failure(program, &self.reply).unwrap_or_default();
        if let Some(Symptom::AsSaved(difference)) = &self.symptom {
            reason +=
                &format!("; it passes on the clean text, and the file differs by {difference}");
        }
        let is_output_of_interest = self.has_failed() || self.doubt().is_some();
        Case {
            solver: Some(program.name.clone()),
            puzzle: Some(self.maze.puzzle()),
            expected: self.right.nearest_to(got),
            got,
            doubt: self.doubt().map(String::from),
            traits: self.maze.facts.traits.clone(),
            is_like_real_input: self.maze.is_like_real_input(),
            output: if is_output_of_interest { self.excerpt() } else { Vec::new() },
            time: Some(Duration::from_secs_f64(self.reply.nanoseconds / 1e9)),
            ..Case::new(self.maze.path.clone(), self.verdict(), reason)
        }
    }

    fn verdict(&self) -> Verdict {
        if !self.has_failed() {
            return Verdict::Passed;
        }
        match self.reply.ending {
            Ending::Normal | Ending::Nonsense => Verdict::Wrong,
            Ending::Crashed(_) => Verdict::Crashed,
            Ending::TimedOut => Verdict::TimedOut,
        }
    }

    /// The useful part of what the program printed.
    fn excerpt(&self) -> Vec<String> {
        let reply = &self.reply;
        let mut lines = complaint::lines(&reply.stdout);
        let has_crashed = matches!(reply.ending, Ending::Crashed(_));
        if !reply.stderr.trim().is_empty() && (has_crashed || lines.is_empty()) {
            return complaint::excerpt(&reply.stderr);
        }
        lines.split_off(lines.len().saturating_sub(LAST_LINES_SHOWN))
    }
}
