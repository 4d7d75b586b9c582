//! Cutting a maze down while a program still fails on it in the same way, as in delta debugging.
//!
//! Each puzzle proposes edits, coarse ones first. An edit is kept if it gives a legal maze that is
//! simpler, that has gained no trait which would excuse the program, and that still fails.

mod donut;
mod pipe;

use std::collections::HashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use mazemill::facts::{Facts, Trait};
use mazemill::generate::{Generator, Style};
use mazemill::{Parts, Puzzle, Solution, Solver};

/// However many runs are left, a slow program gets no more than this for one maze.
pub const LONGEST: Duration = Duration::from_secs(120);

/// New small mazes that are tried for each size, where cutting has got stuck.
const FRESH_MAZES: u64 = 25;

type Rows = Vec<Vec<u8>>;

/// Gives the rows after one edit.
type Edit<'a> = Box<dyn Fn() -> Option<Rows> + 'a>;

pub struct Specimen {
    pub text: String,
    pub solution: Solution,
    pub facts: Facts,
}

/// Runs the program on a maze, and tells whether it still fails in the same way.
pub type Test<'a> = &'a mut dyn FnMut(&Specimen) -> Result<bool>;

pub struct Shrinker<'a> {
    still_fails: Test<'a>,
    pub best: Specimen,
    pub runs: usize,
    most_runs: usize,
    began: Instant,
    solver: Solver,
    tried: HashSet<u64>,
}

impl<'a> Shrinker<'a> {
    pub fn new(best: Specimen, parts: Parts, most_runs: usize, still_fails: Test<'a>) -> Self {
        let solver = Solver::new().with_parts(parts);
        Self {
            still_fails,
            best,
            runs: 0,
            most_runs,
            began: Instant::now(),
            solver,
            tried: HashSet::new(),
        }
    }

    pub fn shrink(&mut self) -> Result<()> {
        let puzzle = self.best.solution.puzzle;
        let kinds: &[fn(&Rows) -> Vec<Edit<'_>>] =
            if puzzle == Puzzle::Pipe { &pipe::EDITS } else { &donut::EDITS };
        loop {
            let before = self.best.weight();
            // Edits within the maze are many, so they wait until it is small.
            for &edits in kinds {
                if self.apply_all(edits)? {
                    break;
                }
            }
            if self.best.weight() == before && !self.try_fresh_mazes(puzzle)? {
                return Ok(());
            }
        }
    }

    pub fn is_spent(&self) -> bool {
        self.runs >= self.most_runs || self.began.elapsed() > LONGEST
    }

    /// Tries each edit of one kind in turn, and tells whether any was kept.
    fn apply_all(&mut self, edits: fn(&Rows) -> Vec<Edit<'_>>) -> Result<bool> {
        let (mut next, mut has_shrunk) = (0, false);
        'anew: loop {
            let rows: Rows = self.best.text.lines().map(Vec::from).collect();
            for edit in edits(&rows).iter().skip(next) {
                if self.is_spent() {
                    break;
                }
                if let Some(edited) = edit()
                    && self.offer(&edited.join(&b'\n'))?
                {
                    has_shrunk = true;
                    continue 'anew;
                }
                next += 1;
            }
            return Ok(has_shrunk);
        }
    }

    fn try_fresh_mazes(&mut self, puzzle: Puzzle) -> Result<bool> {
        let sizes: &[usize] =
            if puzzle == Puzzle::Pipe { &[2, 3, 4, 5, 6] } else { &[13, 15, 17, 19, 21] };
        // A maze that is small enough already is worth more than a stranger.
        if self.best.facts.rows.max(self.best.facts.columns) <= sizes[sizes.len() - 1] {
            return Ok(false);
        }
        for &size in sizes {
            let generator = Generator::new(puzzle, Style::Fair).with_size(size)?;
            for number in 0..FRESH_MAZES {
                if !self.is_spent() && self.offer(&generator.maze(number))? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn offer(&mut self, maze: &[u8]) -> Result<bool> {
        let Ok((solution, facts)) = self.solver.facts(maze) else { return Ok(false) };
        // The last three are legal, but trip up programs in ways of their own.
        let is_excuse = |it: &&Trait| {
            it.is_ruled_out()
                || matches!(it, Trait::DoorInCorner | Trait::TouchingLabels | Trait::BareSide)
        };
        let has_new_excuse =
            facts.traits.iter().filter(is_excuse).any(|it| !self.best.facts.traits.contains(it));
        let next = Specimen { text: self.solver.clean_text(maze)?, solution, facts };
        if has_new_excuse
            || next.weight() >= self.best.weight()
            || !self.tried.insert(next.facts.id)
        {
            return Ok(false);
        }
        self.runs += 1;
        let still_fails = (self.still_fails)(&next)?;
        if still_fails {
            self.best = next;
        }
        Ok(still_fails)
    }
}

impl Specimen {
    /// Every edit that is kept lowers this, so shrinking ends.
    fn weight(&self) -> (usize, usize, usize) {
        let (Facts { rows, columns, portals, .. }, text) = (&self.facts, &self.text);
        match portals {
            Some(portals) => (*portals, rows * columns, text.matches('.').count()),
            None => (
                rows * columns,
                self.solution.part1.unwrap_or(0) as usize,
                text.len() - text.matches('.').count(),
            ),
        }
    }
}

/// The powers of two from about `count` down to 1.
fn sizes(count: usize) -> impl Iterator<Item = usize> {
    (0..=count.max(1).ilog2()).rev().map(|power| 1 << power)
}

fn pieces(count: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..count).step_by(size).map(move |start| start..count.min(start + size))
}

/// Ranges that tile `0..count`, in halves, then quarters, and so on down to single ones.
fn halvings(count: usize) -> impl Iterator<Item = Range<usize>> {
    sizes(count).flat_map(move |size| pieces(count, size))
}

/// The same for the rows and the columns together. The flag is for columns.
fn line_ranges(rows: &Rows) -> Vec<(bool, Range<usize>)> {
    let mut ranges = Vec::new();
    for size in sizes(rows.len().max(rows[0].len())) {
        ranges.extend(pieces(rows.len(), size).map(|range| (false, range)));
        ranges.extend(pieces(rows[0].len(), size).map(|range| (true, range)));
    }
    ranges
}

fn transposed<T: Copy>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    (0..rows.first().map_or(0, Vec::len))
        .map(|column| rows.iter().map(|row| row[column]).collect())
        .collect()
}

/// Edits the rows, or the columns as if they were rows.
fn along<T: Copy>(
    rows: &[Vec<T>],
    is_columns: bool,
    edit: impl FnOnce(&mut Vec<Vec<T>>),
) -> Vec<Vec<T>> {
    let mut lines = if is_columns { transposed(rows) } else { rows.to_vec() };
    edit(&mut lines);
    if is_columns { transposed(&lines) } else { lines }
}

/// Edits that put `to` in the place of ever fewer of the tiles at `places`.
fn replacements(rows: &Rows, places: Vec<(usize, usize)>, to: u8) -> Vec<Edit<'_>> {
    let places = std::rc::Rc::new(places);
    let edit = |range: Range<usize>| -> Edit<'_> {
        let places = places.clone();
        Box::new(move || {
            let mut rows = rows.clone();
            places[range.clone()].iter().for_each(|&(row, column)| rows[row][column] = to);
            Some(rows)
        })
    };
    halvings(places.len()).map(edit).collect()
}

fn places(rows: &Rows) -> impl Iterator<Item = (usize, usize)> + use<> {
    let (height, width) = (rows.len(), rows[0].len());
    (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
}

/// The places that are joined to `first` through those that `belong`.
fn area(
    first: (usize, usize),
    belongs: impl Fn((usize, usize)) -> bool,
) -> HashSet<(usize, usize)> {
    let (mut area, mut waiting) = (HashSet::new(), vec![first]);
    while let Some(at @ (row, column)) = waiting.pop() {
        if belongs(at) && area.insert(at) {
            waiting.extend([
                (row.wrapping_sub(1), column),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
                (row, column + 1),
            ]);
        }
    }
    area
}
