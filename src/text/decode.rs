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

/// The code of every other character outside ASCII.
const FOREIGN: u8 = 0xFF;

/// The codes of the box-drawing characters, U+2500 to U+257F.
const BOX_CODES: [u8; 128] = {
    let mut codes = [FOREIGN; 128];
    let mut index = 0;
    while index < DRAWINGS.len() {
        let (pipe, drawings) = DRAWINGS[index];
        let mut rest = drawings.as_bytes();
        while let [_, second, third, later @ ..] = rest {
            codes[box_index(*second, *third)] = DRAWN + pipe;
            rest = later;
        }
        index += 1;
    }
    codes
};

/// The place in [`BOX_CODES`] of a character, from the last two of its three bytes in UTF-8. Those
/// run from `94 80` to `94 BF`, and then from `95 80` to `95 BF`.
const fn box_index(second: u8, third: u8) -> usize {
    (second - 0x94) as usize * 64 + (third - 0x80) as usize
}

/// The pipe that `code` draws, if it came from a box-drawing character.
#[inline]
pub fn box_pipe(code: u8) -> Option<u8> {
    if (DRAWN..FOREIGN).contains(&code) { Some(code - DRAWN) } else { None }
}

/// `bytes` without a byte order mark, and as UTF-8 if that announced UTF-16.
pub fn to_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(bytes) {
        None => bytes.into(),
        Some((encoding, mark_length)) if encoding == UTF_8 => bytes[mark_length..].into(),
        Some((utf16, _)) => {
            let (text, _) = utf16.decode_with_bom_removal(bytes);
            text.into_owned().into_bytes().into()
        }
    }
}

/// Like [`to_utf8`], but as a string, with U+FFFD for whatever is ill-formed.
pub fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _, _) = UTF_8.decode(bytes);
    text
}

/// One code for each character of the file.
pub fn codes(bytes: &[u8]) -> Cow<'_, [u8]> {
    let text = to_utf8(bytes);
    if Encoding::ascii_valid_up_to(&text) == text.len() {
        return text;
    }
    let mut codes = Vec::with_capacity(text.len());
    let mut rest = &text[..];
    while !rest.is_empty() {
        let (code, length) = match *rest {
            [0xE2, second @ (0x94 | 0x95), third @ 0x80..0xC0, ..] => {
                (BOX_CODES[box_index(second, third)], 3)
            }
            [ascii @ ..0x80, ..] => (ascii, 1),
            // The no-break spaces: U+00A0, U+2007, U+202F, and the single byte of Latin-1.
            [0xC2, 0xA0, ..] => (b' ', 2),
            [0xE2, 0x80, 0x87 | 0xAF, ..] => (b' ', 3),
            [0xA0, ..] => (b' ', 1),
            _ => {
                let (_, length) = first_character(rest);
                (FOREIGN, length)
            }
        };
        codes.push(code);
        rest = &rest[length..];
    }
    codes.into()
}

/// The characters of `text`, one for each of its codes.
pub fn characters(mut text: &[u8]) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (character, length) = first_character(text);
        text = &text[length..];
        Some(character)
    })
}

/// The first character of `text`, and its length in bytes. A byte that is not UTF-8 is read as Latin-1.
fn first_character(text: &[u8]) -> (char, usize) {
    const LONGEST_CHARACTER: usize = 4;

    let head = &text[..text.len().min(LONGEST_CHARACTER)];
    match head.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
        Some(character) => (character, character.len_utf8()),
        None => (char::from(text[0]), 1),
    }
}
