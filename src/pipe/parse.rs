//! From the bytes of a clean Pipe Maze to its links.
//!
//! The XOR of its two nibbles differs for every tile character, so one 16-entry shuffle looks up
//! the arms of 64 tiles, and a second the characters that they must be for that to count.
//!
//! ```text
//! character   |    -    L    J    7    F    .    S
//! byte        7C   2D   4C   4A   37   46   2E   53
//! slot        B    F    8    E    4    2    C    6
//! ```

use super::links::Links;
use super::tile::{START, TILES, arms};
use crate::grid::Direction::{East, North, South, West};
use crate::grid::{Grid, Position, Shape, Tile, store_word};
use crate::simd::{
    Simd, SimdBase, SimdMask, first_bits, load_bits, load_text, simd, store_bits, u8x16, u8x64,
};
use crate::text::EvenRows;

/// The character and the arms in each slot. `S` is left out so that it stands out like a foreign
/// byte. No byte equals the 1 in an empty slot, except in slot 1, which gets a 0.
const SLOTS: ([u8; 16], [u8; 16]) = {
    let (mut characters, mut arms) = ([1; 16], [0; 16]);
    characters[1] = 0;
    let mut index = 0;
    while index < TILES.len() {
        let (character, its_arms) = TILES[index];
        let slot = ((character ^ character >> 4) & 15) as usize;
        arms[slot] = its_arms;
        if character != START {
            characters[slot] = character;
        }
        index += 1;
    }
    (characters, arms)
};

/// Fills `links` and returns the tile of `S`. `None` unless `text` is a clean grid with one `S`.
#[simd]
pub fn parse<S: Simd>(
    simd: S,
    text: &[u8],
    links: &mut Links,
    [north_arms, west_arms]: &mut [Grid; 2],
) -> Option<Tile> {
    // Turns a donut down before any grid is cleared for it.
    arms(*text.first()?)?;
    let EvenRows { rows, width, period } = EvenRows::measure(text)?;
    let shape = Shape::new(rows, width)?;
    for grid in [&mut *north_arms, &mut links.south, &mut *west_arms, &mut links.east] {
        grid.reset(shape);
    }
    let size = shape.bytes_with_margins();
    let mut planes = [
        (North, &mut north_arms.bytes_mut()[..size]),
        (South, &mut links.south.bytes_mut()[..size]),
        (West, &mut west_arms.bytes_mut()[..size]),
        (East, &mut links.east.bytes_mut()[..size]),
    ];
    let characters = u8x64::block_splat(u8x16::load_array(simd, SLOTS.0));
    let arms_by_slot = u8x64::block_splat(u8x16::load_array(simd, SLOTS.1));

    let mut start = None;
    for row in 0..rows {
        let mut column = 0;
        while column < width {
            let at = row * period + column;
            let bytes = load_text(simd, text, at);
            let in_row = first_bits(width - column);
            let slots = (bytes ^ bytes >> 4) & 15;
            let odd =
                !characters.swizzle_dyn_within_blocks(slots).simd_eq(bytes).to_bitmask() & in_row;
            if odd != 0 {
                let offset = odd.trailing_zeros() as usize;
                if start.is_some() || !odd.is_power_of_two() || text[at + offset] != START {
                    return None;
                }
                start = Some(shape.tile(Position { row, column: column + offset }));
            }
            let arms = arms_by_slot.swizzle_dyn_within_blocks(slots);
            let byte = shape.margin() + row * shape.pitch() + column / 8;
            for (direction, plane) in &mut planes {
                let has_arm = (arms & direction.bit()).simd_eq(direction.bit()).to_bitmask();
                store_word(plane, byte, has_arm & in_row);
            }
            column += 64;
        }
    }

    // An arm is a link only if the neighbour has the arm that answers it.
    for (arms, answers, direction) in
        [(&mut links.south, north_arms, South), (&mut links.east, west_arms, East)]
    {
        let answers = answers.view(simd);
        for (block, arms) in answers.blocks().zip(arms.blocks_mut()) {
            store_bits(load_bits(simd, arms) & answers.toward(direction, block), arms);
        }
    }
    start
}
