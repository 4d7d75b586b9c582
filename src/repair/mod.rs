//! The slow path: turning a file as someone saved it into a clean maze, or saying why not.
//!
//! Repair only removes what is known to be harmless, and the fast path judges the result. So
//! whether a file is solved never depends on [`recognise`]'s rule, which is asked only afterwards.

mod donut;
mod foreign;
mod maze_rows;
mod pipe;
mod recognise;

use std::borrow::Cow;

pub use foreign::{check_puzzle, not_a_maze};
use maze_rows::{Extent, MOST_LINE_WARNINGS, MazeRows};
pub use recognise::could_begin_a_maze;

use crate::donut::WALL;
use crate::text::{Lines, count};
use crate::{Error, ErrorKind, Parts, Puzzle, Solution, memory};

/// A title, its underline, two fences and two answers. A maze may have as many as it has rows.
const FEW_IGNORED_LINES: usize = 6;

/// How a file came to be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// It was asked for, so it must be a maze.
    Named,
    /// It lies in a folder, which may hold anything.
    Found,
}

pub enum Refusal {
    Failed(Error),
    /// Only for a file that was found. The reason never quotes it.
    Skipped(Error),
}

impl Refusal {
    pub fn into_error(self) -> Error {
        let (Self::Failed(error) | Self::Skipped(error)) = self;
        error
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl Origin {
    /// The refusal of a file that is no maze.
    pub fn refuse(self, reason: Error) -> Refusal {
        if self == Self::Found { Refusal::Skipped(reason) } else { Refusal::Failed(reason) }
    }
}

/// A solution, and the text that it was found in.
pub type Reading<'a> = (Solution, Cow<'a, [u8]>);

/// The fast path: `None` unless the text is a clean maze.
pub type Solve<'s> = &'s mut dyn FnMut(Puzzle, &[u8]) -> Result<Option<Solution>, Error>;

pub fn read<'a>(
    bytes: &'a [u8],
    origin: Origin,
    (asked, parts): (Option<Puzzle>, Parts),
    solve: Solve<'_>,
) -> Result<Reading<'a>, Refusal> {
    u32::try_from(bytes.len() * 3 / 2).map_err(|_| memory::too_many_tiles())?;
    memory::ensure_room(bytes.len().saturating_mul(memory::MOST_PER_BYTE - 1))?;
    let lines = Lines::new(bytes);
    let mut tried = Vec::new();
    // The order only saves time.
    let has_walls = count(&bytes[..bytes.len().min(1024)], |byte| byte == WALL) > 32;
    for puzzle in
        if has_walls { [Puzzle::Donut, Puzzle::Pipe] } else { [Puzzle::Pipe, Puzzle::Donut] }
    {
        let Some(extent) = extent(&lines, puzzle) else { continue };
        let ignored = extent.ignored(&lines);
        let has_second = |range| recognise::mazes(&lines, range).next().is_some();
        if ignored[0].len() + ignored[1].len() > FEW_IGNORED_LINES.max(extent.lines.len())
            || ignored.into_iter().any(has_second)
        {
            continue;
        }
        if let Some(reading) = repair(&lines, puzzle, &extent, solve)? {
            return Ok(reading);
        }
        tried.push(puzzle);
    }
    let puzzle = recognise::damaged_maze(&lines, bytes, origin)?;
    check_puzzle(puzzle, asked)?;
    let extent = extent(&lines, puzzle).ok_or_else(|| origin.refuse(not_a_maze(bytes)))?;
    match puzzle {
        Puzzle::Pipe => pipe::diagnose(&pipe::rows(&lines, &extent))?,
        Puzzle::Donut => donut::diagnose(&donut::rows(&lines, &extent), parts)?,
    }
    if !tried.contains(&puzzle) {
        return Err(origin.refuse(not_a_maze(bytes)));
    }
    let message = "the solver turned this maze down, but no fault can be found in it";
    Err(Error::new(ErrorKind::Internal, message).with_hint("this is a bug in mazemill").into())
}

fn extent(lines: &Lines<'_>, puzzle: Puzzle) -> Option<Extent> {
    if puzzle == Puzzle::Pipe { pipe::extent(lines) } else { donut::extent(lines) }
}

fn repair(
    lines: &Lines<'_>,
    puzzle: Puzzle,
    extent: &Extent,
    solve: Solve<'_>,
) -> Result<Option<Reading<'static>>, Error> {
    let mut warnings = extent.warnings(lines);
    // Below a title, the maze itself is most often clean.
    let as_it_stands = lines.text(extent.lines.clone());
    if !warnings.is_empty()
        && let Some(solution) = solve(puzzle, as_it_stands)?
    {
        return Ok(Some((Solution { warnings, ..solution }, as_it_stands.to_vec().into())));
    }
    let cleaned = match puzzle {
        Puzzle::Pipe => pipe::clean(pipe::rows(lines, extent)),
        Puzzle::Donut => donut::clean(donut::rows(lines, extent)),
    };
    let Some((text, more_warnings)) = cleaned else { return Ok(None) };
    let above = extent.lines.start.min(MOST_LINE_WARNINGS);
    warnings.splice(above..above, more_warnings);
    Ok(solve(puzzle, &text)?.map(|solution| (Solution { warnings, ..solution }, text.into())))
}
