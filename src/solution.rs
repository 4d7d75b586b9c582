//! What is asked of the solver, and what it answers.

use std::fmt;
use std::str::FromStr;

use crate::Warning;

/// One of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Puzzle {
    /// Pipe Maze, Advent of Code 2023, day 10.
    Pipe,
    /// Donut Maze, Advent of Code 2019, day 20.
    Donut,
}

impl Puzzle {
    /// `"pipe"` or `"donut"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pipe => "pipe",
            Self::Donut => "donut",
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads [`Puzzle::name`], in any case.
///
/// ```
/// assert_eq!("Donut".parse(), Ok(mazemill::Puzzle::Donut));
/// assert!("day 10".parse::<mazemill::Puzzle>().is_err());
/// ```
impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(name: &str) -> Result<Self, ParsePuzzleError> {
        let named = |puzzle: &Self| puzzle.name().eq_ignore_ascii_case(name);
        [Self::Pipe, Self::Donut].into_iter().find(named).ok_or(ParsePuzzleError)
    }
}

/// The error for a name that is neither `pipe` nor `donut`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the puzzle is neither pipe nor donut")]
#[non_exhaustive]
pub struct ParsePuzzleError;

/// Which parts of a puzzle to answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Parts {
    /// Only part 1.
    One,
    /// Only part 2.
    Two,
    /// Both parts.
    #[default]
    Both,
}

impl Parts {
    /// Whether part 1 is asked for.
    pub fn has_one(self) -> bool {
        self != Self::Two
    }

    /// Whether part 2 is asked for.
    pub fn has_two(self) -> bool {
        self != Self::One
    }
}

/// The answers to one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The puzzle that the input turned out to be.
    pub puzzle: Puzzle,
    /// The answer to part 1. `None` is "no route", or a part that was not asked for.
    pub part1: Option<u64>,
    /// The answer to part 2. `None` is "no route", or a part that was not asked for.
    pub part2: Option<u64>,
    /// What had to be ignored or mended to read the input.
    pub warnings: Vec<Warning>,
}

impl Solution {
    pub(crate) fn new(puzzle: Puzzle, part1: Option<u64>, part2: Option<u64>) -> Self {
        Self { puzzle, part1, part2, warnings: Vec::new() }
    }
}
