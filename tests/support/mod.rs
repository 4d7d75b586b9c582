//! What the tests and the benchmarks share.

#![allow(dead_code, reason = "each test and benchmark uses its own part")]

pub mod cases;
pub mod reference;
pub mod shapes;
pub mod tiny;
pub mod variants;

use mazemill::generate::{Generator, Style};
use mazemill::{Backend, Puzzle, Solution, Solver};

pub const PUZZLES: [Puzzle; 2] = [Puzzle::Pipe, Puzzle::Donut];

pub use reference::Answers;

/// The reference solver's answers; `None` if the maze has no single meaning.
pub fn expected(puzzle: Puzzle, maze: &str) -> Option<Answers> {
    if puzzle == Puzzle::Pipe { reference::pipe(maze) } else { reference::donut(maze) }
}

pub fn answers(solution: &Solution) -> Answers {
    (solution.part1, solution.part2)
}

/// One solver for each back end of this CPU.
pub fn solvers() -> Vec<Solver> {
    Backend::available().map(|backend| Solver::new().with_backend(backend).unwrap()).collect()
}

pub fn mazes(puzzle: Puzzle, style: Style, seed: u64, count: u64) -> impl Iterator<Item = String> {
    let generator = Generator::new(puzzle, style).with_seed(seed);
    (0..count).map(move |number| String::from_utf8(generator.maze(number)).unwrap())
}

pub fn sized(puzzle: Puzzle, style: Style, size: usize, number: u64) -> String {
    String::from_utf8(Generator::new(puzzle, style).with_size(size).unwrap().maze(number)).unwrap()
}

pub fn to_grid(maze: &str) -> Vec<Vec<u8>> {
    maze.lines().map(Vec::from).collect()
}

pub fn to_text(grid: &[Vec<u8>]) -> String {
    grid.iter().map(|row| String::from_utf8_lossy(row) + "\n").collect()
}
