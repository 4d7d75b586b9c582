//! A file as numbered lines, whatever its encoding and line ends.

use std::borrow::Cow;

use super::decode;
use crate::Location;

/// Characters shown on each side of the place in an excerpt of a long line.
const EXCERPT_REACH: usize = 36;

pub fn is_blank(cell: u8) -> bool {
    cell == b' ' || cell == b'\t'
}

/// Whether a terminal shows `character`, rather than obeying it or hiding it.
pub fn is_printable(character: char) -> bool {
    let is_invisible = matches!(character,
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}' | '\u{FEFF}');
    !character.is_control() && !is_invisible
}

pub struct Sheet<'a> {
    source: &'a [u8],
    cells: Cow<'a, [u8]>,
}

/// A line that is not blank, with one cell for each character.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// Without trailing blanks.
    pub cells: &'a [u8],
}

impl<'a> Line<'a> {
    pub fn indent(self) -> usize {
        self.cells.iter().take_while(|&&cell| is_blank(cell)).count()
    }

    /// The cells after the indentation.
    pub fn content(self) -> &'a [u8] {
        &self.cells[self.indent()..]
    }
}

impl<'a> Sheet<'a> {
    pub fn new(source: &'a [u8]) -> Self {
        Self { source, cells: decode::cells(source) }
    }

    /// The lines that are not blank.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.spans().zip(1..).filter_map(|(span, number)| {
            let cells = &self.cells[span];
            let last = cells.iter().rposition(|&cell| !is_blank(cell))?;
            Some(Line { number, cells: &cells[..=last] })
        })
    }

    /// Where every line lies, without its LF, CRLF or CR.
    fn spans(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let rest = self.cells.get(start..)?;
            let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
            let span = start..start + length;
            start = span.end + if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
            Some(span)
        })
    }

    /// The characters of line `number` from `column` on, as they were saved. Columns count from 0.
    fn saved(&self, number: usize, column: usize) -> impl Iterator<Item = char> {
        let span = self.spans().nth(number - 1).unwrap_or_default();
        decode::characters(self.source).take(span.end).skip(span.start + column)
    }

    /// Names the character at a place, for a message.
    pub fn describe(&self, number: usize, column: usize) -> String {
        match self.saved(number, column).next() {
            None => "the end of the line".into(),
            Some('\t') => "a tab".into(),
            Some(' ') => "a space".into(),
            Some(character) if character.is_ascii_graphic() => format!("'{character}'"),
            Some(character) if is_printable(character) => {
                format!("'{character}' (U+{:04X})", u32::from(character))
            }
            Some(character) => format!("U+{:04X}", u32::from(character)),
        }
    }

    pub fn locate(&self, number: usize, column: usize) -> Location {
        let first = column.saturating_sub(EXCERPT_REACH);
        let mut characters = self.saved(number, first).map(|character| match character {
            '\t' => '→',
            _ if is_printable(character) => character,
            _ => char::REPLACEMENT_CHARACTER,
        });
        let mut excerpt = String::from(if first > 0 { "…" } else { "" });
        excerpt.extend(characters.by_ref().take(2 * EXCERPT_REACH));
        excerpt.extend(characters.next().map(|_| '…'));
        let caret = column - first + usize::from(first > 0);
        Location { line: number, column: column + 1, excerpt, caret }
    }
}
