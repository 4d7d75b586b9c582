//! mazemill's answers against those recorded.

use std::path::{Path, PathBuf};

use anyhow::Result;
use mazemill::batch::{Batch, Outcome};
use mazemill::{ErrorKind, Parts, Puzzle, Solution, Solver};

use crate::answers::Answers;
use crate::output::progress::Progress;
use crate::recorded::find::Expectation;
use crate::recorded::table::Expected;
use crate::reports::check::{Case, Verdict};
use crate::survey::Walk;

/// Checks `parts` of the mazes of `puzzle`, or of both puzzles. `walk` must be for both of each.
pub fn check(
    expectations: Vec<Expectation>,
    (puzzle, parts): (Option<Puzzle>, Parts),
    walk: &Walk,
) -> Result<Vec<Case>> {
    let (mut cases, mut listed): (Vec<Case>, Vec<(PathBuf, Expected)>) = Default::default();
    for (path, expected) in expectations {
        match expected {
            Err(error) => cases.push(Case::unreadable(path, format!("{error:#}"))),
            Ok(expected) if puzzle.zip(expected.puzzle).is_some_and(|(a, b)| a != b) => {}
            // A folder would be walked, and a named pipe waited for.
            Ok(_) if path.exists() && !path.is_file() => {
                cases.push(Case::unreadable(path, "it is not a regular file"))
            }
            Ok(expected) => {
                listed.push((path, Expected { answers: expected.answers.only(parts), ..expected }))
            }
        }
    }

    let total = listed.len();
    let mut progress = Progress::new(true, move || total);
    let mut expectations = listed.iter().map(|(_, expected)| expected);
    walk.batch.run(listed.iter().map(|(path, _)| path.clone()), |entries| {
        progress.advance(entries.len());
        for (entry, expected) in entries.into_iter().zip(&mut expectations) {
            let outcome = retry_part_one(entry.outcome, expected, &entry.path, &walk.batch);
            let solution =
                if let Outcome::Solved(solution) = &outcome { Some(solution) } else { None };
            let is_other_puzzle = expected.puzzle.is_none()
                && solution.zip(puzzle).is_some_and(|(found, only)| found.puzzle != only);
            let has_only_other_part = parts != Parts::Both
                && expected.error.is_none()
                && expected.answers == Answers::NONE;
            let (verdict, reason) =
                difference(expected, &outcome).unwrap_or((Verdict::Passed, String::new()));
            if !is_other_puzzle && (verdict != Verdict::Passed || !has_only_other_part) {
                let got = solution.map(|solution| Answers::of(solution, parts)).unwrap_or_default();
                let puzzle = solution.map(|solution| solution.puzzle);
                cases.push(Case {
                    puzzle,
                    expected: expected.answers,
                    got,
                    ..Case::new(entry.path, verdict, reason)
                });
            }
        }
        Ok(())
    })?;
    Ok(cases)
}

/// A maze on which part 2 has no meaning still passes if only part 1 is expected of it.
fn retry_part_one(outcome: Outcome, expected: &Expected, path: &Path, batch: &Batch) -> Outcome {
    let wants_part_one = expected.error.is_none() && expected.answers.part2.is_none();
    match outcome {
        Outcome::Failed(error) if wants_part_one && error.kind() == ErrorKind::SameSidePortal => {
            let solved = batch
                .read(path)
                .and_then(|bytes| Solver::new().with_parts(Parts::One).solve(&bytes));
            solved.map_or_else(Outcome::Failed, Outcome::Solved)
        }
        other => other,
    }
}

fn difference(expected: &Expected, outcome: &Outcome) -> Option<(Verdict, String)> {
    let wrong = |detail: String| Some((Verdict::Wrong, detail));
    match (outcome, expected.error.as_deref()) {
        (Outcome::Solved(solution), None) => wrong_answers(expected, solution).and_then(wrong),
        (Outcome::Solved(_), Some(kind)) => {
            wrong(format!("expected the error {kind}, but it was solved"))
        }
        (Outcome::Failed(error), Some(kind)) if error.kind().name() == kind => None,
        (Outcome::Failed(error), Some(kind)) if error.kind() != ErrorKind::Io => {
            wrong(format!("expected the error {kind}, got {error}"))
        }
        (Outcome::Failed(error), _) => Some((Verdict::Unreadable, error.to_string())),
        _ => Some((Verdict::Unreadable, "it changed during the check".into())),
    }
}

fn wrong_answers(expected: &Expected, solution: &Solution) -> Option<String> {
    if let Some(puzzle) = expected.puzzle.filter(|&puzzle| puzzle != solution.puzzle) {
        return Some(format!("expected a {puzzle} maze, got a {} maze", solution.puzzle));
    }
    expected.answers.describe_difference(Answers::of(solution, Parts::Both))
}
