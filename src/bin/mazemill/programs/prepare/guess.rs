//! The settings that follow from a program's replies to the probes.

use std::cmp::Ordering;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use mazemill::{Parts, Puzzle, Solver};

use super::probing::{Attempt, Attempts, Grade, Probe};
use super::{files, naming};
use crate::answers::{Answer, Answers, Part};
use crate::programs::saving::{COMMONLY_NEEDED, Saving};
use crate::programs::{Ending, Program, output};

/// Every real input is at least this long.
const REAL_INPUT_BYTES: usize = 10_000;

/// The one puzzle that the program is for. `None` if it answers both, or if nothing tells.
pub fn puzzle(program: &Program, attempts: &Attempts<'_>) -> Option<Puzzle> {
    evident_puzzle(program, attempts).or_else(|| better_puzzle(attempts))
}

/// The one on which it has been right, or else the one that it is named after.
fn evident_puzzle(program: &Program, attempts: &Attempts<'_>) -> Option<Puzzle> {
    if attempts.best_grade() >= Grade::RightOnce {
        better_puzzle(attempts)
    } else {
        naming::puzzle_of(program)
    }
}

fn better_puzzle(attempts: &Attempts<'_>) -> Option<Puzzle> {
    let was_tried = |puzzle| attempts.of(puzzle).next().is_some();
    let rank = |puzzle| (attempts.grade(puzzle), was_tried(puzzle));
    match rank(Puzzle::Pipe).cmp(&rank(Puzzle::Donut)) {
        Ordering::Greater => Some(Puzzle::Pipe),
        Ordering::Less => Some(Puzzle::Donut),
        Ordering::Equal => None,
    }
}

/// The one part that the program answers, whether rightly or not. `None` if it may answer both.
pub fn only_part(program: &Program, attempts: &Attempts<'_>) -> Option<Part> {
    if program.settings.are_parts_stated || program.has_command_per_part {
        return None;
    }
    let has_answered = |attempt: &&Attempt<'_>| {
        program.takes(attempt.probe.solution.puzzle)
            && attempt.reply.ending == Ending::Normal
            && attempt.reply.reading.answers != Answers::NONE
    };
    let answered: Vec<&Attempt<'_>> = attempts.iter().filter(has_answered).collect();
    let first = answered.first()?;

    if let Some(named) = naming::part_of(program) {
        let answers_no_other = answered.iter().all(|attempt| may_answer_only(named, attempt));
        return if answers_no_other { Some(named) } else { None };
    }
    let has_labels_on_stderr =
        output::labelled_answers(&first.reply.stderr, Parts::Both) != Answers::NONE;
    let may_have_more = has_labels_on_stderr && first.reply.reading.doubt.is_some();
    if may_have_more || answered.iter().any(|attempt| single_answer(attempt).is_none()) {
        return None;
    }
    let labelled = output::labelled_answers(&first.reply.stdout, Parts::Both);
    let labelled_part = Part::BOTH.into_iter().find(|&part| labelled[part].is_some());
    labelled_part.or_else(|| nearest_part(&answered))
}

fn single_answer(attempt: &Attempt<'_>) -> Option<Answer> {
    match attempt.reply.reading.answers {
        Answers { part1: Some(_), part2: Some(_) } => None,
        Answers { part1, part2 } => part1.or(part2),
    }
}

/// Whether whatever the program has printed besides the answer to `part` may be a mere log.
fn may_answer_only(part: Part, attempt: &Attempt<'_>) -> bool {
    let other = if part == Part::One { Part::Two } else { Part::One };
    let reading = &attempt.reply.reading;
    let has_label = output::labelled_answers(&attempt.reply.stdout, Parts::Both)[other].is_some();
    let is_right = reading.answers[other] == attempt.probe.expected()[other];
    single_answer(attempt).is_some() || (reading.doubt.is_some() && !has_label && !is_right)
}

/// The part that the program gets right more often, or else the one that it misses by less.
fn nearest_part(answered: &[&Attempt<'_>]) -> Option<Part> {
    Part::BOTH.into_iter().min_by_key(|&part| {
        let errors: Vec<u128> = answered.iter().filter_map(|it| error_in(part, it)).collect();
        let wrong_count = errors.iter().filter(|&&error| error > 0).count();
        let total_error = errors.into_iter().fold(0, u128::saturating_add);
        (wrong_count, total_error)
    })
}

/// How far the program's single answer is from the right answer to `part`.
fn error_in(part: Part, attempt: &Attempt<'_>) -> Option<u128> {
    let given = single_answer(attempt)?.number()?;
    let expected = attempt.probe.expected()[part]?.number()?;
    Some(given.abs_diff(expected))
}

/// A program that needs its input saved in a certain way, set up for that.
pub struct Resaved<'a> {
    pub program: Program,
    pub attempts: Attempts<'a>,
    /// The value for `--saved-with`.
    pub words: &'static str,
}

/// The way of saving that the program relies on. `usual` are its replies to the site's own text.
pub fn saving<'a>(
    program: &Program,
    probes: &[&'a Probe],
    usual: &Attempts<'a>,
) -> Result<Option<Resaved<'a>>> {
    if !program.settings.saved_with.is_empty() {
        return Ok(None);
    }
    let mut probes = probes.to_vec();
    if let Some(puzzle) = evident_puzzle(program, usual) {
        probes.retain(|probe| probe.solution.puzzle == puzzle);
    }
    if usual.are_flawless() {
        // Those were small mazes, on which the fault may not show.
        probes.retain(|probe| probe.text.len() >= REAL_INPUT_BYTES);
        let on_large = Attempts::run(program, &probes)?;
        if on_large.are_flawless() || on_large.any_ended(Ending::TimedOut) {
            return Ok(None);
        }
    }
    let was_never_right = usual.best_grade() < Grade::RightOnce;
    for (ways, words) in COMMONLY_NEEDED {
        if !own_input_may_be_saved_so(program, ways) {
            continue;
        }
        let mut program = program.clone();
        program.settings.saved_with = ways.to_vec();
        let attempts = Attempts::run(&program, &probes)?;
        if attempts.are_flawless() || (was_never_right && attempts.best_grade() == Grade::Right) {
            return Ok(Some(Resaved { program, attempts, words }));
        }
        if attempts.any_ended(Ending::TimedOut) {
            break;
        }
    }
    Ok(None)
}

/// If the user's input is saved otherwise, then to rely on these `ways` is the very bug to report.
fn own_input_may_be_saved_so(program: &Program, ways: &[Saving]) -> bool {
    let inputs = own_inputs(program);
    let is_saved_so = |path: &PathBuf| {
        let Ok(saved) = fs::read(path) else { return true };
        let Ok(clean) = Solver::new().clean_text(&saved) else { return true };
        ways.iter().all(|way| way.is_in(&saved, &clean))
    };
    inputs.is_empty() || inputs.iter().any(is_saved_so)
}

/// The file that the program reads, or else the mazes in its project.
fn own_inputs(program: &Program) -> Vec<PathBuf> {
    if let Some(input) = &program.settings.input_file {
        return vec![program.folder.join(input)];
    }
    let Ok(project) = program.project() else { return Vec::new() };
    files::mazes_in(&project).into_keys().collect()
}
