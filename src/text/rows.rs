//! Finding the rows of a clean input in place, without copying it.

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
