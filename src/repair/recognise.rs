//! Telling a damaged maze from everything else in a folder. `docs/inputs.md` states the rule.

use std::ops::Range;

use super::foreign::not_a_maze;
use super::origin::{Origin, Refusal};
use super::structure::Structure;
use super::{donut, pipe};
use crate::grid::Position;
use crate::text::{Lines, count, is_blank, without_trailing_nuls};
use crate::{Error, ErrorKind, Puzzle};

const PUZZLES: [Puzzle; 2] = [Puzzle::Pipe, Puzzle::Donut];

/// Beside more lines than this, a damaged maze is part of some other document.
const MOST_OTHER_LINES: usize = 5;

/// In a folder, a damaged maze needs this many rows for each other line.
const ROWS_PER_OTHER_LINE: usize = 3;

/// Two mazes need more, since a page of examples is likelier than two inputs in one file.
const ROWS_PER_OTHER_LINE_OF_TWO_MAZES: usize = 10;

/// The search for mazes stops here, so that a file of tiny ones takes no memory.
const MOST_MAZES_COUNTED: usize = 1000;

/// A message gives the lines of this many mazes.
const MOST_MAZES_LISTED: usize = 8;

/// An unbroken run of rows that has a maze's structure and a start.
pub struct FoundMaze {
    lines: Range<usize>,
    start: Position,
}

impl FoundMaze {
    /// Such as "3-7".
    fn line_numbers(&self, lines: &Lines<'_>) -> String {
        format!("{}-{}", lines.number(self.lines.start), lines.number(self.lines.end - 1))
    }
}

/// The mazes of either puzzle within `range`, from the top. This finds every legal maze, whatever
/// stands next to it, and most damaged ones.
pub fn find_mazes(lines: &Lines<'_>, range: Range<usize>) -> Vec<FoundMaze> {
    let mut mazes = Vec::new();
    for puzzle in PUZZLES {
        let mut rest = range.clone();
        while mazes.len() < MOST_MAZES_COUNTED
            && let Some(run) = first_run_of_rows(puzzle, lines, rest.clone())
        {
            rest.start = run.end;
            if run.len() > 1
                && let Some(Structure { start: Some(start) }) =
                    find_structure(puzzle, lines, run.clone())
            {
                mazes.push(FoundMaze { lines: run, start });
            }
        }
    }
    mazes.sort_by_key(|maze| maze.lines.start);
    mazes
}

/// The first lines in `range` that could be rows of one maze, and are evenly spaced.
fn first_run_of_rows(
    puzzle: Puzzle,
    lines: &Lines<'_>,
    range: Range<usize>,
) -> Option<Range<usize>> {
    let could_be_row = |line: usize| match puzzle {
        Puzzle::Pipe => pipe::is_row_and_not_labels(lines.get(line)),
        Puzzle::Donut => donut::could_be_row(lines.get(line)),
    };
    let first = range.clone().find(|&line| could_be_row(line))?;
    // The first gap alone could be the one below a title that looks like a row.
    let first_gaps = (first..range.end - 1).take(2).map(|line| lines.gap(line));
    let spacing = first_gaps.min().unwrap_or(1);
    let mut end = first + 1;
    while end < range.end && lines.gap(end - 1) == spacing && could_be_row(end) {
        end += 1;
    }
    Some(first..end)
}

fn find_structure(puzzle: Puzzle, lines: &Lines<'_>, range: Range<usize>) -> Option<Structure> {
    match puzzle {
        Puzzle::Pipe => pipe::find_structure(lines, range),
        Puzzle::Donut => donut::find_structure(lines, range),
    }
}

/// For a file that could not be solved: the puzzle whose faults are worth looking for.
pub fn damaged_maze(lines: &Lines<'_>, bytes: &[u8], origin: Origin) -> Result<Puzzle, Refusal> {
    if lines.all().is_empty() {
        let error = Error::new(ErrorKind::Empty, "the input is empty or blank")
            .with_hint("the download or the paste may have failed; save the input again");
        return Err(origin.refuse(error));
    }
    let rows = count_lines(lines, |line| pipe::has_row(line) || donut::is_row_or_labels(line));
    let other_lines = lines.all().len() - rows;

    let mazes = find_mazes(lines, lines.all());
    if let [_, second, ..] = &mazes[..] {
        let error = several_mazes(lines, &mazes);
        // Two with hardly anything else were pasted together. More are a collection of examples.
        let most_other_lines = MOST_OTHER_LINES.min(rows / ROWS_PER_OTHER_LINE_OF_TWO_MAZES);
        let were_pasted_together = mazes.len() == 2 && other_lines <= most_other_lines;
        if origin == Origin::Found && !were_pasted_together {
            return Err(Refusal::Skipped(error));
        }
        return Err(error.at(lines.locate(second.start.row, second.start.column)).into());
    }

    let most_other_lines = match origin {
        Origin::Found => MOST_OTHER_LINES.min(rows / ROWS_PER_OTHER_LINE),
        Origin::Named => MOST_OTHER_LINES.max(rows),
    };
    if other_lines <= most_other_lines
        && let Some(puzzle) = likeliest_puzzle(lines)
    {
        return Ok(puzzle);
    }

    let mut reason = not_a_maze(bytes);
    if let [maze] = &mazes[..] {
        let numbers = maze.line_numbers(lines);
        reason = reason.with_hint(format!("if lines {numbers} are one, save them alone"));
    }
    Err(origin.refuse(reason))
}

/// Of the puzzles whose structure the file has, the one with more rows.
fn likeliest_puzzle(lines: &Lines<'_>) -> Option<Puzzle> {
    let has_structure = |&puzzle: &Puzzle| find_structure(puzzle, lines, lines.all()).is_some();
    PUZZLES.into_iter().filter(has_structure).max_by_key(|puzzle| match puzzle {
        Puzzle::Pipe => count_lines(lines, pipe::is_row),
        Puzzle::Donut => count_lines(lines, donut::is_row),
    })
}

fn count_lines(lines: &Lines<'_>, matches: impl Fn(&[u8]) -> bool) -> usize {
    lines.all().filter(|&line| matches(lines.get(line))).count()
}

fn several_mazes(lines: &Lines<'_>, mazes: &[FoundMaze]) -> Error {
    let listed: Vec<String> =
        mazes.iter().take(MOST_MAZES_LISTED).map(|maze| maze.line_numbers(lines)).collect();
    let count = match mazes.len() {
        MOST_MAZES_COUNTED => format!("at least {MOST_MAZES_COUNTED}"),
        count => count.to_string(),
    };
    let mut message = format!("this holds {count} mazes, on lines {}", listed.join(", "));
    if mazes.len() > listed.len() {
        message += " and more";
    }
    Error::new(ErrorKind::MultipleStarts, message).with_hint("save each in a file of its own")
}

/// Whether the rest of a large file that begins with `block` is worth reading. The block may hold
/// less than a row, so this asks for no structure: only that at most half of it is foreign to both
/// puzzles.
pub fn could_begin_a_maze(block: &[u8]) -> bool {
    let block = without_trailing_nuls(block);
    if block.is_empty() {
        return false;
    }
    let lines = Lines::new(block);
    let mut foreign = 0;
    for line in lines.all().map(|line| lines.get(line)) {
        if !pipe::is_row(line) {
            foreign += count(line, |code| !(is_blank(code) | crate::donut::is_tile(code)));
        }
    }
    2 * foreign <= lines.text(lines.all()).len()
}
