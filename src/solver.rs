//! The way from bytes to answers: the fast path first, and repair for what it turns down.

mod inspect;

use std::sync::OnceLock;

use crate::donut::DonutSolver;
use crate::pipe::PipeSolver;
use crate::repair::{Origin, Reading, Refusal};
use crate::simd::{Engine, dispatch};
use crate::stage::Stopwatch;
use crate::{Backend, BackendError, Error, Parts, Puzzle, Solution, Stage, facts, repair, text};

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

/// Solves maze after maze. Once its buffers have grown, it allocates nothing for a clean input of
/// ordinary size.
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
    scratch: facts::Scratch,
    stopwatch: Stopwatch,
}

impl Solver {
    /// A solver for both parts of both puzzles, on the back end of [`Backend::from_env`]. If that
    /// call fails, it uses the fastest.
    pub fn new() -> Self {
        static ENGINE: OnceLock<Engine> = OnceLock::new();
        let engine = ENGINE.get_or_init(|| {
            let requested = Backend::from_env().and_then(Engine::new);
            requested.unwrap_or_else(|_| Engine::fastest())
        });
        Self::with_empty_buffers(*engine, None, Parts::Both)
    }

    fn with_empty_buffers(engine: Engine, puzzle: Option<Puzzle>, parts: Parts) -> Self {
        Self {
            engine,
            puzzle,
            parts,
            pipe: PipeSolver::default(),
            donut: DonutSolver::default(),
            scratch: facts::Scratch::default(),
            stopwatch: Stopwatch::default(),
        }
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
        outcome?;
        Ok(stages)
    }

    /// Reads an input that must be a maze, as opposed to a file that was found in a folder.
    fn read_named<'a>(&mut self, bytes: &'a [u8]) -> Result<Reading<'a>, Error> {
        self.read(bytes, Origin::Named).map_err(Refusal::into_error)
    }

    /// Solves `bytes` as they are, or else after repairing them. If neither works, it says what they
    /// are. Every other call goes through this one.
    pub(crate) fn read<'a>(
        &mut self,
        bytes: &'a [u8],
        origin: Origin,
    ) -> Result<Reading<'a>, Refusal> {
        let mut clean = self.solve_clean(Puzzle::Pipe, bytes)?;
        if clean.is_none() {
            clean = self.solve_clean(Puzzle::Donut, bytes)?;
        }
        let (solution, text) = match clean {
            Some(solution) => (solution, bytes.into()),
            None => repair::read(bytes, origin, self.puzzle, self.parts, &mut |puzzle, text| {
                self.stopwatch.merge_laps_into("repair");
                self.solve_clean(puzzle, text)
            })?,
        };
        repair::check_puzzle(solution.puzzle, self.puzzle)?;
        Ok((solution, text))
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
        Self::with_empty_buffers(self.engine, self.puzzle, self.parts)
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver")
            .field("backend", &self.backend())
            .field("puzzle", &self.puzzle)
            .field("parts", &self.parts)
            .finish_non_exhaustive()
    }
}
