//! Solving many mazes in memory.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::ThreadPoolBuilder;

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
    let solver = arguments::solver(puzzle, part)?;
    // rayon's global pool would hang in the child of a fork. To rayon, 0 is one for each CPU.
    let pool = ThreadPoolBuilder::new()
        .num_threads(arguments::threads(threads)?.map_or(0, NonZeroUsize::get))
        .build()
        .map_err(|error| PyOSError::new_err(format!("cannot start threads: {error}")))?;
    let texts = arguments::mazes(mazes)?;

    let is_abandoned = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_abandoned);
    let outcome = background::run(py, move || {
        let mazes: Vec<_> =
            texts.iter().map(|text| Abandonable { text, is_abandoned: &flag }).collect();
        let results = pool.install(|| solver.solve_many(&mazes));
        // The texts go back, since a thread with the GIL lets go of them more cheaply.
        (results, texts)
    });
    is_abandoned.store(true, Ordering::Relaxed);

    let (results, _texts) = outcome?;
    results.into_iter().map(|result| results::solution_or_error(py, result, None)).collect()
}
