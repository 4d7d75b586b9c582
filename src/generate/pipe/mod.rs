//! Pipe Mazes: the outline of a random region, in a field of junk.

mod drawing;
pub mod outline;
mod region;
mod start;

use std::ops::RangeInclusive;

use drawing::Drawing;
use region::{Growth, Region};
pub use start::StartChoice;

use super::choice::Choice;
use super::random::Random;
use super::settings::Settings;
use super::style::Style;
use crate::facts::Trait;
use crate::grid::{Position, TextGrid};

/// The shortest loop is a square of four tiles.
pub const SMALLEST_SIZE: usize = 2;

/// These three are as in real inputs.
const OFFICIAL_SIZE: usize = 140;
const OFFICIAL_LOOP_LENGTHS: RangeInclusive<usize> = 13_100..=14_200;
const OFFICIAL_GROUND_PERCENT: usize = 11;

/// With these, an official maze encloses a few hundred tiles, as a real input does.
const CORE_LOOP_PER_ROW: usize = 3;
const ARM_WINDING_PERCENT: usize = 93;
const ARM_FILLING_PERCENT: usize = 9;

/// A small maze takes one of each at random, so that the extremes are common.
const SMALL_WINDING_PERCENTS: [usize; 3] = [0, 60, 95];
const SMALL_FILLING_PERCENTS: [usize; 3] = [0, 30, 100];
const SMALL_GROUND_PERCENTS: [usize; 3] = [0, 10, 60];

/// A side of a small maze is at most one of these, so that tiny and thin mazes are common.
const SMALL_SIZE_LIMITS: [usize; 4] = [4, 12, 24, 70];

/// A small maze gets up to one try at a junk loop for this many tiles, the fewest that one takes.
const TILES_PER_JUNK_LOOP: usize = 4;

/// An official maze that must not be square is longer by up to this many rows or columns.
const MOST_OFF_SQUARE: usize = 20;

pub fn draw(random: &mut Random, settings: &Settings) -> TextGrid {
    let Settings { style, size, ref choice } = *settings;
    let mut drawing = match style {
        Style::Official => official(random, size, choice),
        Style::Fair | Style::Awkward => small(random, size),
    };
    let start = StartChoice::of(choice);
    if !start.is_empty() {
        drawing.move_start(random, &start);
    }
    if style == Style::Awkward || choice.wants(Trait::DecoyAtStart) {
        drawing.add_decoys(random);
    } else {
        drawing.remove_decoys();
    }
    drawing.finish()
}

fn official(random: &mut Random, size: Option<usize>, choice: &Choice) -> Drawing {
    let may_be_oblong = size.is_none();
    let size = size.unwrap_or(OFFICIAL_SIZE);
    let mut rows = size;
    let mut columns = size;
    if may_be_oblong && choice.wants(Trait::TallerThanWide) {
        rows += random.within(1..=MOST_OFF_SQUARE);
    } else if may_be_oblong && choice.wants(Trait::WiderThanTall) {
        columns += random.within(1..=MOST_OFF_SQUARE);
    }
    // The loop covers the same share of the grid at every size.
    let official_length = random.within(OFFICIAL_LOOP_LENGTHS) as u64;
    let loop_length = official_length * (rows * columns) as u64 / OFFICIAL_SIZE.pow(2) as u64;

    // A solid core holds the enclosed tiles, and thin winding arms make the loop long.
    let mut core =
        Growth { loop_length: size * CORE_LOOP_PER_ROW, winding_percent: 0, filling_percent: 100 };
    let mut arms = Growth {
        loop_length: loop_length as usize,
        winding_percent: ARM_WINDING_PERCENT,
        filling_percent: ARM_FILLING_PERCENT,
    };
    if choice.wants(Trait::NothingEnclosed) {
        core.filling_percent = 0;
        arms.filling_percent = 0;
    }
    let mut region = Region::new(rows, columns, Position { row: rows / 2, column: columns / 2 });
    region.grow(random, &core);
    region.grow(random, &arms);
    Drawing::new(random, rows, columns, region, OFFICIAL_GROUND_PERCENT)
}

/// A loop of any length and shape, among junk and junk loops.
fn small(random: &mut Random, size: Option<usize>) -> Drawing {
    let rows = size.unwrap_or_else(|| small_size(random));
    let columns = size.unwrap_or_else(|| small_size(random));
    let first_cell =
        Position { row: random.within(1..=rows - 1), column: random.within(1..=columns - 1) };
    let mut region = Region::new(rows, columns, first_cell);
    let growth = Growth {
        loop_length: random.within(region.loop_length..=rows * columns),
        winding_percent: random.pick(&SMALL_WINDING_PERCENTS),
        filling_percent: random.pick(&SMALL_FILLING_PERCENTS),
    };
    region.grow(random, &growth);

    let ground_percent = random.pick(&SMALL_GROUND_PERCENTS);
    let mut drawing = Drawing::new(random, rows, columns, region, ground_percent);
    let junk_loops = random.within(0..=rows * columns / TILES_PER_JUNK_LOOP);
    for _ in 0..junk_loops {
        drawing.add_junk_loop(random);
    }
    drawing
}

fn small_size(random: &mut Random) -> usize {
    let limit = random.pick(&SMALL_SIZE_LIMITS);
    random.within(SMALLEST_SIZE..=limit)
}
