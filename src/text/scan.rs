//! Searching a line, in forms that the compiler turns into vector code.

#[inline]
pub fn is_blank(code: u8) -> bool {
    (code == b' ') | (code == b'\t')
}

#[inline]
pub fn indent(line: &[u8]) -> usize {
    line.iter().take_while(|&&code| is_blank(code)).count()
}

/// `line` without its indentation.
#[inline]
pub fn content(line: &[u8]) -> &[u8] {
    &line[indent(line)..]
}

#[inline]
pub fn count(line: &[u8], matches: impl Fn(u8) -> bool) -> usize {
    let in_chunk = |chunk: &[u8]| chunk.iter().map(|&code| u8::from(matches(code))).sum::<u8>();
    line.chunks(128).map(|chunk| usize::from(in_chunk(chunk))).sum()
}

/// The first index from `from` on whose code `matches`.
#[inline]
pub fn find(line: &[u8], from: usize, matches: impl Fn(u8) -> bool) -> Option<usize> {
    let (chunks, tail) = line.get(from..)?.as_chunks::<16>();
    for (index, chunk) in chunks.iter().enumerate() {
        let flags = u128::from_le_bytes(chunk.map(|code| u8::from(matches(code))));
        if flags != 0 {
            return Some(from + 16 * index + flags.trailing_zeros() as usize / 8);
        }
    }
    Some(line.len() - tail.len() + tail.iter().position(|&code| matches(code))?)
}
