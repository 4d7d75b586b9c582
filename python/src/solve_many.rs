//! Solving many mazes in memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use mazemill::batch::threads;
use pyo3::prelude::*;

use crate::arguments::{self, Argument, MazeText};
use crate::{background, results};

/// A maze that reads as empty once the caller has given up. The threads then pass over what is left
/// in a moment, and end.
struct Abandonable<'a> {
    text: &'a MazeText,
    is_abandoned: &'a AtomicBool,
}

impl AsRef<[u8]> for Abandonable<'_> {
    fn as_ref(&self) -> &[u8] {
        if self.is_abandoned.load(Ordering::Relaxed) { &[] } else { self.text.as_ref() }
    }
}

#[pyfunction]
pub fn solve_many<'py>(
    mazes: Argument<'_, 'py>,
    puzzle: Argument<'_, '_>,
    part: Argument<'_, '_>,
    threads: Argument<'_, '_>,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let py = mazes.py();
    let mut solver = arguments::solver(puzzle, part)?;
    // rayon's global pool would hang in the child of a fork.
    let pool = threads::pool(arguments::threads(threads)?);
    let texts = arguments::mazes(mazes)?;

    let is_abandoned = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_abandoned);
    let outcome = background::run(py, move || {
        let mazes: Vec<_> =
            texts.iter().map(|text| Abandonable { text, is_abandoned: &flag }).collect();
        let results = match pool {
            Some(pool) => pool.install(|| solver.solve_many(&mazes)),
            None => mazes.iter().map(|maze| solver.solve(maze.as_ref())).collect(),
        };
        // The texts go back, since a thread with the GIL lets go of them more cheaply.
        (results, texts)
    });
    is_abandoned.store(true, Ordering::Relaxed);

    let (results, _texts) = outcome?;
    results.into_iter().map(|result| results::solution_or_error(py, result, None)).collect()
}
