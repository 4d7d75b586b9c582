//! Another program's answers against mazemill's.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use mazemill::{Solution, Solver};

use super::saving;
use crate::answers::{Answers, Part};
use crate::output::units;
use crate::parallel;
use crate::programs::{Ending, Input, Program, Reply, Runner, complaint};
use crate::reports::check::{Case, Verdict};
use crate::survey::{Maze, Walk};

/// The way in which a program fails. Failures with equal symptoms are taken for one bug.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    /// For each part, whether it is wrong, and whether it is missing.
    Wrong {
        parts: [bool; 2],
        missing: [bool; 2],
    },
    Nonsense,
    /// The error, without its numbers.
    Crashed(String),
    TimedOut,
    /// It passes on the clean text, from which the file differs in this way.
    AsSaved(String),
}

pub struct Trial<'a> {
    pub maze: &'a Maze,
    pub reply: Reply,
    pub symptom: Option<Symptom>,
}

pub fn symptom(program: &Program, solution: &Solution, reply: &Reply) -> Option<Symptom> {
    let got = reply.reading.answers;
    let wrong = Answers::of(solution, program.settings.parts).wrong_parts(got);
    let parts = Part::BOTH.map(|part| wrong.contains(&part));
    let missing = Part::BOTH.map(|part| wrong.contains(&part) && got[part].is_none());
    match reply.ending {
        Ending::Normal => parts.contains(&true).then_some(Symptom::Wrong { parts, missing }),
        Ending::Nonsense => Some(Symptom::Nonsense),
        Ending::TimedOut => Some(Symptom::TimedOut),
        Ending::Crashed(status) => {
            // What is quoted or counted differs from maze to maze. A place in the source does not.
            let headline = complaint::headline(&reply.stderr);
            let unquoted = headline.split(['\'', '"', '`', '(', '[']).next().unwrap_or_default();
            let words = unquoted
                .split_whitespace()
                .filter(|word| word.contains('/') || !word.contains(|c: char| c.is_ascii_digit()));
            Some(Symptom::Crashed(words.fold(status.to_string(), |all, word| all + " " + word)))
        }
    }
}

/// One line on why `reply` is not right.
pub fn reason(program: &Program, solution: &Solution, reply: &Reply) -> String {
    let settings = &program.settings;
    match reply.ending {
        Ending::Normal => Answers::of(solution, settings.parts)
            .describe_difference(reply.reading.answers)
            .unwrap_or_default(),
        Ending::Nonsense => format!(
            "printed {:?}, not PART1 PART2 NANOSECONDS",
            complaint::lines(&reply.stdout).concat()
        ),
        Ending::TimedOut if settings.is_resident => {
            format!("gave no line within {}; does it flush?", units::duration(settings.timeout))
        }
        Ending::TimedOut => format!("stopped after {}", units::duration(settings.timeout)),
        Ending::Crashed(status) if status.success() => {
            "ended before it answered; a resident runs until its input ends".into()
        }
        Ending::Crashed(status) => format!("{status}: {}", complaint::headline(&reply.stderr)),
    }
}

impl Trial<'_> {
    pub fn verdict(&self) -> Verdict {
        match self.reply.ending {
            _ if self.symptom.is_none() => Verdict::Passed,
            Ending::Normal | Ending::Nonsense => Verdict::Wrong,
            Ending::Crashed(_) => Verdict::Crashed,
            Ending::TimedOut => Verdict::TimedOut,
        }
    }

    /// The useful part of what the program printed.
    pub fn excerpt(&self) -> Vec<String> {
        const LAST_LINES: usize = 6;
        let Reply { ending, stdout, stderr, .. } = &self.reply;
        let lines = complaint::lines(stdout);
        if !stderr.trim().is_empty() && (matches!(ending, Ending::Crashed(_)) || lines.is_empty()) {
            return complaint::excerpt(stderr);
        }
        lines[lines.len().saturating_sub(LAST_LINES)..].to_vec()
    }

    pub fn expected(&self, program: &Program) -> Answers {
        Answers::of(&self.maze.solution, program.settings.parts)
    }

    pub fn to_case(&self, program: &Program) -> Case {
        let mut reason = reason(program, &self.maze.solution, &self.reply);
        if let Some(Symptom::AsSaved(difference)) = &self.symptom {
            reason +=
                &format!("; it passes on the clean text, and the file differs by {difference}");
        }
        Case {
            solver: Some(program.name.clone()),
            puzzle: Some(self.maze.solution.puzzle),
            expected: self.expected(program),
            got: self.reply.reading.answers,
            traits: self
                .maze
                .facts
                .iter()
                .flat_map(|facts| &facts.traits)
                .map(|it| it.name())
                .collect(),
            output: if self.symptom.is_some() { self.excerpt() } else { Vec::new() },
            time: Some(Duration::from_secs_f64(self.reply.nanoseconds / 1e9)),
            ..Case::new(self.maze.path.clone(), self.verdict(), reason)
        }
    }
}

pub struct Judge<'a> {
    pub program: &'a Program,
    pub walk: &'a Walk,
    pub threads: Option<NonZeroUsize>,
}

impl Judge<'_> {
    /// Runs the program on every maze. The trials come in the order of `mazes`.
    pub fn judge<'m>(&self, mazes: &[&'m Maze]) -> Result<Vec<Trial<'m>>> {
        // One at a time unless asked, so that the times are fair.
        let threads = self.threads.or(Some(NonZeroUsize::MIN));
        parallel::map(
            mazes.len(),
            threads,
            || Runner::new(self.program),
            |runner, index| self.try_maze(runner, mazes[index]),
        )
    }

    /// The file of `maze` as it was saved, and its clean text.
    pub fn texts(&self, maze: &Maze) -> Result<(Vec<u8>, String)> {
        let saved = self
            .walk
            .batch
            .read(&maze.path)
            .map_err(|error| anyhow::anyhow!("{}: {error}", maze.path.display()))?;
        let clean = Solver::new().with_parts(self.program.settings.parts).clean_text(&saved)?;
        Ok((saved, clean))
    }

    fn try_maze<'m>(&self, runner: &mut Runner<'_>, maze: &'m Maze) -> Result<Trial<'m>> {
        let reply = match self.program.wants_clean() {
            true => runner.ask(Input::Text(self.texts(maze)?.1.as_bytes()))?,
            false => runner.ask(Input::File(&maze.path))?,
        };
        let mut found = symptom(self.program, &maze.solution, &reply);
        if found.is_some() && !self.program.wants_clean() {
            let (saved, clean) = self.texts(maze)?;
            // A program that needs about all of its time passes or fails by luck.
            let limit = match reply.ending {
                Ending::TimedOut => self.program.settings.timeout.as_nanos() as f64 / 2.0,
                _ => f64::INFINITY,
            };
            let passes = |text: &[u8]| {
                let reply = runner.ask(Input::Text(text))?;
                Ok(symptom(self.program, &maze.solution, &reply).is_none()
                    && reply.nanoseconds < limit)
            };
            found = saving::to_blame(&saved, &clean, passes)?.map(Symptom::AsSaved).or(found);
        }
        Ok(Trial { maze, reply, symptom: found })
    }
}
