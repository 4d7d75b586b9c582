//! The lines of a file that make its maze, as a grid that remembers where each code was saved.

use std::ops::Range;

use crate::grid::Position;
use crate::text::{Lines, find, indent};
use crate::{Error, ErrorKind, Warning, WarningKind};

/// Ignored lines that get a warning each, above the maze and again below it.
pub const MOST_LINE_WARNINGS: usize = 10;

#[derive(Clone)]
pub struct Extent {
    pub lines: Range<usize>,
    /// Those of them that have tiles, and not just labels.
    pub tiles: Range<usize>,
    /// Whether blank lines stand between all rows.
    pub is_double_spaced: bool,
}

impl Extent {
    pub fn new(lines: &Lines<'_>, tiles: Range<usize>) -> Self {
        // A sample is enough, since every gap is checked against the result.
        let gaps = (tiles.start..tiles.end - 1).take(15).map(|line| lines.gap(line) > 1);
        Self { lines: tiles.clone(), tiles, is_double_spaced: majority(gaps) == Some(true) }
    }

    /// Takes in up to `most` adjoining lines above, and below, while they `belong`.
    pub fn widen(&mut self, lines: &Lines<'_>, most: [usize; 2], belongs: impl Fn(usize) -> bool) {
        let adjoins = |upper: usize| self.is_double_spaced || lines.gap(upper) == 1;
        let [above, below] = self.ignored(lines);
        let above = above.rev().take(most[0]).take_while(|&line| adjoins(line) && belongs(line));
        let below = below.take(most[1]).take_while(|&line| adjoins(line - 1) && belongs(line));
        self.lines = self.lines.start - above.count()..self.lines.end + below.count();
    }

    pub fn ignored(&self, lines: &Lines<'_>) -> [Range<usize>; 2] {
        [0..self.lines.start, self.lines.end..lines.all().end]
    }

    pub fn warnings(&self, lines: &Lines<'_>) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for ignored in self.ignored(lines).into_iter().filter(|ignored| !ignored.is_empty()) {
            let mut number = lines.number(ignored.start);
            for (count, line) in (1..=MOST_LINE_WARNINGS).zip(ignored.clone()) {
                let message = match ignored.len() - count {
                    more @ 1.. if count == MOST_LINE_WARNINGS => {
                        format!("ignored this line and {more} more, which are not part of the maze")
                    }
                    _ => "ignored this line, which is not part of the maze".into(),
                };
                let (kind, column) = (WarningKind::IgnoredLine, indent(lines.get(line)) + 1);
                warnings.push(Warning { kind, message, line: number, column });
                number += lines.gap(line);
            }
        }
        warnings
    }
}

pub struct MazeRows<'a> {
    lines: &'a Lines<'a>,
    pub extent: Extent,
    /// The length of the indentation that the rows share, and that the grid leaves out.
    pub shared_indent: usize,
    /// The first row, which may have been moved.
    first: Vec<u8>,
    pub warnings: Vec<Warning>,
}

impl<'a> MazeRows<'a> {
    /// A first line with no indentation may have been trimmed. If `has_margin`, only tabs are then
    /// taken off the others, since their spaces may belong to the maze.
    pub fn new(lines: &'a Lines<'a>, extent: &Extent, has_margin: bool) -> Self {
        let first = lines.get(extent.lines.start);
        let is_trimmed = extent.lines.len() > 1 && indent(first) == 0;
        let indents = extent.lines.clone().skip(is_trimmed.into()).map(|line| lines.get(line));
        let shared = indents.map(|line| &line[..indent(line)]).reduce(|shared, other| {
            &shared[..shared.iter().zip(other).take_while(|(a, b)| a == b).count()]
        });
        let is_last_taken = |&code: &u8| code == b'\t' || !(is_trimmed && has_margin);
        let shared_indent =
            shared.unwrap_or_default().iter().rposition(is_last_taken).map_or(0, |last| last + 1);
        let first = first[shared_indent.min(indent(first))..].to_vec();
        Self { lines, extent: extent.clone(), shared_indent, first, warnings: Vec::new() }
    }

    #[inline]
    pub fn all(&self) -> Range<usize> {
        0..self.extent.lines.len()
    }

    /// `row` as it was saved.
    #[inline]
    pub fn line(&self, row: usize) -> &[u8] {
        self.lines.get(self.extent.lines.start + row)
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u8] {
        if row == 0 { &self.first } else { &self.line(row)[self.shared_indent..] }
    }

    /// The code at `at`; a space anywhere outside the text.
    #[inline(always)]
    pub fn get(&self, Position { row, column }: Position) -> u8 {
        match (row, column.checked_add(self.shared_indent)) {
            (0, _) => self.first.get(column).copied().unwrap_or(b' '),
            (_, Some(saved)) if row < self.all().end => {
                self.lines.code(self.extent.lines.start + row, saved)
            }
            _ => b' ',
        }
    }

    /// The places whose code `matches`, in reading order.
    pub fn find(&self, matches: impl Fn(u8) -> bool + Copy) -> impl Iterator<Item = Position> {
        self.all().flat_map(move |row| {
            let codes = self.row(row);
            let next = move |column: &usize| find(codes, column + 1, matches);
            let columns = std::iter::successors(find(codes, 0, matches), next);
            columns.map(move |column| Position { row, column })
        })
    }

    /// An empty buffer with room for all rows.
    pub fn buffer(&self) -> Vec<u8> {
        Vec::with_capacity(self.lines.text(self.extent.lines.clone()).len() + self.first.len() + 1)
    }

    /// The first row that a blank line follows, unless blank lines follow them all.
    pub fn split(&self) -> Option<usize> {
        let Extent { lines, is_double_spaced, .. } = &self.extent;
        (lines.start..lines.end - 1).find(|&line| !is_double_spaced && self.lines.gap(line) > 1)
    }

    pub fn check_spacing(&self, kind: ErrorKind) -> Result<(), Error> {
        let Some(line) = self.split() else { return Ok(()) };
        Err(Error::new(kind, "a blank line splits the maze")
            .at(self.lines.locate_blank_after(line))
            .with_hint("a row may have been lost here, or the file may hold two mazes"))
    }

    /// The line and the column in it where `at` was saved.
    fn saved(&self, at: Position) -> (usize, usize) {
        let column = (at.column + self.line(at.row).len()).saturating_sub(self.row(at.row).len());
        (self.extent.lines.start + at.row, column)
    }

    pub fn error(&self, kind: ErrorKind, at: Position, message: impl Into<String>) -> Error {
        let (line, column) = self.saved(at);
        Error::new(kind, message).at(self.lines.locate(line, column))
    }

    pub fn warn(&mut self, kind: WarningKind, at: Position, message: String) {
        let (line, column) = self.saved(at);
        let (line, column) = (self.lines.number(line), column + 1);
        self.warnings.push(Warning { kind, message, line, column });
    }

    /// Moves the first row, which has lost its indentation, to start at `column`.
    pub fn restore_indent(&mut self, column: usize) {
        self.first.splice(..0, std::iter::repeat_n(b' ', column));
        let message = "restored this line's indentation, which was lost when the text was trimmed";
        self.warn(WarningKind::RestoredIndent, Position { row: 0, column }, message.into());
    }

    /// Names the character at `at`, for a message.
    pub fn describe(&self, at: Position) -> String {
        let (line, column) = self.saved(at);
        self.lines.describe(line, column)
    }

    /// "line 3, column 5", for a message that points at a second place.
    pub fn place(&self, at: Position) -> String {
        let (line, column) = self.saved(at);
        format!("line {}, column {}", self.lines.number(line), column + 1)
    }
}

/// The value that makes up over half of `values`, if one does, and otherwise some frequent one.
/// This is the Boyer-Moore vote, which takes no memory.
pub fn majority<T: PartialEq>(values: impl Iterator<Item = T>) -> Option<T> {
    let vote = |(leader, lead): (Option<T>, usize), value: T| match lead {
        0 => (Some(value), 1),
        _ if leader.as_ref() == Some(&value) => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    values.fold((None, 0), vote).0
}
