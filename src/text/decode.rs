//! From the bytes of a file to its characters, and from those to one byte each.

use std::borrow::Cow;

use super::frame::UTF8_BOM;

/// The pipe that each box-drawing cell stands for.
pub const BOX_SHAPES: [u8; 6] = *b"|-LJ7F";

/// Light, heavy, double and rounded lines, in the order of [`BOX_SHAPES`].
const BOX_CHARACTERS: [&str; 6] = ["│┃║", "─━═", "└┗╚╰", "┘┛╝╯", "┐┓╗╮", "┌┏╔╭"];

/// Box-drawing characters get cells of their own, so that `└` is not the letter `L` in a donut.
const FIRST_BOX_CELL: u8 = 0x80;
const FOREIGN_CELL: u8 = 0xFF;

/// The pipe that `cell` stands for, if it came from a box-drawing character.
pub const fn box_shape(cell: u8) -> Option<u8> {
    let index = cell.wrapping_sub(FIRST_BOX_CELL) as usize;
    if index < BOX_SHAPES.len() { Some(BOX_SHAPES[index]) } else { None }
}

/// The characters after any byte order mark. Bytes that are not UTF-8 are read as Latin-1.
pub fn characters(bytes: &[u8]) -> Box<dyn Iterator<Item = char> + '_> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (units, odd_byte) = bytes[2..].as_chunks();
        let decoded = char::decode_utf16(units.iter().copied().map(unit));
        let cut_in_half = odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER);
        Box::new(decoded.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).chain(cut_in_half))
    };
    match bytes {
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        _ => Box::new(without_bom(bytes).utf8_chunks().flat_map(|chunk| {
            chunk.valid().chars().chain(chunk.invalid().iter().copied().map(char::from))
        })),
    }
}

/// One byte for each character, so that an index within a line is a column of the file as saved.
pub fn cells(bytes: &[u8]) -> Cow<'_, [u8]> {
    match without_bom(bytes) {
        ascii if ascii.is_ascii() => Cow::Borrowed(ascii),
        _ => characters(bytes).map(cell).collect(),
    }
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes)
}

fn cell(character: char) -> u8 {
    match character {
        '\0'..='\x7F' => character as u8,
        '\u{A0}' | '\u{2007}' | '\u{202F}' => b' ',
        _ => (BOX_CHARACTERS.iter().position(|forms| forms.contains(character)))
            .map_or(FOREIGN_CELL, |shape| FIRST_BOX_CELL + shape as u8),
    }
}
