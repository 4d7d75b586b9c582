//! Pipe Mazes: the border of a random region, in a field of junk.

use super::canvas::Canvas;
use super::random::Random;
use super::region::Region;
use crate::grid::{Direction, Position};
use crate::pipe::{GROUND, START, arms, character};

const OFFICIAL_SIZE: usize = 140;
const PIPES: &[u8] = b"|-LJ7F";

pub fn official(random: &mut Random, size: Option<usize>) -> Canvas {
    let size = size.unwrap_or(OFFICIAL_SIZE);
    // The loop covers the same share of the grid at every size.
    let length = (random.within(13_100..=14_200) as u64 * (size * size) as u64
        / (OFFICIAL_SIZE * OFFICIAL_SIZE) as u64) as usize;
    let mut region = Region::new(size, size, Position { row: size / 2, column: size / 2 });
    // A solid core for the enclosed tiles, then thin winding arms.
    region.grow(random, size * 3, 0, 100);
    region.grow(random, length, 93, 9);
    let (canvas, start) = draw(random, &region, (size, size), 11);
    without_decoys(canvas, &region, start)
}

fn without_decoys(mut canvas: Canvas, region: &Region, start: Position) -> Canvas {
    for side in Direction::ALL.into_iter().filter(|side| region.arms(start) & side.bit() == 0) {
        if points_back(&canvas, start, side) {
            canvas[start.step(side)] = GROUND;
        }
    }
    canvas
}

/// A small loop among junk and junk loops, and where its `S` is.
fn small(random: &mut Random, size: Option<usize>) -> (Canvas, Region, Position) {
    let mut side = || {
        size.unwrap_or_else(|| {
            let most = random.pick(&[4, 12, 24, 70]);
            random.within(2..=most)
        })
    };
    let (rows, columns) = (side(), side());
    let seed =
        Position { row: random.within(1..=rows - 1), column: random.within(1..=columns - 1) };
    let mut region = Region::new(rows, columns, seed);
    let (length, winding, filling) =
        (random.within(4..=rows * columns), random.pick(&[0, 60, 95]), random.pick(&[0, 30, 100]));
    region.grow(random, length, winding, filling);
    let ground = random.pick(&[0, 10, 60]);
    let (mut canvas, start) = draw(random, &region, (rows, columns), ground);
    for _ in 0..random.below(rows * columns / 4 + 1) {
        add_junk_loop(random, &mut canvas, &region, (rows, columns));
    }
    (canvas, region, start)
}

pub fn fair(random: &mut Random, size: Option<usize>) -> Canvas {
    let (canvas, region, start) = small(random, size);
    without_decoys(canvas, &region, start)
}

pub fn awkward(random: &mut Random, size: Option<usize>) -> Canvas {
    let (mut canvas, region, start) = small(random, size);
    // Decoys: junk that points at S. At most one gets to run on, so they close no second loop.
    let mut may_run_on = true;
    for side in Direction::ALL.into_iter().filter(|side| region.arms(start) & side.bit() == 0) {
        let decoy = start.step(side);
        if canvas.get(decoy).is_none() || region.arms(decoy) != 0 {
            continue;
        }
        let onward =
            random.pick(&Direction::ALL.map(|way| if way == side.reverse() { side } else { way }));
        canvas[decoy] = character(side.reverse().bit() | onward.bit());
        if !std::mem::take(&mut may_run_on) && points_back(&canvas, decoy, onward) {
            canvas[decoy.step(onward)] = GROUND;
        }
    }
    canvas
}

/// The loop with `S` somewhere on it, and junk around it that is ground in `ground` percent.
fn draw(
    random: &mut Random,
    region: &Region,
    (rows, columns): (usize, usize),
    ground: usize,
) -> (Canvas, Position) {
    let characters: [u8; 16] = std::array::from_fn(|arms| character(arms as u8));
    let mut canvas = Canvas::new(rows, columns, GROUND);
    let (mut start, mut until_start) = (Position::default(), random.below(region.length));
    for tile in (0..rows).flat_map(|row| (0..columns).map(move |column| Position { row, column })) {
        let arms = region.arms(tile);
        if arms != 0 {
            canvas[tile] = characters[usize::from(arms)];
            start = if until_start == 0 { tile } else { start };
            until_start = until_start.wrapping_sub(1);
        } else if !random.percent(ground) {
            canvas[tile] = random.pick(PIPES);
        }
    }
    canvas[start] = START;
    (canvas, start)
}

/// Draws a rectangle of pipe at random, unless it would cross the loop. It may surround it.
fn add_junk_loop(
    random: &mut Random,
    canvas: &mut Canvas,
    region: &Region,
    (rows, columns): (usize, usize),
) {
    let (top, left, reach) =
        (random.below(rows - 1), random.below(columns - 1), random.pick(&[2, 4, 40]));
    let bottom = (top + random.within(1..=reach)).min(rows - 1);
    let right = (left + random.within(1..=reach)).min(columns - 1);
    let corners =
        [(top, left, b'F'), (top, right, b'7'), (bottom, left, b'L'), (bottom, right, b'J')];
    let across = (left + 1..right).flat_map(|column| [(top, column, b'-'), (bottom, column, b'-')]);
    let down = (top + 1..bottom).flat_map(|row| [(row, left, b'|'), (row, right, b'|')]);
    let tiles = corners
        .into_iter()
        .chain(across)
        .chain(down)
        .map(|(row, column, pipe)| (Position { row, column }, pipe));
    if tiles.clone().all(|(tile, _)| region.arms(tile) == 0) {
        tiles.for_each(|(tile, pipe)| canvas[tile] = pipe);
    }
}

/// Whether the neighbour of `tile` toward `side` has an arm that points at `tile`.
fn points_back(canvas: &Canvas, tile: Position, side: Direction) -> bool {
    canvas.get(tile.step(side)).and_then(arms).is_some_and(|arms| arms & side.reverse().bit() != 0)
}
