//! Whether a program's reply is right, and if not, in which way it fails.

use mazemill::facts::{Facts, Trait};
use mazemill::{Parts, Solution};

use crate::answers::{Answer, Answers, Part};
use crate::output::units;
use crate::programs::{Ending, Program, Reply, complaint};

/// The way in which a program fails. Failures with equal symptoms are taken for one bug.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    Wrong {
        parts: Vec<Part>,
        /// Those of `parts` for which no answer was found at all.
        missing: Vec<Part>,
    },
    Nonsense,
    /// The error, without what differs from maze to maze.
    Crashed(String),
    TimedOut,
    /// It passes on the clean text, from which the file differs in this way.
    AsSaved(String),
}

/// The answers that a program must give to one maze.
#[derive(Clone, Copy)]
pub struct RightAnswers {
    /// mazemill's own, to the parts that were asked for.
    pub own: Answers,
    /// Part 2 if a closed door is a wall, where that makes a difference. It is right as well.
    pub other_part2: Option<Answer>,
}

impl RightAnswers {
    pub fn new(solution: &Solution, facts: Option<&Facts>, parts: Parts) -> Self {
        let mut other_part2 = None;
        if let Some(facts) = facts
            && facts.traits.contains(&Trait::DoorOnTheWay)
            && parts.has_two()
        {
            other_part2 = Some(facts.part2_with_closed_doors_as_walls.into());
        }
        Self { own: Answers::of(solution, parts), other_part2 }
    }

    /// The answers of the reading of the statement that `given` follows.
    pub fn nearest_to(self, given: Answers) -> Answers {
        match (self.other_part2, given.part2) {
            (Some(other), Some(given)) if other.accepts(given) => {
                Answers { part2: Some(other), ..self.own }
            }
            _ => self.own,
        }
    }

    /// `None` if `reply` is right.
    pub fn symptom(self, reply: &Reply) -> Option<Symptom> {
        match reply.ending {
            Ending::Normal => self.wrong_answers(reply.reading.answers),
            Ending::Nonsense => Some(Symptom::Nonsense),
            Ending::TimedOut => Some(Symptom::TimedOut),
            Ending::Crashed(status) => {
                let error = without_particulars(&reply.error_headline());
                Some(Symptom::Crashed(format!("{status} {error}")))
            }
        }
    }

    fn wrong_answers(self, given: Answers) -> Option<Symptom> {
        let parts = self.nearest_to(given).wrong_parts(given);
        if parts.is_empty() {
            return None;
        }
        let missing = parts.iter().copied().filter(|&part| given[part].is_none()).collect();
        Some(Symptom::Wrong { parts, missing })
    }

    /// One line on why `reply` is not right. `None` if it is right.
    pub fn failure(self, program: &Program, reply: &Reply) -> Option<String> {
        let given = reply.reading.answers;
        let timeout = units::duration(program.settings.timeout);
        let reason = match reply.ending {
            Ending::Normal => self.nearest_to(given).describe_difference(given)?,
            Ending::Nonsense => {
                let printed = complaint::lines(&reply.stdout).concat();
                format!("printed {printed:?}, not PART1 PART2 NANOSECONDS")
            }
            Ending::TimedOut if program.settings.is_resident => {
                format!("gave no line within {timeout}; does it flush?")
            }
            Ending::TimedOut => format!("stopped after {timeout}"),
            Ending::Crashed(status) if status.success() => {
                "ended before it answered; a resident runs until its input ends".into()
            }
            Ending::Crashed(status) => format!("{status}: {}", reply.error_headline()),
        };
        Some(reason)
    }
}

/// What an error quotes or counts differs from maze to maze. A place in the source does not.
fn without_particulars(error: &str) -> String {
    let before_quote = error.split(['\'', '"', '`', '(', '[']).next().unwrap_or_default();
    let is_general = |word: &&str| {
        let has_digit = word.bytes().any(|byte| byte.is_ascii_digit());
        word.contains('/') || !has_digit
    };
    before_quote.split_whitespace().filter(is_general).collect::<Vec<&str>>().join(" ")
}
