//! From many failures to their few causes.

use std::cmp::Reverse;
use std::collections::HashSet;

use anyhow::Result;
use mazemill::facts::Facts;

use super::judge::{self, Judge, Symptom, Trial};
use super::traits;
use crate::answers::{Answers, Part};
use crate::programs::{Ending, Input, Program, Runner, complaint, saving};
use crate::reports::check::Cause;

const FIXED_FILE: &str = "if it reads a fixed file, name that with --input-file PATH";

/// More than one, since the program may have a bug besides its habit.
const MAZES_RESAVED: usize = 3;

/// Failures on one puzzle with one symptom. The first is the smallest, of the fair ones if any is.
pub type Group<'a> = Vec<&'a Trial<'a>>;

/// The largest group first.
pub fn group<'a>(trials: &'a [Trial<'a>]) -> Vec<Group<'a>> {
    let cause = |trial: &'a Trial<'a>| (trial.maze.solution.puzzle, &trial.symptom);
    let size = |trial: &Trial<'_>| {
        trial.maze.facts.as_ref().map(|facts| (!facts.is_fair(), facts.rows * facts.columns))
    };
    let mut failed: Group<'a> = trials.iter().filter(|trial| trial.symptom.is_some()).collect();
    failed.sort_unstable_by_key(|trial| (cause(trial), size(trial), &trial.maze.path));
    let mut groups: Vec<Group<'a>> =
        failed.chunk_by(|a, b| cause(a) == cause(b)).map(Vec::from).collect();
    groups.sort_unstable_by_key(|group| (Reverse(group.len()), cause(group[0])));
    groups
}

/// What is known of each of `groups`, and of all the failures together.
pub fn explain(
    judge: &Judge<'_>,
    trials: &[Trial<'_>],
    groups: &[Group<'_>],
) -> Result<(Vec<Cause>, Vec<String>)> {
    let program = judge.program;
    let deafness = ignores_input(program, trials);
    let (mut causes, mut overall) = (Vec::new(), Vec::from_iter(deafness.clone()));
    let is_of_the_maze =
        |trial: &&Trial<'_>| !matches!(trial.symptom, None | Some(Symptom::AsSaved(_)));
    for group in groups {
        let mut remarks = Vec::new();
        if deafness.is_none() {
            let of_puzzle = || {
                trials
                    .iter()
                    .filter(|trial| trial.maze.solution.puzzle == group[0].maze.solution.puzzle)
            };
            let (own, failed) =
                (facts(group.iter().copied()), facts(of_puzzle().filter(is_of_the_maze)));
            let passed = facts(of_puzzle().filter(|trial| !is_of_the_maze(trial)));
            if is_of_the_maze(&group[0]) {
                // One bug may show in several ways, such as a crash here and a wrong answer there.
                match traits::exactly(&failed, &passed) {
                    Some(sentence) if own.len() == failed.len() => remarks.push(sentence),
                    Some(sentence) => overall.extend(
                        Some(format!("in all, it {sentence}")).filter(|it| !overall.contains(it)),
                    ),
                    None => remarks.extend(traits::roughly(&own, &passed)),
                }
                remarks.extend(traits::ruled_out(&own));
            }
            remarks.extend(offsets(program, group));
            remarks.extend(advice(judge, group, passed.len() < failed.len() / 4 + 1)?);
        }
        causes.push(Cause {
            title: title(program, group[0]),
            count: group.len(),
            smallest: group[0].to_case(program),
            remarks,
        });
    }
    Ok((causes, overall))
}

fn facts<'a>(trials: impl Iterator<Item = &'a Trial<'a>>) -> Vec<&'a Facts> {
    trials.filter_map(|trial| trial.maze.facts.as_deref()).collect()
}

fn title(program: &Program, trial: &Trial<'_>) -> String {
    let named = |parts: [bool; 2]| {
        if parts == [true; 2] {
            "both parts"
        } else if parts[0] {
            "part 1"
        } else {
            "part 2"
        }
    };
    match &trial.symptom {
        Some(Symptom::Wrong { parts, missing }) if parts == missing => {
            format!("no answer found for {}", named(*parts))
        }
        Some(Symptom::Wrong { parts, .. }) => format!("wrong answer for {}", named(*parts)),
        Some(Symptom::AsSaved(difference)) => {
            format!("fails on the file as saved, which differs from the clean text by {difference}")
        }
        _ => judge::reason(program, &trial.maze.solution, &trial.reply),
    }
}

fn ignores_input(program: &Program, trials: &[Trial<'_>]) -> Option<String> {
    let answered = || trials.iter().filter(|trial| trial.reply.ending == Ending::Normal);
    let got: HashSet<_> = answered().map(|trial| &trial.reply.reading.answers).collect();
    let expected: HashSet<_> = answered().map(|trial| trial.expected(program)).collect();
    let remedy = match &program.settings.input_file {
        Some(path) => {
            format!("is {}, given with --input-file, the very file that it reads?", path.display())
        }
        None => FIXED_FILE.into(),
    };
    let is_constant = got.len() == 1
        && !got.contains(&Answers::NONE)
        && expected.len() > 1
        && 2 * answered().count() > trials.len();
    is_constant.then(|| {
        format!(
            "it gives the same answers for every maze, so it seems to ignore its input; {remedy}"
        )
    })
}

/// Whether a part always errs by the same amount, or in the same direction.
fn offsets(program: &Program, group: &Group<'_>) -> Vec<String> {
    let remark = |part: Part| {
        let offset = |trial: &&Trial<'_>| {
            let got: i128 = trial.reply.reading.answers[part]?.number()?;
            Some(got - trial.expected(program)[part]?.number()?)
        };
        let offsets: Vec<i128> = group.iter().map(offset).collect::<Option<_>>()?;
        let first = offsets[0];
        let by = if offsets.iter().all(|&offset| offset == first) {
            format!(" by {}", first.abs())
        } else {
            String::new()
        };
        let is_one_way = first != 0
            && offsets.len() >= 3
            && offsets.iter().all(|offset| offset.signum() == first.signum());
        is_one_way
            .then(|| format!("{part} is always too {}{by}", if first > 0 { "high" } else { "low" }))
    };
    Part::BOTH.into_iter().filter_map(remark).collect()
}

/// The way of saving a maze that makes the program pass on one of the first of `group`.
fn habit(judge: &Judge<'_>, group: &Group<'_>) -> Result<Option<&'static str>> {
    let mut runner = Runner::new(judge.program)?;
    for Trial { maze, .. } in group.iter().take(MAZES_RESAVED) {
        for (habits, words) in saving::COMMONLY_NEEDED {
            let text = saving::resave(&judge.texts(maze)?.1, habits);
            let reply = runner.ask(Input::Text(&text))?;
            if judge::symptom(judge.program, &maze.solution, &reply).is_none() {
                return Ok(Some(words));
            }
        }
    }
    Ok(None)
}

/// Which option may help.
fn advice(judge: &Judge<'_>, group: &Group<'_>, seldom_passes: bool) -> Result<Option<String>> {
    const PATTERN: &str = "--pattern takes a regular expression whose groups are the answers";
    let Trial { reply, symptom, .. } = group[0];
    if seldom_passes
        && judge.program.settings.saved_with.is_empty()
        && !matches!(symptom, Some(Symptom::AsSaved(_) | Symptom::TimedOut))
        && let Some(words) = habit(judge, group)?
    {
        return Ok(Some(format!(
            "it passes only if the maze is saved unlike the site's; --saved-with {words} does that"
        )));
    }
    let complaint = complaint::headline(&reply.stderr).to_lowercase();
    let misses_file = ["no such file", "filenotfound", "nosuchfile", "could not find file"]
        .iter()
        .any(|sign| complaint.contains(sign));
    Ok(match symptom {
        Some(Symptom::AsSaved(_)) => Some(
            "it passes on the clean text; --clean gives it every maze as the site serves it".into(),
        ),
        Some(Symptom::TimedOut) => Some("--timeout allows it more time".into()),
        _ if misses_file => Some(FIXED_FILE.into()),
        Some(Symptom::Wrong { missing: [true, true], .. }) => Some(PATTERN.into()),
        Some(Symptom::Wrong { missing, .. }) if missing.contains(&true) => {
            Some(format!("if it solves one part, say which with --part; otherwise {PATTERN}"))
        }
        Some(Symptom::Wrong { .. }) if reply.reading.doubt.is_some() => {
            Some(format!("its output is ambiguous: if it was misread, {PATTERN}"))
        }
        _ => None,
    })
}
