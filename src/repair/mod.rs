//! The slow path: turning a file as someone saved it into a clean maze, or saying why not.
//!
//! The solvers take only clean text and explain nothing. Whatever they turn down comes here, where
//! plain code checks it in the order of the table in `docs/inputs.md`.

mod donut;
mod foreign;
mod page;
mod pipe;
mod recognise;

pub use foreign::not_a_maze;
pub use recognise::{could_begin_a_maze, is_a_maze};

use recognise::Census;

use crate::text::{Line, Sheet};
use crate::{Error, ErrorKind, Parts, Puzzle, Warning};

/// Repair keeps a few words for each line, so their number has a limit of its own.
const MOST_LINES: usize = 1 << 24;

/// A title, its underline, two fences and a footer.
const FEW_IGNORED_LINES: usize = 5;

/// A maze that its solver will accept.
pub struct Repaired {
    pub text: Vec<u8>,
    pub warnings: Vec<Warning>,
}

/// Reads `bytes` as the puzzle `expected`, or else as the one that they look like.
pub fn repair(bytes: &[u8], expected: Option<Puzzle>, parts: Parts) -> Result<Repaired, Error> {
    let sheet = Sheet::new(bytes);
    let census = Census::take(&sheet);
    let repair_as = |puzzle: Puzzle| {
        if census.lines > MOST_LINES {
            let message = format!("the input is not a clean maze, and has over {MOST_LINES} lines");
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        let lines: Vec<Line<'_>> = sheet.lines().collect();
        match puzzle {
            Puzzle::Pipe => pipe::repair(&sheet, &lines),
            Puzzle::Donut => donut::repair(&sheet, &lines, parts),
        }
    };
    match (census.puzzle(), expected) {
        (Some(found), Some(expected)) if found != expected => {
            Err(foreign::other_puzzle(found, expected))
        }
        (Some(found), _) => repair_as(found),
        // A tiny maze can have more lines of decoration than rows, and so miss the rule.
        (None, _) => {
            let candidate =
                census.candidates().find(|&puzzle| expected.is_none_or(|e| e == puzzle));
            match candidate.map(repair_as) {
                Some(Ok(maze)) if maze.warnings.len() <= FEW_IGNORED_LINES => Ok(maze),
                Some(Err(error))
                    if expected.is_some() || error.kind() == ErrorKind::LostWhitespace =>
                {
                    Err(error)
                }
                _ => Err(not_a_maze(bytes)),
            }
        }
    }
}
