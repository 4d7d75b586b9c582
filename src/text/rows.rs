//! Finding the rows of a clean input in place, without copying it.

use crate::simd::{Simd, SimdBase, SimdMask, load_text, simd, u8x64};

const UTF8_BOM: &[u8] = b"\xEF\xBB\xBF";

/// `bytes` without a byte order mark, empty lines at the start, or blanks at the end.
#[inline]
pub fn trim(bytes: &[u8]) -> &[u8] {
    let text = bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes);
    let is_line_end = |byte: &u8| matches!(byte, b'\r' | b'\n');
    let start = text.iter().take_while(|byte| is_line_end(byte)).count();
    let end = text.iter().rposition(|byte| !is_line_end(byte) && *byte != b' ');
    &text[start..end.map_or(start, |last| last + 1)]
}

/// Rows of one length with one kind of line end, so that arithmetic finds each.
#[derive(Clone, Copy)]
pub struct EvenRows {
    pub count: usize,
    pub width: usize,
    /// Bytes from the start of one row to the start of the next.
    pub period: usize,
}

impl EvenRows {
    /// Checks that every line end is where the first one predicts. `text` must be trimmed, and
    /// short enough for 32-bit offsets.
    #[inline]
    pub fn measure(text: &[u8]) -> Option<Self> {
        Self::predict(text).filter(|rows| rows.fit(text))
    }

    /// The rows that `text` has if they are even. This reads only its first line and its last line
    /// end, and [`Self::fit`] checks the others.
    #[inline]
    pub fn predict(text: &[u8]) -> Option<Self> {
        u32::try_from(text.len()).ok()?;
        let period = memchr::memchr(b'\n', text)? + 1;
        let is_crlf = text[..period].ends_with(b"\r\n");
        let width = period - 1 - usize::from(is_crlf);
        let count = text.len() / period + 1;
        let (full_lines, last_row) = text.split_at((count - 1) * period);
        let ends_well = last_row.len() == width && full_lines.ends_with(b"\n");
        ends_well.then_some(Self { count, width, period })
    }

    /// Whether every line of `text` ends where these rows say, and as the first one does.
    #[inline]
    pub fn fit(self, text: &[u8]) -> bool {
        (self.width..self.period).all(|column| {
            let in_column = text[column..].iter().step_by(self.period);
            in_column.fold(0, |differences, byte| differences | (byte ^ text[column])) == 0
        })
    }
}

/// From this size on, a text's rows are counted before memory is taken for them.
const LARGE_TEXT: usize = 1 << 16;

/// The narrowest ring has three columns, and then comes the line end.
const FEWEST_BYTES_IN_A_ROW: usize = 4;

/// The two lines of labels above the ring, and the two below, may be shorter.
const MOST_SHORT_ROWS: usize = 4;

/// The rows of a Donut Maze, which may have any length, and each end in LF or CRLF.
#[derive(Default)]
pub struct UnevenRows {
    /// Where each row starts, and where one more would.
    starts: Vec<u32>,
}

impl UnevenRows {
    /// `None` if `text` is too long for 32-bit offsets or for memory, or has too many rows to be a
    /// clean donut. Repair then says which.
    #[simd]
    pub fn find<S: Simd>(&mut self, simd: S, text: &[u8]) -> Option<()> {
        let end = u32::try_from(text.len() + 1).ok()?;
        self.starts.clear();
        if text.len() >= LARGE_TEXT {
            self.reserve_rows_of(text)?;
        }
        self.starts.push(0);
        for at in (0..end - 1).step_by(64) {
            let bytes: u8x64<S> = load_text(simd, text, at);
            let mut line_ends = bytes.simd_eq(b'\n').to_bitmask();
            while line_ends != 0 {
                self.starts.push(at + line_ends.trailing_zeros() + 1);
                line_ends &= line_ends - 1;
            }
        }
        self.starts.push(end);
        Some(())
    }

    /// Every row costs memory in each grid, so a file of very short lines is turned down here.
    fn reserve_rows_of(&mut self, text: &[u8]) -> Option<()> {
        let rows = memchr::memchr_iter(b'\n', text).count() + 1;
        if rows > text.len().div_ceil(FEWEST_BYTES_IN_A_ROW) + MOST_SHORT_ROWS {
            return None;
        }
        self.starts.try_reserve_exact(rows + 1).ok()
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The length of the longest row, or one more.
    #[inline(always)]
    pub fn width(&self) -> usize {
        let lengths =
            self.starts.iter().zip(&self.starts[1..]).map(|(start, next)| next - start - 1);
        lengths.fold(0, u32::max) as usize
    }

    /// The byte at a place in `text`. Past the end of its row, it is some other byte.
    #[inline(always)]
    pub fn byte(&self, text: &[u8], row: usize, column: usize) -> u8 {
        let Some(&start) = self.starts.get(row) else { return 0 };
        text.get(column.wrapping_add(start as usize)).copied().unwrap_or(0)
    }

    /// The start and the length of each row, without its line end.
    #[inline(always)]
    pub fn spans<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = (usize, usize)> + 'a {
        self.starts.windows(2).map(|pair| {
            let start = pair[0] as usize;
            let line_feed = pair[1] as usize - 1;
            let is_crlf = text[start..line_feed].ends_with(b"\r");
            (start, line_feed - start - usize::from(is_crlf))
        })
    }
}
