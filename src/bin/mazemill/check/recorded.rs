//! mazemill's answers against those recorded.

use std::path::{Path, PathBuf};

use anyhow::Result;
use mazemill::batch::{Batch, Outcome};
use mazemill::{ErrorKind, Parts, Puzzle, Solution, Solver};

use super::{Case, Fault};
use crate::answers::{Expectation, Record};
use crate::options::Resources;
use crate::output::progress::Progress;
use crate::output::results::answer;

/// Checks `parts` of the mazes of `puzzle`, or of both puzzles.
pub fn check(
    expectations: Vec<Expectation>,
    (puzzle, parts): (Option<Puzzle>, Parts),
    solver: &Solver,
    resources: &Resources,
) -> Result<Vec<Case>> {
    let (mut cases, mut listed) = (Vec::new(), Vec::new());
    for (path, record) in expectations {
        match record {
            Err(error) => cases.push(unreadable(path, format!("{error:#}"))),
            Ok(record) if puzzle.zip(record.puzzle).is_some_and(|(a, b)| a != b) => {}
            // A folder would be walked, and a named pipe waited for.
            Ok(_) if path.exists() && !path.is_file() => {
                cases.push(unreadable(path, "it is not a regular file".into()))
            }
            Ok(record) => listed.push((path, narrowed(record, parts))),
        }
    }

    let total = listed.len();
    let mut progress = Progress::new(true, move || total);
    let batch = resources.batch(solver.clone());
    let mut records = listed.iter().map(|(_, record)| record);
    batch.run(listed.iter().map(|(path, _)| path.clone()), |entries| {
        progress.advance(entries.len());
        for (entry, record) in entries.into_iter().zip(&mut records) {
            let outcome = retry_part_one(entry.outcome, record, &entry.path, &batch, solver);
            let is_other_puzzle = record.puzzle.is_none()
                && matches!(&outcome, Outcome::Solved(found) if puzzle.is_some_and(|only| only != found.puzzle));
            let has_only_other_part = parts != Parts::Both && record.error.is_none() && record.answers == [None; 2];
            let failure = difference(record, &outcome);
            if !is_other_puzzle && (failure.is_some() || !has_only_other_part) {
                cases.push(Case { path: entry.path, failure, time: None });
            }
        }
        Ok(())
    })?;
    Ok(cases)
}

fn unreadable(path: PathBuf, detail: String) -> Case {
    Case { path, failure: Some((Fault::Unreadable, detail)), time: None }
}

fn narrowed(record: Record, parts: Parts) -> Record {
    let [one, two] = record.answers;
    Record { answers: [one.filter(|_| parts.has_one()), two.filter(|_| parts.has_two())], ..record }
}

/// A maze on which part 2 has no meaning still passes if only part 1 is expected of it.
fn retry_part_one(
    outcome: Outcome,
    record: &Record,
    path: &Path,
    batch: &Batch,
    solver: &Solver,
) -> Outcome {
    let wants_part_one = record.error.is_none() && record.answers[1].is_none();
    match outcome {
        Outcome::Failed(error) if wants_part_one && error.kind() == ErrorKind::SameSidePortal => {
            let solved = batch
                .read(path)
                .and_then(|bytes| solver.clone().with_parts(Parts::One).solve(&bytes));
            solved.map_or_else(Outcome::Failed, Outcome::Solved)
        }
        other => other,
    }
}

fn difference(record: &Record, outcome: &Outcome) -> Option<(Fault, String)> {
    let wrong = |detail: String| Some((Fault::Wrong, detail));
    match (outcome, record.error.as_deref()) {
        (Outcome::Solved(solution), None) => wrong_answers(record, solution).and_then(wrong),
        (Outcome::Solved(_), Some(kind)) => {
            wrong(format!("expected the error {kind}, but it was solved"))
        }
        (Outcome::Failed(error), Some(kind)) if error.kind().name() == kind => None,
        (Outcome::Failed(error), Some(kind)) if error.kind() != ErrorKind::Io => {
            wrong(format!("expected the error {kind}, got {error}"))
        }
        (Outcome::Failed(error), _) => Some((Fault::Unreadable, error.to_string())),
        _ => Some((Fault::Unreadable, "it changed during the check".into())),
    }
}

fn wrong_answers(record: &Record, solution: &Solution) -> Option<String> {
    if let Some(puzzle) = record.puzzle.filter(|&puzzle| puzzle != solution.puzzle) {
        return Some(format!("expected a {puzzle} maze, got a {} maze", solution.puzzle));
    }
    let expected = record.answers.map(|part| part.map(answer));
    super::wrong_parts(expected, [solution.part1, solution.part2].map(answer))
}
