//! Finding out how a program takes its input, when it ignores what it is given.
//!
//! Each possible way is tried in a copy of the project. A way counts only if it changes what the
//! program does, and the one with the best answers wins.

use std::cmp::Reverse;

use anyhow::Result;
use mazemill::{Parts, Puzzle, Solution};

use super::candidates::Candidate;
use super::probing::{Attempt, Attempts, Grade, Probe, behaviour};
use crate::answers::Answers;
use crate::output::names;
use crate::programs::source::is_source;
use crate::programs::{Ending, Input, Program, Runner};

const MOST_CANDIDATES: usize = 12;

/// A program that never ends would otherwise use up its timeout for every candidate.
const MOST_TIMEOUTS: usize = 3;

/// A way to give the program its input, and how it did with that.
pub struct Way<'a> {
    pub program: Program,
    pub attempts: Attempts<'a>,
    /// What to tell the user, after the program's name.
    pub description: String,
}

/// `usual` are the replies of `program` as it was given.
pub fn find<'a>(
    program: &Program,
    probes: &[&'a Probe],
    candidates: &[Candidate],
    usual: &Attempts<'a>,
) -> Result<Option<Way<'a>>> {
    let mut search = Search { probes, usual, timeouts: 0 };
    let mut ways = Vec::new();
    for candidate in candidates.iter().take(MOST_CANDIDATES) {
        let Some(way) = search.try_file(program, candidate)? else { continue };
        // A program may solve an example rightly, and then crash for want of its real input.
        if way.attempts.best_grade() == Grade::Right && way.attempts.any_ended(Ending::Normal) {
            return Ok(Some(way));
        }
        ways.push(way);
    }
    ways.extend(search.try_argument(program)?);
    // Of equally good ways, this takes the first, which is the likeliest.
    Ok(ways.into_iter().min_by_key(|way| Reverse(way.attempts.best_grade())))
}

struct Search<'s, 'a> {
    probes: &'s [&'a Probe],
    usual: &'s Attempts<'a>,
    timeouts: usize,
}

impl<'a> Search<'_, 'a> {
    fn try_file(&mut self, program: &Program, candidate: &Candidate) -> Result<Option<Way<'a>>> {
        let mut program = program.clone();
        program.settings.input_file = Some(candidate.path.clone());
        // A file that holds a maze is tried with mazes of the same puzzle.
        let puzzle = candidate.solution.as_ref().map(|solution| solution.puzzle);
        let is_of_puzzle = |probe: &&Probe| puzzle.is_none_or(|it| it == probe.solution.puzzle);
        let probes: Vec<&Probe> = self.probes.iter().copied().filter(is_of_puzzle).collect();
        if !self.makes_a_difference(&program, &probes, candidate.solution.as_ref())? {
            return Ok(None);
        }
        let attempts = Attempts::run(&program, &probes)?;
        if attempts.best_grade() == Grade::NoAnswer && !candidate.looks_like_input() {
            return Ok(None);
        }
        let verb = if is_source(&candidate.path) { "has its input pasted into" } else { "reads" };
        let description = format!(
            "{verb} {}, so each maze is put there, in a temporary copy of the project",
            names::path(&candidate.path)
        );
        Ok(Some(Way { program, attempts, description }))
    }

    fn try_argument(&mut self, program: &Program) -> Result<Option<Way<'a>>> {
        // A program that hangs is not waiting for an argument.
        if program.takes_path() || self.usual.any_ended(Ending::TimedOut) {
            return Ok(None);
        }
        let mut program = program.clone();
        for (_, line) in &mut program.commands {
            line.append_path();
        }
        if !self.makes_a_difference(&program, self.probes, None)? {
            return Ok(None);
        }
        // Any program may object to one more argument, so a new error shows nothing.
        let attempts = Attempts::run(&program, self.probes)?;
        if !attempts.shows_reaction() || attempts.best_grade() < self.usual.best_grade() {
            return Ok(None);
        }
        let description = "takes a path, so each maze's is given as its last argument".into();
        Ok(Some(Way { program, attempts, description }))
    }

    /// Whether `program` does anything but the usual on the first probe of either puzzle. A probe
    /// with the same answers as the maze that it `replaces` would show nothing, and is passed over.
    fn makes_a_difference(
        &mut self,
        program: &Program,
        probes: &[&Probe],
        replaces: Option<&Solution>,
    ) -> Result<bool> {
        let replaced = replaces.map(|solution| Answers::of(solution, Parts::Both));
        let is_new = |attempt: &&Attempt<'_>| Some(attempt.probe.expected()) != replaced;
        for puzzle in [Puzzle::Pipe, Puzzle::Donut] {
            let Some(usual) = self.usual.of(puzzle).find(is_new) else { continue };
            let is_wanted = probes.iter().any(|probe| probe.solution.puzzle == puzzle);
            if !is_wanted || self.timeouts >= MOST_TIMEOUTS {
                continue;
            }
            let reply = Runner::new(program)?.ask(Input::Text(usual.probe.text.as_bytes()))?;
            if behaviour(&reply) != behaviour(&usual.reply) {
                return Ok(true);
            }
            if reply.ending == Ending::TimedOut {
                self.timeouts += 1;
            }
        }
        Ok(false)
    }
}
