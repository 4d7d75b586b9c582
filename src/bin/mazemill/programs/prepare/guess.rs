//! The settings that follow from a program's replies to the probes.

use anyhow::Result;
use mazemill::{Parts, Puzzle};

use super::probing::{Attempt, Attempts, Grade, Probe};
use crate::answers::{Answers, Part};
use crate::programs::saving::COMMONLY_NEEDED;
use crate::programs::{Ending, Program};

/// The one puzzle that the program is for. `None` if it answers both, or if nothing tells.
pub fn puzzle(program: &Program, attempts: &Attempts<'_>) -> Option<Puzzle> {
    if attempts.best_grade() < Grade::RightOnce
        && let Some(named) = puzzle_in_command(program)
    {
        return Some(named);
    }
    let was_tried = |puzzle| attempts.of(puzzle).next().is_some();
    let rank = |puzzle| (attempts.grade(puzzle), was_tried(puzzle));
    match rank(Puzzle::Pipe).cmp(&rank(Puzzle::Donut)) {
        std::cmp::Ordering::Greater => Some(Puzzle::Pipe),
        std::cmp::Ordering::Less => Some(Puzzle::Donut),
        std::cmp::Ordering::Equal => None,
    }
}

/// The puzzle whose day the command names, as `day10.py` does.
fn puzzle_in_command(program: &Program) -> Option<Puzzle> {
    let command: String = program.command_lines().map(|line| line.name().to_lowercase()).collect();
    let command = command.replace(['_', '-'], "");
    match (command.contains("day10"), command.contains("day20")) {
        (true, false) => Some(Puzzle::Pipe),
        (false, true) => Some(Puzzle::Donut),
        _ => None,
    }
}

/// The one part that the program answers, if it always prints a single answer.
pub fn only_part(program: &Program, attempts: &Attempts<'_>) -> Option<Part> {
    if program.settings.parts != Parts::Both || program.commands.len() > 1 {
        return None;
    }
    let mut right_parts = Vec::new();
    for Attempt { probe, reply } in &attempts.0 {
        if !program.takes(probe.solution.puzzle) || reply.ending != Ending::Normal {
            continue;
        }
        let answer = match reply.reading.answers {
            Answers { part1: Some(_), part2: Some(_) } => return None,
            Answers { part1, part2 } => part1.or(part2),
        };
        let expected = probe.expected();
        if expected.part1 != expected.part2 {
            right_parts.extend(Part::BOTH.into_iter().find(|&part| expected[part] == answer));
        }
    }
    let first = *right_parts.first()?;
    if right_parts.iter().all(|&part| part == first) { Some(first) } else { None }
}

/// A program that needs its input saved in a certain way, set up for that.
pub struct Resaved<'a> {
    pub program: Program,
    pub attempts: Attempts<'a>,
    /// The value for `--saved-with`.
    pub words: &'static str,
}

/// For a program that is never right on the site's own text: the way of saving that it relies on.
pub fn saving<'a>(program: &Program, probes: &[&'a Probe]) -> Result<Option<Resaved<'a>>> {
    for (ways, words) in COMMONLY_NEEDED {
        let mut program = program.clone();
        program.settings.saved_with = ways.to_vec();
        let attempts = Attempts::run(&program, probes)?;
        if attempts.best_grade() == Grade::Right {
            return Ok(Some(Resaved { program, attempts, words }));
        }
    }
    Ok(None)
}
