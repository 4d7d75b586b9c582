//! What the failures say of how the program is run or read, and which option may help.

use std::collections::HashSet;

use anyhow::Result;

use super::judge::Judge;
use super::symptom::Symptom;
use super::trial::Trial;
use crate::answers::Answers;
use crate::programs::{Ending, Program, hints, saving};
use crate::reports::check::PATTERN_REMEDY;

/// More than one, since the program may have a bug besides relying on how its input was saved.
const MAZES_RESAVED: usize = 3;

/// A sentence, if the program gives the same answers to mazes whose answers differ.
pub fn ignored_input(program: &Program, trials: &[Trial<'_>]) -> Option<String> {
    let answered: Vec<&Trial<'_>> =
        trials.iter().filter(|trial| trial.reply.ending == Ending::Normal).collect();
    let given: HashSet<Answers> = answered.iter().map(|it| it.reply.reading.answers).collect();
    let expected: HashSet<Answers> = answered.iter().map(|it| it.right.own).collect();
    let has_answered_most = 2 * answered.len() > trials.len();
    let is_constant = given.len() == 1 && !given.contains(&Answers::NONE);
    if !has_answered_most || !is_constant || expected.len() == 1 {
        return None;
    }
    let remedy = hints::for_ignored_input(program);
    Some(format!(
        "it gives the same answers for every maze, so it seems to ignore its input; {remedy}"
    ))
}

/// A sentence, if every failure is one in which the two right answers have changed places.
pub fn swapped_parts(trials: &[Trial<'_>]) -> Option<String> {
    let is_swapped = |trial: &&Trial<'_>| {
        let Answers { part1, part2 } = trial.reply.reading.answers;
        trial.right.own == Answers { part1: part2, part2: part1 }
    };
    let failures: Vec<&Trial<'_>> = trials.iter().filter(|trial| trial.has_failed()).collect();
    if failures.is_empty() || !failures.iter().all(is_swapped) {
        return None;
    }
    Some("both answers are right, but part 2 comes first; label them as Part 1 and Part 2".into())
}

/// A sentence, if the program passes one of these `failures` once the maze is saved in another way.
pub fn needed_saving(judge: &Judge<'_>, failures: &[&Trial<'_>]) -> Result<Option<String>> {
    let is_hopeless = matches!(failures[0].symptom, Some(Symptom::AsSaved(_) | Symptom::TimedOut));
    if is_hopeless || !judge.program.settings.saved_with.is_empty() {
        return Ok(None);
    }
    for trial in failures.iter().take(MAZES_RESAVED) {
        let clean = judge.clean_text(trial.maze)?;
        for (ways, words) in saving::COMMONLY_NEEDED {
            if judge.passes_on(&saving::resave(&clean, ways), trial)? {
                return Ok(Some(format!(
                    "it passes only if the maze is saved unlike the site's; \
                     --saved-with {words} does that"
                )));
            }
        }
    }
    Ok(None)
}

pub fn for_failure(program: &Program, trial: &Trial<'_>) -> Option<String> {
    if trial.fails_on_clean_text()
        && let Some(hint) = hints::for_reply(program, &trial.reply)
    {
        return Some(hint);
    }
    let advice = match trial.symptom.as_ref()? {
        Symptom::AsSaved(_) => {
            "it passes on the clean text; --clean gives it every maze as the site serves it".into()
        }
        Symptom::TimedOut => "--timeout allows it more time".into(),
        Symptom::Wrong { missing, .. } if missing.len() == 2 => PATTERN_REMEDY.into(),
        Symptom::Wrong { missing, .. } if missing.len() == 1 => {
            format!("if it solves one part, say which with --part; otherwise {PATTERN_REMEDY}")
        }
        _ => return None,
    };
    Some(advice)
}
