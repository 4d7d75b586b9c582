//! The way from bytes to answers: the fast path first, and repair for what it turns down.

use std::borrow::Cow;
use std::sync::OnceLock;

use crate::donut::DonutSolver;
use crate::pipe::PipeSolver;
use crate::simd::{Engine, dispatch};
use crate::stage::Stopwatch;
use crate::trace::{Findings, Trace};
use crate::{
    Backend, BackendError, Error, ErrorKind, Parts, Puzzle, Solution, Stage, repair, text,
};

/// A route is listed step by step, and a small maze can have a very long one.
const LONGEST_TRACED_ROUTE: u64 = 1 << 24;

/// Solves one maze of either puzzle. For many, a [`Solver`] saves the allocations.
///
/// ```
/// let solution = mazemill::solve(b"S-7\n|.|\nL-J\n")?;
/// assert_eq!(solution.puzzle, mazemill::Puzzle::Pipe);
/// assert_eq!((solution.part1, solution.part2), (Some(4), Some(1)));
/// # Ok::<(), mazemill::Error>(())
/// ```
///
/// # Errors
///
/// The input is not a maze, or is damaged beyond safe repair.
pub fn solve(bytes: &[u8]) -> Result<Solution, Error> {
    Solver::new().solve(bytes)
}

/// Solves maze after maze. Once its buffers have grown, it allocates nothing for a clean input.
///
/// ```
/// use mazemill::{Parts, Solver};
///
/// let mut solver = Solver::new().with_parts(Parts::One);
/// for (maze, farthest) in [("S7\nLJ", 2), ("S-7\nL-J", 3)] {
///     assert_eq!(solver.solve(maze.as_bytes())?.part1, Some(farthest));
/// }
/// # Ok::<(), mazemill::Error>(())
/// ```
pub struct Solver {
    engine: Engine,
    puzzle: Option<Puzzle>,
    parts: Parts,
    pipe: PipeSolver,
    donut: DonutSolver,
    stopwatch: Stopwatch,
}

impl Solver {
    /// A solver for both parts of both puzzles, on the back end of [`Backend::from_env`]. If that
    /// call fails, it uses the fastest.
    pub fn new() -> Self {
        static ENGINE: OnceLock<Engine> = OnceLock::new();
        let choose =
            || Backend::from_env().and_then(Engine::new).unwrap_or_else(|_| Engine::fastest());
        Self::with(*ENGINE.get_or_init(choose), None, Parts::Both)
    }

    fn with(engine: Engine, puzzle: Option<Puzzle>, parts: Parts) -> Self {
        let (pipe, donut, stopwatch) = Default::default();
        Self { engine, puzzle, parts, pipe, donut, stopwatch }
    }

    /// Runs on `backend`.
    ///
    /// # Errors
    ///
    /// This CPU lacks it.
    pub fn with_backend(self, backend: Backend) -> Result<Self, BackendError> {
        Ok(Self { engine: Engine::new(backend)?, ..self })
    }

    /// Accepts only `puzzle`; with `None`, either.
    #[must_use]
    pub fn with_puzzle(self, puzzle: Option<Puzzle>) -> Self {
        Self { puzzle, ..self }
    }

    /// Answers only `parts`.
    #[must_use]
    pub fn with_parts(self, parts: Parts) -> Self {
        Self { parts, ..self }
    }

    /// The back end that it runs on.
    pub fn backend(&self) -> Backend {
        self.engine.backend()
    }

    /// Solves one maze.
    ///
    /// # Errors
    ///
    /// The input is not a maze, or is damaged beyond safe repair.
    pub fn solve(&mut self, bytes: &[u8]) -> Result<Solution, Error> {
        self.read(bytes).map(|(solution, _)| solution)
    }

    /// Solves one maze, and tells where its loop or its routes run.
    ///
    /// ```
    /// use mazemill::trace::{Findings, Position};
    ///
    /// let trace = mazemill::Solver::new().trace(b"S-7\n|.|\nL-J\n")?;
    /// let Findings::Pipe(found) = trace.findings else { unreachable!() };
    /// assert_eq!(found.tiles.len(), 8);
    /// assert_eq!(found.enclosed, [Position { row: 1, column: 1 }]);
    /// # Ok::<(), mazemill::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Self::solve`], and [`ErrorKind::TooLarge`] for a route of over 2²⁴ steps.
    pub fn trace(&mut self, bytes: &[u8]) -> Result<Trace, Error> {
        let (solution, clean) = self.read(bytes)?;
        let text = text::trim(&clean);
        let longest = solution.part1.max(solution.part2).unwrap_or(0);
        let findings = match solution.puzzle {
            Puzzle::Pipe => Findings::Pipe(self.pipe.trace()),
            Puzzle::Donut if longest > LONGEST_TRACED_ROUTE => {
                let message = format!(
                    "the route has {longest} steps; at most {LONGEST_TRACED_ROUTE} can be listed"
                );
                return Err(Error::new(ErrorKind::TooLarge, message));
            }
            Puzzle::Donut => Findings::Donut(
                dispatch!(self.engine, simd => self.donut.trace(simd, text, self.parts)),
            ),
        };
        let rows = String::from_utf8_lossy(text).lines().map(String::from).collect();
        Ok(Trace { solution, rows, findings })
    }

    /// Solves one maze, and returns the time of each stage, in order.
    ///
    /// ```
    /// let mut solver = mazemill::Solver::new();
    /// assert_eq!(solver.profile(b"S7\nLJ")?[0].name, "parse");
    /// # Ok::<(), mazemill::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Self::solve`].
    pub fn profile(&mut self, bytes: &[u8]) -> Result<&[Stage], Error> {
        self.stopwatch.start();
        let outcome = self.solve(bytes);
        let stages = self.stopwatch.stop();
        outcome.map(|_| stages)
    }

    /// The solution, and the clean text that it was found in.
    fn read<'a>(&mut self, bytes: &'a [u8]) -> Result<(Solution, Cow<'a, [u8]>), Error> {
        if let Some(solution) = self.solve_clean(bytes) {
            return Ok((solution, Cow::Borrowed(bytes)));
        }
        let repaired = repair::repair(bytes, self.puzzle, self.parts)?;
        self.stopwatch.merge_laps_into("repair");
        let solution = self.solve_clean(&repaired.text).ok_or_else(|| {
            Error::new(ErrorKind::TooLarge, "the maze has too many tiles to number in 32 bits")
        })?;
        Ok((Solution { warnings: repaired.warnings, ..solution }, Cow::Owned(repaired.text)))
    }

    /// The fast path alone.
    pub(crate) fn solve_clean(&mut self, bytes: &[u8]) -> Option<Solution> {
        let Self { engine, puzzle, parts, pipe, donut, stopwatch } = self;
        let text = text::trim(bytes);
        let allows = |kind: Puzzle| puzzle.is_none_or(|only| only == kind);
        dispatch!(*engine, simd => {
            let as_pipe = allows(Puzzle::Pipe).then(|| pipe.solve(simd, text, *parts, stopwatch));
            as_pipe.flatten().or_else(|| allows(Puzzle::Donut).then(|| donut.solve(simd, text, *parts, stopwatch))?)
        })
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// A clone has the same settings, and buffers of its own that have yet to grow.
impl Clone for Solver {
    fn clone(&self) -> Self {
        Self::with(self.engine, self.puzzle, self.parts)
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (f.debug_struct("Solver").field("backend", &self.backend()))
            .field("puzzle", &self.puzzle)
            .field("parts", &self.parts)
            .finish_non_exhaustive()
    }
}
