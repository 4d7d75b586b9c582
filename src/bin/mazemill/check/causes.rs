//! All that can be said about the cause of each group of failures.

use anyhow::Result;
use mazemill::Puzzle;

use super::group::Group;
use super::judge::Judge;
use super::symptom::Symptom;
use super::traits::{self, Sample};
use super::trial::Trial;
use super::{advice, excuse};
use crate::answers::Part;
use crate::programs::Program;
use crate::reports::check::{Cause, Findings};

/// Fewer failures than this may all err in one direction by chance.
const FEWEST_FOR_A_TENDENCY: usize = 3;

/// What is known of the failures. A program that `is_broken` has crashed on every maze, so it is
/// not run again to find out more.
pub fn explain(
    judge: &Judge<'_>,
    trials: &[Trial<'_>],
    groups: &[Group<'_>],
    is_broken: bool,
) -> Result<Findings> {
    let program = judge.program;
    let mut findings = Findings::default();
    for group in groups {
        findings.causes.push(Cause {
            title: title(program, group),
            count: group.failures.len(),
            example: group.example().to_case(program),
            remarks: Vec::new(),
        });
    }
    // The mazes say nothing about a program that does not read them.
    if let Some(remark) = advice::ignored_input(program, trials) {
        findings.remarks.push(remark);
        findings.ignores_input = true;
        return Ok(findings);
    }
    if let Some(remark) = advice::swapped_parts(trials) {
        findings.remarks.push(remark);
        return Ok(findings);
    }
    if !is_broken {
        for puzzle in [Puzzle::Pipe, Puzzle::Donut] {
            traits::name_causes(judge, &Sample::of(trials, puzzle), groups, &mut findings)?;
        }
    }
    for (group, cause) in groups.iter().zip(&mut findings.causes) {
        if group.example().fails_on_clean_text() && !is_broken {
            cause.remarks.extend(excuse::remarks(&group.failures));
        }
        cause.remarks.extend(Part::BOTH.into_iter().filter_map(|part| tendency(group, part)));

        let mut advice = None;
        if Sample::of(trials, group.puzzle).seldom_passes() {
            advice = advice::needed_saving(judge, &group.failures)?;
        }
        cause.remarks.extend(advice.or_else(|| advice::for_failure(program, group.example())));
    }
    Ok(findings)
}

fn title(program: &Program, group: &Group<'_>) -> String {
    let name = |parts: &[Part]| match parts {
        [part] => part.to_string(),
        _ => "both parts".into(),
    };
    match group.symptom {
        Symptom::Wrong { parts, missing } if parts == missing => {
            format!("no answer found for {}", name(parts))
        }
        Symptom::Wrong { parts, .. } => format!("wrong answer for {}", name(parts)),
        Symptom::AsSaved(difference) => {
            format!("fails on the file as saved, which differs from the clean text by {difference}")
        }
        Symptom::Nonsense | Symptom::Crashed(_) | Symptom::TimedOut => {
            let example = group.example();
            example.right.failure(program, &example.reply).unwrap_or_default()
        }
    }
}

/// A sentence, if `part` always errs in the same direction, or even by the same amount.
fn tendency(group: &Group<'_>, part: Part) -> Option<String> {
    let mut errors = Vec::new();
    for trial in &group.failures {
        let given = trial.reply.reading.answers;
        let expected = trial.right.nearest_to(given);
        errors.push(given[part]?.number()?.saturating_sub(expected[part]?.number()?));
    }
    if errors.len() < FEWEST_FOR_A_TENDENCY {
        return None;
    }
    let direction = if errors.iter().all(|&error| error > 0) {
        "high"
    } else if errors.iter().all(|&error| error < 0) {
        "low"
    } else {
        return None;
    };
    let mut sentence = format!("{part} is always too {direction}");
    if errors.iter().all(|&error| error == errors[0]) {
        sentence += &format!(" by {}", errors[0].unsigned_abs());
    }
    Some(sentence)
}
