//! The lines of a file that make its maze, as a grid that remembers where each cell was saved.

use std::ops::Range;

use crate::grid::Position;
use crate::text::{Line, Sheet};
use crate::{Error, ErrorKind, Warning, WarningKind};

/// Ignored lines that get a warning each, above the maze and again below it.
const MOST_LINE_WARNINGS: usize = 10;

/// Whether the rows of a maze have blank lines between them all, or between none.
#[derive(Clone, Copy)]
pub struct Spacing {
    is_double: bool,
}

impl Spacing {
    pub fn of(lines: &[Line<'_>], is_row: impl Fn(Line<'_>) -> bool) -> Self {
        let (mut touching, mut apart) = (0, 0);
        for pair in lines.windows(2).filter(|pair| is_row(pair[0]) && is_row(pair[1])) {
            *(if pair[1].number == pair[0].number + 1 { &mut touching } else { &mut apart }) += 1;
        }
        Self { is_double: apart > touching }
    }

    /// Whether no row is missing between two lines.
    pub fn adjoins(self, upper: Line<'_>, lower: Line<'_>) -> bool {
        self.is_double || lower.number == upper.number + 1
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: Line<'a>,
    /// The cells after the indentation.
    pub content: &'a [u8],
    /// The grid column of the first of them.
    pub offset: usize,
}

impl Row<'_> {
    pub fn get(&self, column: usize) -> u8 {
        self.content.get(column.wrapping_sub(self.offset)).copied().unwrap_or(b' ')
    }

    /// The cells in `columns`, without the blanks before and after the content.
    pub fn part(&self, columns: Range<usize>) -> impl Iterator<Item = (usize, u8)> + Clone {
        let end = columns.end.saturating_sub(self.offset).min(self.content.len());
        let start = columns.start.saturating_sub(self.offset).min(end);
        (self.offset + start..).zip(self.content[start..end].iter().copied())
    }

    fn saved_column(&self, column: usize) -> usize {
        (column + self.line.indent()).saturating_sub(self.offset)
    }
}

pub struct Page<'a> {
    sheet: &'a Sheet<'a>,
    pub rows: Vec<Row<'a>>,
    /// The length of the indentation that all rows share.
    pub shared_indent: usize,
    pub warnings: Vec<Warning>,
}

impl<'a> Page<'a> {
    /// Takes `maze` out of `lines`, warns of the others, and removes the shared indentation. If
    /// `may_be_trimmed`, a first line with no indentation does not count toward what is shared.
    pub fn new(
        sheet: &'a Sheet<'a>,
        lines: &[Line<'a>],
        maze: Range<usize>,
        may_be_trimmed: bool,
    ) -> Self {
        let rows = &lines[maze.clone()];
        let skip_first = may_be_trimmed && rows.len() > 1 && rows[0].indent() == 0;
        let indents =
            rows[usize::from(skip_first)..].iter().map(|line| &line.cells[..line.indent()]);
        let shared =
            indents.reduce(|a, b| &a[..a.iter().zip(b).take_while(|(x, y)| x == y).count()]);
        let shared_indent = shared.map_or(0, <[u8]>::len);
        let row = |&line: &Line<'a>| Row {
            line,
            content: line.content(),
            offset: line.indent().saturating_sub(shared_indent),
        };
        let ignored = [&lines[..maze.start], &lines[maze.end..]];
        let warnings = ignored.into_iter().flat_map(ignored_line_warnings).collect();
        Self { sheet, rows: rows.iter().map(row).collect(), shared_indent, warnings }
    }

    /// The cell at `at`; a space anywhere outside the text.
    pub fn get(&self, at: Position) -> u8 {
        self.rows.get(at.row).map_or(b' ', |row| row.get(at.column))
    }

    /// The first cell, in reading order, that is `odd` by its value and then `guilty` by its place.
    pub fn find(
        &self,
        odd: impl Fn(u8) -> bool,
        guilty: impl Fn(Position) -> bool,
    ) -> Option<Position> {
        // Most rows have no odd cell, and a scan without an early exit becomes vector code.
        let has_odd = |row: &Row<'_>| row.content.iter().fold(false, |any, &cell| any | odd(cell));
        self.rows.iter().enumerate().filter(|(_, row)| has_odd(row)).find_map(|(index, row)| {
            let odd_cells = row.part(0..usize::MAX).filter(|&(_, cell)| odd(cell));
            odd_cells.map(|(column, _)| Position { row: index, column }).find(|&at| guilty(at))
        })
    }

    /// An error of `kind` at the first blank line between rows that otherwise have none.
    pub fn check_spacing(&self, spacing: Spacing, kind: ErrorKind) -> Result<(), Error> {
        match self.rows.windows(2).find(|pair| !spacing.adjoins(pair[0].line, pair[1].line)) {
            None => Ok(()),
            Some(pair) => Err(Error::new(kind, "a blank line splits the maze")
                .at(self.sheet.locate(pair[0].line.number + 1, 0))
                .with_hint("a row may have been lost here, or the file may hold two mazes")),
        }
    }

    pub fn error(&self, kind: ErrorKind, at: Position, message: impl Into<String>) -> Error {
        let row = self.rows[at.row];
        Error::new(kind, message)
            .at(self.sheet.locate(row.line.number, row.saved_column(at.column)))
    }

    pub fn warn(&mut self, kind: WarningKind, at: Position, message: impl Into<String>) {
        let row = self.rows[at.row];
        let (line, column) = (row.line.number, row.saved_column(at.column) + 1);
        let index = self.warnings.partition_point(|earlier| earlier.line <= line);
        self.warnings.insert(index, Warning { kind, message: message.into(), line, column });
    }

    /// Moves the first row, which has lost its indentation, to start at the column `offset`.
    pub fn restore_indent(&mut self, offset: usize) {
        self.rows[0].offset = offset;
        let message = "restored this line's indentation, which was lost when the text was trimmed";
        self.warn(WarningKind::RestoredIndent, Position { row: 0, column: offset }, message);
    }

    /// Names the character at `at`, for a message.
    pub fn describe(&self, at: Position) -> String {
        let row = self.rows[at.row];
        self.sheet.describe(row.line.number, row.saved_column(at.column))
    }

    /// "line 3, column 5", for a message that points at a second place.
    pub fn place(&self, at: Position) -> String {
        let row = self.rows[at.row];
        format!("line {}, column {}", row.line.number, row.saved_column(at.column) + 1)
    }
}

fn ignored_line_warnings(lines: &[Line<'_>]) -> Vec<Warning> {
    let warning = |(index, line): (usize, &Line<'_>)| {
        let message = match lines.len() - index - 1 {
            more if more > 0 && index + 1 == MOST_LINE_WARNINGS => {
                format!("ignored this line and {more} more, which are not part of the maze")
            }
            _ => "ignored this line, which is not part of the maze".into(),
        };
        Warning {
            kind: WarningKind::IgnoredLine,
            message,
            line: line.number,
            column: line.indent() + 1,
        }
    };
    lines.iter().enumerate().take(MOST_LINE_WARNINGS).map(warning).collect()
}

/// The value that occurs most often; of equals, the one that occurs first.
pub fn most_common<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<(T, usize)> = values.zip(0..).collect();
    values.sort_unstable();
    let groups = values.chunk_by(|a, b| a.0 == b.0);
    groups.max_by_key(|group| (group.len(), std::cmp::Reverse(group[0].1))).map(|group| group[0].0)
}
