//! Searching a line, in forms that the compiler turns into vector code.

#[inline]
pub fn is_blank(code: u8) -> bool {
    (code == b' ') | (code == b'\t')
}

/// The number of blanks at the start of `line`.
#[inline]
pub fn indent(line: &[u8]) -> usize {
    line.iter().take_while(|&&code| is_blank(code)).count()
}

/// `line` without its indentation.
#[inline]
pub fn content(line: &[u8]) -> &[u8] {
    &line[indent(line)..]
}

/// `codes` without the NULs that a failed write leaves at the end of a file.
pub fn without_trailing_nuls(codes: &[u8]) -> &[u8] {
    let nuls = codes.iter().rev().take_while(|&&code| code == 0).count();
    &codes[..codes.len() - nuls]
}

/// How many codes of `line` match.
#[inline]
pub fn count(line: &[u8], matches: impl Fn(u8) -> bool) -> usize {
    /// Short enough that its count fits in a byte, so that a vector adds many at once.
    const CHUNK: usize = 128;

    let in_chunk = |chunk: &[u8]| chunk.iter().map(|&code| u8::from(matches(code))).sum::<u8>();
    line.chunks(CHUNK).map(|chunk| usize::from(in_chunk(chunk))).sum()
}

/// The first index from `from` on whose code `matches`.
#[inline]
pub fn find(line: &[u8], from: usize, matches: impl Fn(u8) -> bool) -> Option<usize> {
    const CHUNK: usize = size_of::<u128>();

    let (chunks, tail) = line.get(from..)?.as_chunks::<CHUNK>();
    for (index, chunk) in chunks.iter().enumerate() {
        // One byte for each code, which is 1 for a match.
        let flags = u128::from_le_bytes(chunk.map(|code| u8::from(matches(code))));
        if flags != 0 {
            let offset = (flags.trailing_zeros() / u8::BITS) as usize;
            return Some(from + CHUNK * index + offset);
        }
    }
    let offset = tail.iter().position(|&code| matches(code))?;
    Some(line.len() - tail.len() + offset)
}

/// Every index whose code `matches`, in order.
#[inline]
pub fn find_all(line: &[u8], matches: impl Fn(u8) -> bool) -> impl Iterator<Item = usize> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let index = find(line, from, &matches)?;
        from = index + 1;
        Some(index)
    })
}
