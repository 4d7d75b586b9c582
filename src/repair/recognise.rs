//! Telling a damaged maze from everything else in a folder. `docs/inputs.md` states the rule.

use std::ops::Range;

use super::{Origin, Refusal, donut, not_a_maze, pipe};
use crate::grid::Position;
use crate::text::{Lines, count, is_blank};
use crate::{Error, ErrorKind, Puzzle};

/// Beside more lines than this, a damaged maze is part of some other document.
const MOST_OTHER_LINES: usize = 5;
const MOST_MAZES_LISTED: usize = 8;

/// What shows that some lines are a maze, beyond the characters in them.
pub struct Structure {
    /// The line and column of its first `S` or `AA`.
    pub start: Option<Position>,
}

fn is_row(puzzle: Puzzle, line: &[u8]) -> bool {
    if puzzle == Puzzle::Pipe { pipe::is_row(line) } else { donut::is_row(line) }
}

fn structure(puzzle: Puzzle, lines: &Lines<'_>, range: Range<usize>) -> Option<Structure> {
    if puzzle == Puzzle::Pipe {
        pipe::structure(lines, range)
    } else {
        donut::structure(lines, range)
    }
}

/// The unbroken runs of rows in `range` that have a maze's structure and a start.
pub fn mazes(
    lines: &Lines<'_>,
    range: Range<usize>,
) -> impl Iterator<Item = (Range<usize>, Position)> {
    let spacing = (range.start + 1..range.end).map(|line| lines.gap(line - 1)).min();
    [Puzzle::Pipe, Puzzle::Donut].into_iter().flat_map(move |puzzle| {
        let (mut rest, is_row) = (range.clone(), move |line| is_row(puzzle, lines.get(line)));
        let runs = std::iter::from_fn(move || {
            let first = rest.find(|&line| is_row(line))?;
            let goes_on = |&line: &usize| is_row(line) && Some(lines.gap(line - 1)) == spacing;
            rest.start += rest.clone().take_while(goes_on).count();
            Some(first..rest.start)
        });
        let runs = runs.filter(|run| run.len() > 1);
        runs.filter_map(move |run| Some((run.clone(), structure(puzzle, lines, run)?.start?)))
    })
}

/// For a file that could not be solved: the puzzle whose faults are worth looking for.
pub fn damaged_maze(lines: &Lines<'_>, bytes: &[u8], origin: Origin) -> Result<Puzzle, Refusal> {
    if lines.all().is_empty() {
        let hint = "the download or the paste may have failed; save the input again";
        let empty = Error::new(ErrorKind::Empty, "the input is empty or blank").with_hint(hint);
        return Err(origin.refuse(empty));
    }
    let lines_that =
        |test: &dyn Fn(&[u8]) -> bool| lines.all().filter(|&line| test(lines.get(line))).count();
    let candidates = [Puzzle::Pipe, Puzzle::Donut].into_iter();
    let candidates = candidates.filter(|&puzzle| structure(puzzle, lines, lines.all()).is_some());
    let best = candidates.max_by_key(|&puzzle| lines_that(&|line| is_row(puzzle, line)));
    let mut mazes: Vec<(Range<usize>, Position)> = mazes(lines, lines.all()).take(1000).collect();
    mazes.sort_unstable_by_key(|maze| maze.0.start);
    let others = lines_that(&|line| !(pipe::has_row(line) || donut::is_row_or_labels(line)));
    let rows = lines.all().end - others;

    if let [_, (_, second), ..] = mazes[..] {
        let list = |(maze, _): &(Range<usize>, Position)| {
            format!("{}-{}", lines.number(maze.start), lines.number(maze.end - 1))
        };
        let listed: Vec<String> = mazes.iter().take(MOST_MAZES_LISTED).map(list).collect();
        let more = if mazes.len() > listed.len() { " and more" } else { "" };
        let message =
            format!("this holds {} mazes, on lines {}{more}", mazes.len(), listed.join(", "));
        let error = Error::new(ErrorKind::MultipleStarts, message)
            .with_hint("save each in a file of its own");
        // Two with hardly anything else are one pasted after the other. More are a collection.
        let is_doubled = mazes.len() == 2 && others <= MOST_OTHER_LINES.min(rows / 10);
        return Err(match origin {
            Origin::Found if !is_doubled => Refusal::Skipped(error),
            _ => error.at(lines.locate(second.row, second.column)).into(),
        });
    }
    let most_others = match origin {
        Origin::Found => MOST_OTHER_LINES.min(rows / 3),
        Origin::Named => MOST_OTHER_LINES.max(rows),
    };
    best.filter(|_| others <= most_others).ok_or_else(|| {
        let reason = not_a_maze(bytes);
        let Some((maze, _)) = mazes.pop() else { return origin.refuse(reason) };
        let (first, last) = (lines.number(maze.start), lines.number(maze.end - 1));
        origin.refuse(reason.with_hint(format!("if lines {first}-{last} are one, save them alone")))
    })
}

/// Whether a large file that begins with `block` is worth reading on. The block may hold less than
/// a row, so this asks for no structure: only that at most half of it is foreign to both puzzles.
pub fn could_begin_a_maze(block: &[u8]) -> bool {
    let written = block.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    let lines = Lines::new(&block[..written]);
    let others = lines.all().map(|line| lines.get(line)).filter(|line| !pipe::is_row(line));
    let is_foreign = |code: u8| !(is_blank(code) | crate::donut::is_tile(code));
    let foreign: usize = others.map(|line| count(line, is_foreign)).sum();
    written > 0 && 2 * foreign <= lines.text(lines.all()).len()
}
