//! What a solver can tell beyond the answers: a maze's loop or routes, its facts and its clean text.
//!
//! Each call solves the maze first, and then reads what the solver's buffers still hold.

use super::Solver;
use crate::facts::{self, CleanText, Facts};
use crate::simd::dispatch;
use crate::text::{self, EvenRows};
use crate::trace::{DonutRoutes, Findings, PipeLoop, Position, Trace};
use crate::{Error, ErrorKind, Puzzle, Solution, memory};

/// A route is listed step by step, and a small maze can have a very long one.
const LONGEST_TRACED_ROUTE: u64 = 1 << 24;

/// While a list doubles its capacity, it holds up to this many times the size of its items.
const GROWTH_OF_A_LIST: usize = 3;

/// What an allocator adds to a short string, at most.
const OVERHEAD_OF_AN_ALLOCATION: usize = 32;

impl Solver {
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
    /// Those of [`Self::solve`], and [`ErrorKind::TooLarge`] for a route of over 2²⁴ steps, or
    /// if there is not enough memory to list the tiles.
    pub fn trace(&mut self, bytes: &[u8]) -> Result<Trace, Error> {
        let (solution, text) = self.read_named(bytes)?;
        let findings = match solution.puzzle {
            Puzzle::Pipe => Findings::Pipe(self.trace_loop()?),
            Puzzle::Donut => Findings::Donut(self.trace_routes(&solution)?),
        };
        let rows = split_into_rows(text::trim(&text))?;
        Ok(Trace { solution, rows, findings })
    }

    fn trace_loop(&self) -> Result<PipeLoop, Error> {
        let maze = self.pipe.overview();
        let grids = [&maze.links.east, &maze.links.south, maze.enclosed];
        let tiles: usize = grids.iter().map(|grid| grid.bits().count_ones()).sum();
        memory::ensure_room(tiles.saturating_mul(GROWTH_OF_A_LIST * size_of::<Position>()))?;
        Ok(self.pipe.trace())
    }

    fn trace_routes(&mut self, solution: &Solution) -> Result<DonutRoutes, Error> {
        let longest = solution.part1.max(solution.part2).unwrap_or(0);
        if longest > LONGEST_TRACED_ROUTE {
            let message = format!(
                "the route has {longest} steps; at most {LONGEST_TRACED_ROUTE} can be listed"
            );
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        self.donut.routes(self.parts)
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
        let text = text::trim(&text);
        let clean = match solution.puzzle {
            Puzzle::Pipe => CleanText::of_pipe(text, rows_of_pipe(text)),
            Puzzle::Donut => CleanText::of_donut(text, self.donut.layout().outline),
        };
        clean.to_string()
    }

    /// Solves one maze, and describes it.
    ///
    /// ```
    /// use mazemill::facts::Trait;
    ///
    /// let (_, facts) = mazemill::Solver::new().facts(b"S-7\n|F|\nL-J\n")?;
    /// assert_eq!(facts.rows, 3);
    /// assert!(facts.traits.contains(&Trait::JunkInside));
    /// # Ok::<(), mazemill::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Self::solve`].
    pub fn facts(&mut self, bytes: &[u8]) -> Result<(Solution, Facts), Error> {
        let (solution, text) = self.read_named(bytes)?;
        let facts = self.describe(&solution, &text)?;
        Ok((solution, facts))
    }

    /// The facts of the maze that has just been solved in `text`. It fails only for lack of memory.
    pub(crate) fn describe(&mut self, solution: &Solution, text: &[u8]) -> Result<Facts, Error> {
        let Self { engine, pipe, donut, scratch, .. } = self;
        let text = text::trim(text);
        dispatch!(*engine, simd => match solution.puzzle {
            Puzzle::Pipe => facts::of_pipe(simd, text, rows_of_pipe(text), &pipe.overview(), scratch),
            Puzzle::Donut => facts::of_donut(simd, text, donut, scratch),
        })
    }
}

fn rows_of_pipe(solved_text: &[u8]) -> EvenRows {
    EvenRows::measure(solved_text).expect("a Pipe Maze that has been solved has even rows")
}

fn split_into_rows(text: &[u8]) -> Result<Vec<String>, Error> {
    let count = memchr::memchr_iter(b'\n', text).count() + 1;
    let overhead = count.saturating_mul(size_of::<String>() + OVERHEAD_OF_AN_ALLOCATION);
    memory::ensure_room(overhead.saturating_add(text.len()))?;
    let mut rows = Vec::with_capacity(count);
    rows.extend(String::from_utf8_lossy(text).lines().map(String::from));
    Ok(rows)
}
