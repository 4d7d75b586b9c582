//! `mazemill.Solution`. Unlike the other results it is a native class, since `solve_many` makes
//! one for each maze on a single thread, and must be quick about it.

use mazemill::Puzzle;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{self, Argument};
use crate::results;

/// The answers to one maze.
#[pyclass(module = "mazemill", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Solution {
    puzzle: Puzzle,
    /// The answer to part 1. None is "no route", or a part that was not asked for.
    #[pyo3(get)]
    part1: Option<u64>,
    /// The answer to part 2. None is "no route", or a part that was not asked for.
    #[pyo3(get)]
    part2: Option<u64>,
    warnings: Vec<Warning>,
}

/// The fields of a `mazemill.MazeWarning`.
#[derive(PartialEq, Eq, Hash, FromPyObject)]
struct Warning {
    kind: String,
    message: String,
    line: usize,
    column: usize,
}

impl From<mazemill::Solution> for Solution {
    fn from(solution: mazemill::Solution) -> Self {
        let convert = |warning: mazemill::Warning| Warning {
            kind: warning.kind.name().into(),
            message: warning.message,
            line: warning.line,
            column: warning.column,
        };
        Self {
            puzzle: solution.puzzle,
            part1: solution.part1,
            part2: solution.part2,
            warnings: solution.warnings.into_iter().map(convert).collect(),
        }
    }
}

#[pymethods]
impl Solution {
    #[new]
    #[pyo3(signature = (puzzle, part1, part2, warnings = Vec::new()))]
    fn new(
        puzzle: Argument<'_, '_>,
        part1: Option<u64>,
        part2: Option<u64>,
        warnings: Vec<Warning>,
    ) -> PyResult<Self> {
        Ok(Self { puzzle: arguments::puzzle(puzzle)?, part1, part2, warnings })
    }

    /// "pipe" or "donut".
    #[getter]
    fn puzzle(&self) -> &'static str {
        self.puzzle.name()
    }

    /// What had to be ignored or mended to read the maze, as a list of MazeWarning.
    #[getter]
    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let convert = |Warning { kind, message, line, column }: &Warning| {
            results::class(py, "MazeWarning")?.call1((kind, message, line, column))
        };
        self.warnings.iter().map(convert).collect()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arguments = (self.puzzle(), self.part1, self.part2, self.warnings(py)?);
        (py.get_type::<Self>(), arguments).into_pyobject(py)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let part1 = self.part1.into_pyobject(py)?;
        let part2 = self.part2.into_pyobject(py)?;
        let mut fields = format!("puzzle='{}', part1={part1}, part2={part2}", self.puzzle);
        if !self.warnings.is_empty() {
            fields += &format!(", warnings={}", self.warnings(py)?.into_pyobject(py)?);
        }
        Ok(format!("Solution({fields})"))
    }
}
