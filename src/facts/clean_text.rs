//! A maze's clean text, as a view of the text that it was solved in.
//!
//! Nothing is copied until somebody asks for a `String`, so describing a large maze takes no second
//! copy of it.

use std::iter;

use xxhash_rust::xxh3::Xxh3Default;

use crate::donut::MARGIN;
use crate::grid::Rectangle;
use crate::text::EvenRows;
use crate::{Error, memory};

pub struct CleanText<'a> {
    text: &'a [u8],
    /// Where the maze's tiles lie in `text`.
    tiles: Rectangle,
    /// The rows and columns that are kept on each side of the tiles. Where `text` has fewer, the
    /// rest are blank.
    margin: usize,
}

impl<'a> CleanText<'a> {
    pub fn of_pipe(text: &'a [u8], rows: EvenRows) -> Self {
        let tiles = Rectangle { rows: 0..rows.count, columns: 0..rows.width };
        Self { text, tiles, margin: 0 }
    }

    pub fn of_donut(text: &'a [u8], outline: &Rectangle) -> Self {
        Self { text, tiles: outline.clone(), margin: MARGIN }
    }

    pub fn rows(&self) -> usize {
        self.tiles.rows.len() + 2 * self.margin
    }

    pub fn columns(&self) -> usize {
        self.tiles.columns.len() + 2 * self.margin
    }

    pub fn hash(&self) -> u64 {
        let mut hasher = Xxh3Default::new();
        self.write(|piece| hasher.update(piece));
        hasher.digest()
    }

    pub fn to_string(&self) -> Result<String, Error> {
        let mut bytes = Vec::new();
        let length = self.rows().saturating_mul(self.columns() + 1);
        bytes.try_reserve_exact(length).map_err(|_| memory::exhausted())?;
        self.write(|piece| bytes.extend_from_slice(piece));
        Ok(String::from_utf8(bytes).expect("a maze that has been solved is ASCII"))
    }

    /// Hands the clean text to `output`, piece by piece.
    fn write(&self, mut output: impl FnMut(&[u8])) {
        let first_row = self.tiles.rows.start.saturating_sub(self.margin);
        let first_column = self.tiles.columns.start.saturating_sub(self.margin);
        let end_column = self.tiles.columns.end + self.margin;
        let missing_above = self.margin.saturating_sub(self.tiles.rows.start);
        let missing_on_the_left = self.margin.saturating_sub(self.tiles.columns.start);

        let empty_line: &[u8] = &[];
        let rows = iter::repeat_n(empty_line, missing_above)
            .chain(lines(self.text).skip(first_row))
            .chain(iter::repeat(empty_line));
        for line in rows.take(self.rows()) {
            let kept = &line[first_column.min(line.len())..end_column.min(line.len())];
            write_blanks(missing_on_the_left, &mut output);
            output(kept);
            write_blanks(self.columns() - missing_on_the_left - kept.len(), &mut output);
            output(b"\n");
        }
    }
}

/// The lines of `text`, without their LF or CRLF.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text).chain([text.len()]);
    ends.map(move |end| {
        let line = &text[start..end];
        start = end + 1;
        line.strip_suffix(b"\r").unwrap_or(line)
    })
}

fn write_blanks(mut count: usize, output: &mut impl FnMut(&[u8])) {
    const BLANKS: &[u8] = &[b' '; 64];
    while count > 0 {
        let piece = &BLANKS[..count.min(BLANKS.len())];
        output(piece);
        count -= piece.len();
    }
}
