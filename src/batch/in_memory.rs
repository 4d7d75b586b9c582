//! Solving many mazes that are already in memory.

use rayon::prelude::*;

use crate::{Error, Solution, Solver};

/// The most mazes that one thread takes at a time. That is enough to pay for the buffers of a new
/// [`Solver`], and few enough that the threads finish together.
const MAZES_PER_TASK: usize = 128;

/// Solves `mazes` on all cores, and returns their results in the same order.
///
/// ```
/// let results = mazemill::batch::solve_many(&["S7\nLJ", "hello", "S-7\nL-J"]);
/// assert_eq!(results[0].as_ref().unwrap().part1, Some(2));
/// assert!(results[1].is_err());
/// assert_eq!(results[2].as_ref().unwrap().part1, Some(3));
/// ```
///
/// It runs on the rayon pool that it is called in, or else on the global one. To choose the number
/// of threads, call it inside [`rayon::ThreadPool::install`].
pub fn solve_many<M: AsRef<[u8]> + Sync>(mazes: &[M]) -> Vec<Result<Solution, Error>> {
    Solver::new().solve_many(mazes)
}

impl Solver {
    /// Like [`solve_many`], but with this solver's settings.
    ///
    /// ```
    /// use mazemill::{Parts, Solver};
    ///
    /// let results = Solver::new().with_parts(Parts::Two).solve_many(&["S-7\n|.|\nL-J"]);
    /// let solution = results[0].as_ref().unwrap();
    /// assert_eq!((solution.part1, solution.part2), (None, Some(1)));
    /// ```
    pub fn solve_many<M: AsRef<[u8]> + Sync>(&self, mazes: &[M]) -> Vec<Result<Solution, Error>> {
        mazes
            .par_iter()
            .with_max_len(MAZES_PER_TASK)
            .map_init(|| self.clone(), |solver, maze| solver.solve(maze.as_ref()))
            .collect()
    }
}
