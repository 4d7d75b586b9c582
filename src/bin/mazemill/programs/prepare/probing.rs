//! Running a program on a few mazes, and what its replies show.

use std::collections::HashSet;

use anyhow::Result;
use mazemill::{Parts, Puzzle, Solution};

use crate::answers::{Answer, Answers, Part};
use crate::programs::{Ending, Input, Program, Reply, Runner, complaint};

/// Right answers to this many different mazes are not chance.
const ENOUGH_RIGHT: usize = 2;

/// A maze with known answers, on which a program is tried.
pub struct Probe {
    /// As the site serves it.
    pub text: String,
    pub solution: Solution,
}

impl Probe {
    pub fn expected(&self) -> Answers {
        Answers::of(&self.solution, Parts::Both)
    }
}

/// How well a program did on the probes of one puzzle, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    NoAnswer,
    /// It printed a number other than zero, which is what most programs make of a foreign input.
    Answered,
    RightOnce,
    Right,
}

pub struct Attempt<'a> {
    pub probe: &'a Probe,
    pub reply: Reply,
}

impl Attempt<'_> {
    fn is_partly_right(&self) -> bool {
        shares_answer(self.probe.expected(), self.reply.reading.answers)
    }

    /// Whether the program has ended well, and every answer that it gave is one of the maze's.
    fn is_flawless(&self) -> bool {
        let expected = self.probe.expected();
        let is_expected =
            |answer| Part::BOTH.into_iter().any(|part| expected[part] == Some(answer));
        let mut given = Part::BOTH.into_iter().filter_map(|part| self.reply.reading.answers[part]);
        self.reply.ending == Ending::Normal && self.is_partly_right() && given.all(is_expected)
    }
}

/// What tells whether a program has reacted to a change.
#[derive(PartialEq, Eq, Hash)]
pub enum Behaviour {
    Answered(Answers),
    Failed(String),
    TimedOut,
}

pub fn behaviour(reply: &Reply) -> Behaviour {
    match reply.ending {
        Ending::Normal => Behaviour::Answered(reply.reading.answers),
        Ending::TimedOut => Behaviour::TimedOut,
        // The numbers in an error may be a time or an address, which differ from run to run.
        _ => {
            let headline = complaint::headline(reply.error_output());
            Behaviour::Failed(headline.replace(|c: char| c.is_ascii_digit(), ""))
        }
    }
}

/// Whether `given` has one of the `expected` answers, under either part. 0 and 1 are too easily hit.
pub fn shares_answer(expected: Answers, given: Answers) -> bool {
    let is_given = |answer| Part::BOTH.into_iter().any(|part| given[part] == Some(answer));
    let mut answers = Part::BOTH.into_iter().filter_map(|part| expected[part]);
    answers.any(|answer| answer.number() > Some(1) && is_given(answer))
}

/// A program's replies to some probes.
#[derive(Default)]
pub struct Attempts<'a>(Vec<Attempt<'a>>);

impl<'a> Attempts<'a> {
    /// Tries `program` on the `probes` of each puzzle that it may be for, until more would show
    /// nothing new.
    pub fn run(program: &Program, probes: &[&'a Probe]) -> Result<Self> {
        let mut attempts = Self::default();
        let mut runner = Runner::new(program)?;
        for &probe in probes {
            let puzzle = probe.solution.puzzle;
            if program.takes(puzzle) && !attempts.is_settled(puzzle) {
                let reply = runner.ask(Input::Text(probe.text.as_bytes()))?;
                attempts.0.push(Attempt { probe, reply });
            }
        }
        Ok(attempts)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Attempt<'a>> {
        self.0.iter()
    }

    pub fn any_ended(&self, ending: Ending) -> bool {
        self.iter().any(|attempt| attempt.reply.ending == ending)
    }

    pub fn are_flawless(&self) -> bool {
        self.iter().filter(|attempt| attempt.is_flawless()).count() >= ENOUGH_RIGHT
    }

    pub fn of(&self, puzzle: Puzzle) -> impl Iterator<Item = &Attempt<'a>> {
        self.iter().filter(move |attempt| attempt.probe.solution.puzzle == puzzle)
    }

    fn is_settled(&self, puzzle: Puzzle) -> bool {
        let has_timed_out = self.of(puzzle).any(|attempt| attempt.reply.ending == Ending::TimedOut);
        has_timed_out || self.right_answers(puzzle) >= ENOUGH_RIGHT || self.repeats_itself(puzzle)
    }

    /// How many different right replies it gave. One that never changes may be right by chance.
    fn right_answers(&self, puzzle: Puzzle) -> usize {
        let right = self.of(puzzle).filter(|attempt| attempt.is_partly_right());
        let replies: HashSet<Answers> = right.map(|it| it.reply.reading.answers).collect();
        replies.len()
    }

    /// Whether it has given the same answers to mazes whose answers differ, and no others.
    fn repeats_itself(&self, puzzle: Puzzle) -> bool {
        let given: HashSet<_> = self.of(puzzle).map(|attempt| behaviour(&attempt.reply)).collect();
        let expected: HashSet<_> = self.of(puzzle).map(|it| it.probe.expected().part1).collect();
        let has_answered = given.iter().all(|it| matches!(it, Behaviour::Answered(_)));
        has_answered && given.len() == 1 && expected.len() > 1
    }

    pub fn grade(&self, puzzle: Puzzle) -> Grade {
        let different_mazes: HashSet<_> = self.of(puzzle).map(|it| it.probe.expected()).collect();
        let has_answered = |attempt: &Attempt<'_>| {
            let answers = attempt.reply.reading.answers;
            let is_nonzero = |part| answers[part].is_some_and(|it| it != Answer::Number(0));
            attempt.reply.ending == Ending::Normal && Part::BOTH.into_iter().any(is_nonzero)
        };
        match self.right_answers(puzzle) {
            0 if self.of(puzzle).any(has_answered) => Grade::Answered,
            0 => Grade::NoAnswer,
            1 if different_mazes.len() > 1 => Grade::RightOnce,
            _ => Grade::Right,
        }
    }

    pub fn best_grade(&self) -> Grade {
        self.grade(Puzzle::Pipe).max(self.grade(Puzzle::Donut))
    }

    /// Whether the program's replies depend on the maze that it is given.
    pub fn shows_reaction(&self) -> bool {
        let behaviours: HashSet<_> = self.iter().map(|it| behaviour(&it.reply)).collect();
        let has_answered = self.any_ended(Ending::Normal);
        self.best_grade() == Grade::Right || (has_answered && behaviours.len() > 1)
    }
}
