//! The gate for two versions of any program.

use anyhow::{Result, ensure};

use super::corpus::Corpus;
use super::entrant::{Course, Entrant};
use super::rounds;
use super::verdict::Gate;
use crate::output::{names, units};
use crate::programs::Program;
use crate::reports::comparison::Comparison;

/// Times each puzzle on the mazes that both get right.
pub fn compare([old, new]: [&Program; 2], corpus: &Corpus, gate: Gate) -> Result<Comparison> {
    let Gate { time, threshold, .. } = gate;
    let mut comparison = Comparison { threshold, ..Comparison::default() };
    let puzzles = || corpus.by_puzzle().filter(|(mazes, _)| old.takes(mazes[0].solution.puzzle));
    for (mazes, texts) in puzzles() {
        let puzzle = mazes[0].solution.puzzle;
        let course = Course::new(mazes, texts, old.settings.parts)?;
        let mut both = [Entrant::verify(old, &course, time)?, Entrant::verify(new, &course, time)?];
        let was_right = both[0].passed.clone();
        let right: Vec<usize> =
            was_right.iter().copied().filter(|maze| both[1].passed.contains(maze)).collect();
        let is_broken =
            |new: &Entrant<'_>| was_right.iter().any(|maze| new.failed.contains_key(maze));
        if !right.is_empty() && !is_broken(&both[1]) {
            both.iter_mut().for_each(|entrant| entrant.passed.clone_from(&right));
            Entrant::agree_on_rounds(&mut both);
            gate.run(&mut comparison, puzzles().count(), |time| {
                let [old, new] = &mut both;
                let note = rounds::run(&mut [old, new], time, 1..=usize::MAX)?;
                let samples = both.each_ref().map(|entrant| entrant.samples_ns.clone());
                Ok((note, vec![(puzzle.to_string(), samples)]))
            })?;
        }

        let [old, new] = &both;
        let broken: Vec<(&usize, &String)> =
            new.failed.iter().filter(|(maze, _)| was_right.contains(maze)).collect();
        comparison
            .different_answers
            .extend(broken.iter().map(|&(&maze, _)| names::path(&mazes[maze].path).into_owned()));
        comparison.notes.extend(broken.first().map(|(_, reason)| {
            format!("The new program fails where the old one was right, first on {reason}")
        }));
        if let Some(reason) = old.failed.values().next() {
            let count = units::count(old.failed.len(), &format!("{puzzle} maze"));
            comparison.notes.push(format!(
                "The old program fails on {count}, which are not timed; first on {reason}"
            ));
        }
        let verified = old.verified.min(new.verified);
        comparison.notes.extend((verified < mazes.len()).then(|| {
            format!("There was time to verify {verified} of {} {puzzle} mazes.", mazes.len())
        }));
    }
    comparison.notes = comparison.notes.iter().map(|note| names::text(note)).collect();
    ensure!(
        comparison.fails() || !comparison.benchmarks.is_empty(),
        "there is no maze that both get right. {}",
        comparison.notes.join(" ")
    );
    Ok(comparison)
}
