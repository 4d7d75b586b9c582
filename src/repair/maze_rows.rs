//! The lines of a file that make its maze, as a grid that remembers where each code was saved.

use std::ops::Range;

use super::extent::Extent;
use crate::grid::Position;
use crate::text::{Lines, find_all, indent};
use crate::{Error, ErrorKind, Warning, WarningKind, memory};

/// A maze in the form that the fast path reads, and the warnings for what was changed in its rows.
pub struct Cleaned {
    pub text: Vec<u8>,
    pub warnings: Vec<Warning>,
    /// How many characters beside a donut's ring were left out.
    pub ignored_marks: usize,
}

pub struct MazeRows<'a> {
    lines: &'a Lines<'a>,
    pub extent: Extent,
    /// The length of the indentation that the rows share, and that the grid leaves out.
    pub shared_indent: usize,
    /// A copy of the first row, since that one may have to be moved.
    first: Vec<u8>,
    pub warnings: Vec<Warning>,
}

impl<'a> MazeRows<'a> {
    pub fn new(lines: &'a Lines<'a>, extent: &Extent, shared_indent: usize) -> Self {
        let first = lines.get(extent.lines.start);
        let first = first[shared_indent.min(indent(first))..].to_vec();
        Self { lines, extent: extent.clone(), shared_indent, first, warnings: Vec::new() }
    }

    #[inline]
    pub fn all(&self) -> Range<usize> {
        0..self.extent.lines.len()
    }

    /// The rows that have tiles, and not just labels.
    pub fn with_tiles(&self) -> Range<usize> {
        let top = self.extent.tiles.start - self.extent.lines.start;
        top..top + self.extent.tiles.len()
    }

    /// `row` with the indentation that it was saved with.
    #[inline]
    pub fn line(&self, row: usize) -> &[u8] {
        self.lines.get(self.extent.lines.start + row)
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u8] {
        if row == 0 { &self.first } else { &self.line(row)[self.shared_indent..] }
    }

    /// The code at `at`, in constant time. Any place outside the text holds a space.
    #[inline(always)]
    pub fn get(&self, at: Position) -> u8 {
        if at.row == 0 {
            return self.first.get(at.column).copied().unwrap_or(b' ');
        }
        if at.row >= self.all().end {
            return b' ';
        }
        let line = self.extent.lines.start + at.row;
        self.lines.code(line, at.column.saturating_add(self.shared_indent))
    }

    /// The places whose code `matches`, in reading order.
    pub fn find(&self, matches: impl Fn(u8) -> bool + Copy) -> impl Iterator<Item = Position> {
        self.all().flat_map(move |row| {
            find_all(self.row(row), matches).map(move |column| Position { row, column })
        })
    }

    /// An empty buffer with room for all rows.
    pub fn buffer(&self) -> Result<Vec<u8>, Error> {
        memory::with_capacity(self.saved_length() + self.first.len() + 1)
    }

    /// The number of characters in the rows as they were saved, with their line ends.
    pub fn saved_length(&self) -> usize {
        self.lines.text(self.extent.lines.clone()).len()
    }

    /// How much the line number grows from `row` to the next.
    pub fn gap(&self, row: usize) -> usize {
        self.lines.gap(self.extent.lines.start + row)
    }

    /// Whether a blank line stands between two rows, though not between all of them.
    pub fn is_split(&self) -> bool {
        self.line_before_split().is_some()
    }

    fn line_before_split(&self) -> Option<usize> {
        let Range { start, end } = self.extent.lines;
        (start..end - 1).find(|&line| !self.extent.adjoins_next(self.lines, line))
    }

    /// Gives an error of `kind` if a blank line splits the maze.
    pub fn check_spacing(&self, kind: ErrorKind) -> Result<(), Error> {
        let Some(line) = self.line_before_split() else { return Ok(()) };
        Err(Error::new(kind, "a blank line splits the maze")
            .at(self.lines.locate_blank_after(line))
            .with_hint("a row may have been lost here, or the file may hold two mazes"))
    }

    /// Where `at` was saved: the index of its line, and the column in that line.
    fn saved(&self, at: Position) -> Position {
        // The row and its line end at the same character, so their lengths differ by the shift.
        let column = (at.column + self.line(at.row).len()).saturating_sub(self.row(at.row).len());
        Position { row: self.extent.lines.start + at.row, column }
    }

    pub fn error(&self, kind: ErrorKind, at: Position, message: impl Into<String>) -> Error {
        let saved = self.saved(at);
        Error::new(kind, message).at(self.lines.locate(saved.row, saved.column))
    }

    pub fn warn(&mut self, kind: WarningKind, at: Position, message: String) {
        let saved = self.saved(at);
        let line = self.lines.number(saved.row);
        self.warnings.push(Warning { kind, message, line, column: saved.column + 1 });
    }

    /// Moves the first row, which has lost its indentation, to start at `column`.
    pub fn restore_indent(&mut self, column: usize) {
        self.first.splice(..0, std::iter::repeat_n(b' ', column));
        let message = "restored this line's indentation, which was lost when the text was trimmed";
        self.warn(WarningKind::RestoredIndent, Position { row: 0, column }, message.into());
    }

    /// Names the character at `at`, for a message.
    pub fn describe(&self, at: Position) -> String {
        let saved = self.saved(at);
        self.lines.describe(saved.row, saved.column)
    }

    /// "line 3, column 5", for a message that points at a second place.
    pub fn place(&self, at: Position) -> String {
        let saved = self.saved(at);
        format!("line {}, column {}", self.lines.number(saved.row), saved.column + 1)
    }
}
