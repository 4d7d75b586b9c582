//! Failures for which the puzzle's statement, and not the program, is to blame.

use std::collections::BTreeMap;

use mazemill::facts::Trait;

use super::trial::Trial;
use crate::answers::Answer;
use crate::programs::Ending;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Excuse {
    /// The statement promises a maze without this trait.
    RuledOut(Trait),
    /// Part 2 depends on whether a closed door is a wall, and the program has taken it so.
    OtherReading,
    /// Part 2 is excused, but the program ended before it showed whether its part 1 is right.
    OnlyIfInPartTwo,
}

impl Excuse {
    fn of(trial: &Trial<'_>) -> Option<Self> {
        let traits = &trial.maze.facts.traits;
        // The statement has an example with no route in part 2, so that excuses nothing in part 1.
        let excuses_both_parts = |it: &&Trait| it.is_ruled_out() && **it != Trait::NoRecursiveRoute;
        if let Some(&ruled_out) = traits.iter().find(excuses_both_parts) {
            return Some(Self::RuledOut(ruled_out));
        }

        let excuse = Self::for_part_two(trial)?;
        let Some(expected) = trial.right.own.part1 else { return Some(excuse) };
        match trial.reply.reading.answers.part1 {
            Some(given) if expected.accepts(given) => Some(excuse),
            None if trial.reply.ending != Ending::Normal => Some(Self::OnlyIfInPartTwo),
            _ => None,
        }
    }

    fn for_part_two(trial: &Trial<'_>) -> Option<Self> {
        let own = trial.right.own.part2?;
        if own == Answer::NoRoute {
            return Some(Self::RuledOut(Trait::NoRecursiveRoute));
        }
        let is_explained = match trial.right.other_part2? {
            // On that reading there is no route, which a program need not expect.
            Answer::NoRoute => !is_below(trial.reply.reading.answers.part2, own),
            // A program may take only some closed doors for walls, which leads in between.
            Answer::Number(longest) => {
                let given = trial.reply.reading.answers.part2?.number()?;
                (own.number()?..=longest).contains(&given)
            }
        };
        is_explained.then_some(Self::OtherReading)
    }

    fn explanation(self) -> String {
        match self {
            Self::RuledOut(ruled_out) => format!(
                "the puzzle's statement rules out a maze with {}, so the program is not at fault",
                ruled_out.description()
            ),
            Self::OtherReading => "part 2 depends on whether a closed door is a wall, which the \
                statement leaves open, so the program is not at fault"
                .into(),
            Self::OnlyIfInPartTwo => "a program need not manage part 2, which may have no route; \
                it must manage part 1, but printed no answer to it"
                .into(),
        }
    }
}

/// No reading of the statement gives a route that is shorter than the `shortest`.
fn is_below(given: Option<Answer>, shortest: Answer) -> bool {
    match (given, shortest) {
        (Some(Answer::Number(given)), Answer::Number(shortest)) => (1..shortest).contains(&given),
        _ => false,
    }
}

/// What to say of the excuses for these `failures`, if there are any.
pub fn remarks(failures: &[&Trial<'_>]) -> Vec<String> {
    let mut counts: BTreeMap<Excuse, usize> = BTreeMap::new();
    for excuse in failures.iter().filter_map(|trial| Excuse::of(trial)) {
        *counts.entry(excuse).or_default() += 1;
    }
    let remark = |(excuse, count): (Excuse, usize)| {
        if count == failures.len() {
            excuse.explanation()
        } else {
            format!("for {count} of them, {}", excuse.explanation())
        }
    };
    counts.into_iter().map(remark).collect()
}
