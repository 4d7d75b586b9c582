//! The gate for two versions of any program.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::corpus::{Corpus, PuzzleInputs};
use super::gate::{Gate, Pairs, Versions};
use super::maze_files::MazeFiles;
use super::rounds::{self, Limits, Summary};
use super::timed_program::{self, TimedProgram};
use super::turns::{Schedule, Turns};
use crate::output::{names, units};
use crate::programs::Program;
use crate::reports::bench::ranking::doubt_warning;
use crate::reports::comparison::{Comparison, Verdict};

/// Times each puzzle on the mazes that both programs get right.
pub fn compare(old: &Program, new: &Program, corpus: &Corpus, gate: Gate) -> Result<Comparison> {
    ensure!(
        old.settings.parts == new.settings.parts,
        "the two programs answer different parts, so their times cannot be compared; \
         --part picks one that both answer"
    );
    ensure!(
        old.settings.is_resident == new.settings.is_resident,
        "a resident leaves out its start-up and a process does not, so they cannot be compared"
    );
    ensure!(
        old.settings.puzzle.is_none_or(|puzzle| new.takes(puzzle)),
        "the two programs solve different puzzles"
    );
    let mut comparison = Comparison { threshold: gate.threshold, ..Comparison::default() };
    let puzzles: Vec<&PuzzleInputs> =
        corpus.puzzles.iter().filter(|inputs| old.takes(inputs.puzzle)).collect();
    for inputs in &puzzles {
        let files = MazeFiles::new(inputs, old.settings.parts)?;
        let mut old = TimedProgram::new(old, &files)?;
        let mut new = TimedProgram::new(new, &files)?;

        // The new program gets exactly the mazes that the old one is right on.
        let mut right = Vec::new();
        let time_to_verify = gate.fixed_time.unwrap_or(Duration::MAX);
        timed_program::verify_within(time_to_verify, &files, |maze| {
            if old.verify(maze)? {
                right.push(maze);
                new.verify(maze)?;
            }
            Ok(())
        })?;
        if !right.is_empty() && !new.has_failed() {
            let mut race = Race::new([&mut old, &mut new], &right, &files, gate)?;
            gate.run(&mut race, puzzles.len(), &mut comparison)?;
            if let Some(reason) = race.old_failure() {
                bail!("the old program cannot be timed: it first passed and then failed {reason}");
            }
        }
        report_answers(&old, &new, &files, &mut comparison);
    }

    for change in &mut comparison.benchmarks {
        if !change.ratio.is_bounded() {
            change.verdict = Verdict::TooFewRounds;
        }
    }
    ensure!(
        comparison.fails() || !comparison.benchmarks.is_empty(),
        "there is no maze that both get right. {}",
        comparison.notes.join(" ")
    );
    Ok(comparison)
}

fn report_answers(
    old: &TimedProgram<'_>,
    new: &TimedProgram<'_>,
    files: &MazeFiles<'_>,
    comparison: &mut Comparison,
) {
    for &maze in new.failures.keys() {
        comparison.different_answers.push(names::path(&files.mazes[maze].path).into_owned());
    }
    let mut note = |text: String| comparison.notes.push(names::text(&text));
    let noun = format!("{} maze", files.puzzle);
    if let Some(reason) = new.failures.values().next() {
        note(format!("The new program fails where the old one was right, first on {reason}."));
    }
    if let Some(reason) = old.failures.values().next() {
        let count = units::count(old.failures.len(), &noun);
        note(format!(
            "The old program fails on {count}, first on {reason}. Such mazes are not timed."
        ));
    }
    if old.verified.len() < files.mazes.len() {
        let all = units::count(files.mazes.len(), &noun);
        note(format!("--time left room to verify only {} of {all}.", old.verified.len()));
    }
    for timed in [old, new] {
        if let Some(doubt) = timed.doubt() {
            note(doubt_warning(&timed.program.name, doubt));
        }
    }
}

/// The old and the new program, which solve the same mazes in each round.
struct Race<'r, 'a> {
    name: String,
    programs: [&'r mut TimedProgram<'a>; 2],
    turns: [Turns; 2],
    /// The mazes that both got right at first.
    mazes: &'r [usize],
}

impl<'r, 'a> Race<'r, 'a> {
    fn new(
        [old, new]: [&'r mut TimedProgram<'a>; 2],
        mazes: &'r [usize],
        files: &MazeFiles<'_>,
        gate: Gate,
    ) -> Result<Self> {
        let paces = [old.warm_up(mazes, gate.time())?, new.warm_up(mazes, gate.time())?];
        let window = Schedule::new(&paces, mazes.len()).window;
        let turns = || Turns::new(mazes.to_vec(), window, window);
        let name = files.puzzle.to_string();
        Ok(Self { name, programs: [old, new], turns: [turns(), turns()], mazes })
    }

    /// Why the old program failed on a maze that it got right at first, if it did.
    fn old_failure(&self) -> Option<&str> {
        let [old, _] = &self.programs;
        self.mazes.iter().find_map(|maze| old.failures.get(maze)).map(String::as_str)
    }

    fn is_broken_off(&self) -> bool {
        let [_, new] = &self.programs;
        new.has_failed() || self.old_failure().is_some()
    }
}

impl Versions for Race<'_, '_> {
    fn run_rounds(&mut self, limits: Limits) -> Result<Summary> {
        rounds::run(self.programs.len(), limits, |index| {
            if self.is_broken_off() {
                return Ok(ControlFlow::Break(()));
            }
            self.programs[index].take_turn(&mut self.turns[index])?;
            Ok(ControlFlow::Continue(()))
        })
    }

    fn pairs(&self) -> Vec<Pairs> {
        let [old, new] = &self.turns;
        if self.is_broken_off() {
            return Vec::new();
        }
        vec![Pairs { name: self.name.clone(), old_ns: old.samples_ns(), new_ns: new.samples_ns() }]
    }
}
