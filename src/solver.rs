//! The way from bytes to answers: the fast path first, and repair for what it turns down.

use std::sync::OnceLock;

use crate::donut::DonutSolver;
use crate::facts::{self, Facts};
use crate::pipe::PipeSolver;
use crate::repair::{Origin, Reading, Refusal};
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
        self.read_named(bytes).map(|(solution, _)| solution)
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
        let (solution, clean) = self.read_named(bytes)?;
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
            Puzzle::Donut => {
                Findings::Donut(dispatch!(self.engine, simd => self.donut.trace(simd, self.parts)))
            }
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

    /// The maze in `bytes` as the site would serve it: ASCII in capitals, rows of one length that
    /// each end in LF, and for a donut a margin of two on every side.
    ///
    /// ```
    /// let clean = mazemill::Solver::new().clean_text("Mine\r\n s┐\r\n └┘".as_bytes())?;
    /// assert_eq!(clean, "S7\nLJ\n");
    /// # Ok::<(), mazemill::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Self::solve`].
    pub fn clean_text(&mut self, bytes: &[u8]) -> Result<String, Error> {
        let (solution, text) = self.read_named(bytes)?;
        Ok(self.redraw(solution.puzzle, &text))
    }

    /// Solves one maze, and describes it.
    ///
    /// ```
    /// use mazemill::facts::Trait;
    ///
    /// let (_, facts) = mazemill::Solver::new().facts(b"S-7\n|F|\nL-J\n")?;
    /// assert!(facts.rows == 3 && facts.traits.contains(&Trait::JunkInside));
    /// # Ok::<(), mazemill::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Self::solve`].
    pub fn facts(&mut self, bytes: &[u8]) -> Result<(Solution, Facts), Error> {
        let (solution, text) = self.read_named(bytes)?;
        let facts = self.describe(&solution, &text);
        Ok((solution, facts))
    }

    /// The facts of the maze that has just been solved in `text`.
    pub(crate) fn describe(&mut self, solution: &Solution, text: &[u8]) -> Facts {
        let clean = self.redraw(solution.puzzle, text);
        match solution.puzzle {
            Puzzle::Pipe => facts::of_pipe(&clean, &self.pipe.trace()),
            Puzzle::Donut => {
                facts::of_donut(&clean, &dispatch!(self.engine, simd => self.donut.overview(simd)))
            }
        }
    }

    /// The clean text of the maze that has just been solved in `text`.
    fn redraw(&self, puzzle: Puzzle, text: &[u8]) -> String {
        let text = String::from_utf8_lossy(text::trim(text));
        match puzzle {
            Puzzle::Pipe => text.lines().flat_map(|row| [row, "\n"]).collect(),
            Puzzle::Donut => self.donut.with_margins(&text),
        }
    }

    fn read_named<'a>(&mut self, bytes: &'a [u8]) -> Result<Reading<'a>, Error> {
        self.read(bytes, Origin::Named).map_err(Refusal::into_error)
    }

    /// The one way in: solves `bytes` as they are or once repaired, or else says what they are.
    pub(crate) fn read<'a>(
        &mut self,
        bytes: &'a [u8],
        origin: Origin,
    ) -> Result<Reading<'a>, Refusal> {
        let mut clean = self.solve_clean(Puzzle::Pipe, bytes)?;
        if clean.is_none() {
            clean = self.solve_clean(Puzzle::Donut, bytes)?;
        }
        let reading = match clean {
            Some(solution) => (solution, bytes.into()),
            None => repair::read(bytes, origin, (self.puzzle, self.parts), &mut |puzzle, text| {
                self.stopwatch.merge_laps_into("repair");
                self.solve_clean(puzzle, text)
            })?,
        };
        repair::check_puzzle(reading.0.puzzle, self.puzzle)?;
        Ok(reading)
    }

    /// The fast path: `None` unless `bytes` are a clean maze of `puzzle`.
    fn solve_clean(&mut self, puzzle: Puzzle, bytes: &[u8]) -> Result<Option<Solution>, Error> {
        let Self { engine, parts, pipe, donut, stopwatch, .. } = self;
        let text = text::trim(bytes);
        dispatch!(*engine, simd => match puzzle {
            Puzzle::Pipe => pipe.solve(simd, text, *parts, stopwatch),
            Puzzle::Donut => donut.solve(simd, text, *parts, stopwatch),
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
