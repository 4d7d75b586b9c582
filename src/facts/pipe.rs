//! The traits of a Pipe Maze.

use super::{CleanText, Facts, Scratch, Trait};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Grid, Position, Tile};
use crate::links::Links;
use crate::pipe::{GROUND, PipeOverview, arms, character};
use crate::simd::{Bits, Simd, SimdBase, SimdInt, SimdMask};
use crate::simd::{first_bits, load_text, simd, store_bits, u8x64};
use crate::text::EvenRows;
use crate::{Error, memory};

/// Python's default limit on recursion, which a recursive walk along a longer loop exceeds.
const LONG_LOOP: usize = 1000;

/// Describes the maze that has just been solved in `text`.
#[simd]
pub fn of_pipe<S: Simd>(
    simd: S,
    text: &[u8],
    rows: EvenRows,
    maze: &PipeOverview<'_>,
    scratch: &mut Scratch,
) -> Result<Facts, Error> {
    let links = maze.links;
    memory::ensure_room(links.shape().bytes_with_margins())?;
    scratch.grid.reshape(links.shape());

    let start = links.shape().position(maze.start);
    let is_on_top_row = start.row == 0;
    let is_on_bottom_row = start.row == rows.count - 1;
    let is_in_first_column = start.column == 0;
    let is_in_last_column = start.column == rows.width - 1;
    let is_on_border = is_on_top_row || is_on_bottom_row || is_in_first_column || is_in_last_column;

    let arms_of_start = links.around(maze.start);
    let shape_of_start = character(arms_of_start);
    let leads = |side: Direction| arms_of_start & side.bit() != 0;
    let is_decoy = |side: Direction| !leads(side) && points_at(text, rows, start, side);
    let length = links.east.view(simd).count() + links.south.view(simd).count();

    let traits = [
        (Trait::DecoyAtStart, Direction::ALL.into_iter().any(is_decoy)),
        (Trait::StartOnBorder, is_on_border),
        (Trait::StartOnTopRow, is_on_top_row),
        (Trait::StartOnBottomRow, is_on_bottom_row),
        (Trait::StartInFirstColumn, is_in_first_column),
        (Trait::StartInLastColumn, is_in_last_column),
        (Trait::StartIsVertical, shape_of_start == b'|'),
        (Trait::StartIsHorizontal, shape_of_start == b'-'),
        (Trait::StartIsL, shape_of_start == b'L'),
        (Trait::StartIsJ, shape_of_start == b'J'),
        (Trait::StartIs7, shape_of_start == b'7'),
        (Trait::StartIsF, shape_of_start == b'F'),
        (Trait::StartLeadsNorth, leads(North)),
        (Trait::StartLeadsSouth, leads(South)),
        (Trait::StartLeadsWest, leads(West)),
        (Trait::StartLeadsEast, leads(East)),
        (Trait::LoopOnBorder, touches_border(links, rows)),
        (Trait::JunkInside, has_junk_inside(simd, text, rows, maze.enclosed)),
        (Trait::JunkLoops, maze.has_junk_loops),
        (Trait::Squeeze, has_pockets(simd, maze, &mut scratch.grid)),
        (Trait::NothingEnclosed, maze.enclosed.view(simd).is_empty()),
        (Trait::EnclosedByBends, is_any_enclosed_by_bends(simd, maze, &mut scratch.grid)),
        (Trait::Clockwise, is_clockwise(links, maze.start)),
        (Trait::LongLoop, length > LONG_LOOP),
    ];
    Ok(Facts::new(&CleanText::of_pipe(text, rows), &traits))
}

/// Whether the neighbour of `tile` toward `side` has an arm that points back at it.
fn points_at(text: &[u8], rows: EvenRows, tile: Position, side: Direction) -> bool {
    let neighbour = tile.step(side);
    if neighbour.row >= rows.count || neighbour.column >= rows.width {
        return false;
    }
    let character = text[neighbour.row * rows.period + neighbour.column];
    arms(character).is_some_and(|arms| arms & side.reverse().bit() != 0)
}

/// A loop that reaches a border also has a link along it.
fn touches_border(links: &Links, rows: EvenRows) -> bool {
    let shape = links.shape();
    let runs_along_row = |row: usize| {
        let first = shape.tile(Position { row, column: 0 });
        links.east.bits()[first..first + rows.width].any()
    };
    let runs_along_column = |column: usize| {
        (0..rows.count).any(|row| links.south.get(shape.tile(Position { row, column })))
    };
    runs_along_row(0)
        || runs_along_row(rows.count - 1)
        || runs_along_column(0)
        || runs_along_column(rows.width - 1)
}

#[inline(always)]
fn has_junk_inside<S: Simd>(simd: S, text: &[u8], rows: EvenRows, enclosed: &Grid) -> bool {
    for row in 0..rows.count {
        for column in (0..rows.width).step_by(64) {
            let inside =
                enclosed.word_from(Position { row, column }) & first_bits(rows.width - column);
            let characters: u8x64<S> = load_text(simd, text, (row * rows.period + column) as u32);
            let ground = characters.simd_eq(GROUND).to_bitmask();
            if inside & !ground != 0 {
                return true;
            }
        }
    }
    false
}

/// Whether some outside tiles lie in a pocket, which is reached only between two pipes.
///
/// The pockets can be counted without a flood, by the
/// [Euler characteristic](https://en.wikipedia.org/wiki/Euler_characteristic). Call a tile covered
/// if it is on the loop or inside it. Read from the top left, a stretch of the outside begins at
/// each tile of the first kind below, and two stretches merge at each tile of the second.
///
/// ```text
/// begins   ? █      merges   █ .       █ covered
///          █ x               . x       . outside, as is x
/// ```
///
/// A pocket has one more beginning than merges. The open outside has one fewer, since it parts to
/// go round the loop and then meets itself again.
#[inline(always)]
fn has_pockets<S: Simd>(simd: S, maze: &PipeOverview<'_>, covered: &mut Grid) -> bool {
    let links = maze.links.view(simd);
    let enclosed = maze.enclosed.view(simd);
    for (block, covered) in enclosed.blocks().zip(covered.blocks_mut()) {
        let [north, south, west, east] = links.around(block);
        store_bits(north | south | west | east | enclosed.here(block), covered);
    }

    let covered = covered.view(simd);
    let mut beginnings = Bits::splat(simd, 0);
    let mut merges = Bits::splat(simd, 0);
    for block in covered.blocks() {
        let outside = !covered.here(block);
        let north = covered.toward(North, block);
        let west = covered.toward(West, block);
        beginnings += (outside & north & west).count_ones();
        merges += (outside & !north & !west & covered.north_west(block)).count_ones();
    }
    let pockets = beginnings.reduce_sum() + 1 - merges.reduce_sum();
    pockets > 0
}

/// Whether an enclosed tile has a bend of the loop on each of its four sides.
#[inline(always)]
fn is_any_enclosed_by_bends<S: Simd>(simd: S, maze: &PipeOverview<'_>, bends: &mut Grid) -> bool {
    // A bend has exactly one vertical link.
    let south = maze.links.south.view(simd);
    for (block, bends) in south.blocks().zip(bends.blocks_mut()) {
        store_bits(south.here(block) ^ south.toward(North, block), bends);
    }

    let bends = bends.view(simd);
    let enclosed = maze.enclosed.view(simd);
    let mut found = Bits::splat(simd, 0);
    for block in enclosed.blocks() {
        let [north, south, west, east] = bends.around(block);
        found |= enclosed.here(block) & north & south & west & east;
    }
    found.simd_ne(0).any_true()
}

/// Whether the inside is on the right of someone who leaves `start` by the first of its arms in the
/// order north, east, south.
fn is_clockwise(links: &Links, start: Tile) -> bool {
    let row_start = start - links.shape().position(start).column;
    // As in the scanline, the way along a row is inside after an odd number of southward links.
    let is_inside_after = |tile: Tile, row_start: Tile| {
        !links.south.bits()[row_start..=tile].count_ones().is_multiple_of(2)
    };
    let stride = links.shape().stride();
    let arms = links.around(start);
    if arms & North.bit() != 0 {
        is_inside_after(start - stride, row_start - stride)
    } else if arms & East.bit() != 0 {
        is_inside_after(start, row_start)
    } else {
        !is_inside_after(start, row_start)
    }
}
