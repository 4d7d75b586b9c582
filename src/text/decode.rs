//! From the bytes of a file to UTF-8, and from that to one *code* for each character.
//!
//! An ASCII character is its own code, so an index within a line is a column of the file as saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

/// Each pipe with its light, heavy, double and rounded drawings.
const DRAWINGS: [(u8, &str); 6] =
    [(b'|', "│┃║"), (b'-', "─━═"), (b'L', "└┗╚╰"), (b'J', "┘┛╝╯"), (b'7', "┐┓╗╮"), (b'F', "┌┏╔╭")];

/// Added to the code of a drawn pipe, so that `└` is not the letter `L` in a donut.
const DRAWN: u8 = 0x80;
const FOREIGN: u8 = 0xFF;

/// The codes of U+2500 to U+257F.
const BOX_CODES: [u8; 128] = {
    let (mut codes, mut index) = ([FOREIGN; 128], 0);
    while index < DRAWINGS.len() {
        let (pipe, mut drawings) = (DRAWINGS[index].0, DRAWINGS[index].1.as_bytes());
        while let [_, high, low, rest @ ..] = drawings {
            (codes[box_index(*high, *low)], drawings) = (DRAWN + pipe, rest);
        }
        index += 1;
    }
    codes
};

const fn box_index(high: u8, low: u8) -> usize {
    (high as usize & 1) << 6 | low as usize & 63
}

/// The pipe that `code` draws, if it came from a box-drawing character.
#[inline]
pub fn box_pipe(code: u8) -> Option<u8> {
    (DRAWN..FOREIGN).contains(&code).then_some(code & !DRAWN)
}

/// `bytes` without a byte order mark, and as UTF-8 if that announced UTF-16.
pub fn to_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(bytes) {
        Some((utf16, _)) if utf16 != UTF_8 => {
            utf16.decode(bytes).0.into_owned().into_bytes().into()
        }
        mark => bytes[mark.map_or(0, |(_, length)| length)..].into(),
    }
}

/// The same as text, with U+FFFD for whatever is ill-formed.
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

pub fn codes(bytes: &[u8]) -> Cow<'_, [u8]> {
    let text = to_utf8(bytes);
    if Encoding::ascii_valid_up_to(&text) == text.len() {
        return text;
    }
    let (mut codes, mut rest) = (Vec::with_capacity(text.len()), &text[..]);
    while !rest.is_empty() {
        let (code, length) = match *rest {
            [0xE2, high @ (0x94 | 0x95), low @ 0x80..0xC0, ..] => {
                (BOX_CODES[box_index(high, low)], 3)
            }
            [ascii @ ..0x80, ..] => (ascii, 1),
            // The no-break spaces, the last as Latin-1 has it.
            [0xC2, 0xA0, ..] => (b' ', 2),
            [0xE2, 0x80, 0x87 | 0xAF, ..] => (b' ', 3),
            [0xA0, ..] => (b' ', 1),
            _ => (FOREIGN, first_character(rest).1),
        };
        codes.push(code);
        rest = &rest[length..];
    }
    codes.into()
}

/// The characters of `text`, one for each of its codes.
pub fn characters(mut text: &[u8]) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        let (character, length) = (!text.is_empty()).then(|| first_character(text))?;
        text = &text[length..];
        Some(character)
    })
}

/// With its length. A byte that begins none stands for itself.
fn first_character(text: &[u8]) -> (char, usize) {
    let valid = text[..text.len().min(4)].utf8_chunks().next().map_or("", |chunk| chunk.valid());
    valid.chars().next().map_or((text[0].into(), 1), |first| (first, first.len_utf8()))
}
