//! The lines of a file that are not blank, whatever its encoding and line ends.
//!
//! Only where each starts is kept, which bounds the memory for a file of very short lines. Line
//! numbers are counted when a message needs one.

use std::borrow::Cow;
use std::ops::Range;

use super::{decode, find, is_blank, is_printable};
use crate::Location;

/// Characters shown on each side of the place in an excerpt of a long line.
const EXCERPT_REACH: usize = 36;

pub struct Lines<'a> {
    source: &'a [u8],
    codes: Cow<'a, [u8]>,
    /// Where each line starts, and where the text ends.
    starts: Vec<u32>,
}

#[inline]
fn is_line_end(code: u8) -> bool {
    (code == b'\n') | (code == b'\r')
}

#[inline]
fn is_white(code: u8) -> bool {
    is_blank(code) | is_line_end(code)
}

impl<'a> Lines<'a> {
    /// `source` must be short enough for 32-bit offsets.
    pub fn new(source: &'a [u8]) -> Self {
        let codes = decode::codes(source);
        let (mut starts, mut start) = (Vec::with_capacity(256), 0);
        for end in memchr::memchr2_iter(b'\n', b'\r', &codes).chain([codes.len()]) {
            if !codes[start..end].iter().all(|&code| is_blank(code)) {
                starts.push(start as u32);
            }
            start = end + 1;
        }
        starts.push(codes.len() as u32);
        Self { source, codes, starts }
    }

    #[inline]
    pub fn all(&self) -> Range<usize> {
        0..self.starts.len() - 1
    }

    /// The text of `lines` as it stands, with the blank lines after them.
    #[inline]
    pub fn text(&self, lines: Range<usize>) -> &[u8] {
        &self.codes[self.starts[lines.start] as usize..self.starts[lines.end] as usize]
    }

    /// A line without its trailing blanks; empty if there is no such line.
    #[inline]
    pub fn get(&self, line: usize) -> &[u8] {
        let text = if line < self.all().end { self.text(line..line + 1) } else { &[] };
        &text[..text.iter().rposition(|&code| !is_white(code)).map_or(0, |last| last + 1)]
    }

    /// The code at a place, in constant time. A tab, or any place off the text, is a space.
    #[inline]
    pub fn code(&self, line: usize, column: usize) -> u8 {
        let code = (line < self.all().end).then(|| self.text(line..line + 1).get(column));
        code.flatten().copied().filter(|&code| !is_white(code)).unwrap_or(b' ')
    }

    /// How much the line number grows from `line` to the next.
    #[inline]
    pub fn gap(&self, line: usize) -> usize {
        let text = self.text(line..line + 1);
        let white = text.iter().rev().take_while(|&&code| is_white(code));
        // Backwards, a CR ends no line of its own if an LF has just been seen.
        let count = |(ends, after): (usize, u8), &code: &u8| {
            (ends + usize::from(code == b'\n' || code == b'\r' && after != b'\n'), code)
        };
        white.fold((0, 0), count).0
    }

    /// The number of `line` in the file, from 1.
    pub fn number(&self, line: usize) -> usize {
        let before = &self.codes[..self.starts[line] as usize];
        let is_line_end = |&at: &usize| before[at] == b'\n' || before.get(at + 1) != Some(&b'\n');
        1 + memchr::memchr2_iter(b'\n', b'\r', before).filter(is_line_end).count()
    }

    /// The characters of `line` from `column` on, as they were saved.
    fn saved(&self, line: usize, column: usize, most: usize) -> Vec<char> {
        let text = self.text(line..line + 1);
        let length = find(text, 0, is_line_end).unwrap_or(text.len());
        let (source, first) = (decode::to_utf8(self.source), self.starts[line] as usize + column);
        decode::characters(&source)
            .skip(first)
            .take(length.saturating_sub(column).min(most))
            .collect()
    }

    /// Names the character at a place, for a message.
    pub fn describe(&self, line: usize, column: usize) -> String {
        match self.saved(line, column, 1).pop() {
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

    pub fn locate(&self, line: usize, column: usize) -> Location {
        let first = column.saturating_sub(EXCERPT_REACH);
        let saved = self.saved(line, first, 2 * EXCERPT_REACH + 1);
        let mut characters = saved.into_iter().map(|character| match character {
            '\t' => '→',
            _ if is_printable(character) => character,
            _ => char::REPLACEMENT_CHARACTER,
        });
        let mut excerpt = String::from(if first > 0 { "…" } else { "" });
        excerpt.extend(characters.by_ref().take(2 * EXCERPT_REACH));
        excerpt.extend(characters.next().map(|_| '…'));
        let caret = column - first + usize::from(first > 0);
        Location { line: self.number(line), column: column + 1, excerpt, caret }
    }

    /// The blank line that follows `line`.
    pub fn locate_blank_after(&self, line: usize) -> Location {
        Location { line: self.number(line) + 1, column: 1, excerpt: String::new(), caret: 0 }
    }
}
