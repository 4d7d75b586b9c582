//! Donut Mazes built like the real ones.
//!
//! The ring is cut into [rooms](super::rooms), each a tree of corridors from the outer edge to the
//! hole. A [plan](super::official_plan) says which rooms the portals join.

use std::ops::{Range, RangeInclusive};

use super::drawing::{
    self, Doorway, Ring, WIDTH_PER_THICKNESS, round_down_to_odd, round_up_to_odd,
};
use super::official_plan::Plan;
use super::rooms::{Room, Side};
use crate::donut::{Label, MARGIN, OPEN};
use crate::generate::random::Random;
use crate::grid::{Direction, Position, Rectangle, TextGrid};

/// The smallest maze with two rooms on each side.
pub const SMALLEST_SIZE: usize = 25;

/// These four are as in real inputs.
pub const SIZES: RangeInclusive<usize> = 105..=135;
const MOST_ROWS_OFF_SQUARE: usize = 8;
pub const PORTALS: usize = 27;
pub const WINDING_PERCENT: usize = 62;

/// Every room has one inner door, but the hub has two.
const ROOMS: usize = PORTALS - 1;
const HUB: usize = 0;

/// Any room may become the hub, or get `AA` or `ZZ` beside its portal.
const FEWEST_LANES: usize = 2;

pub fn draw(random: &mut Random, size: Option<usize>) -> TextGrid {
    let ring = choose_ring(random, size);
    let mut grid = ring.draw_solid();
    let mut rooms = cut_rooms(&ring);
    random.shuffle(&mut rooms);
    for room in &rooms {
        let root = random.pick(&room.inner).behind();
        drawing::carve_tree(&mut grid, random, root, WINDING_PERCENT, |at| room.area.contains(at));
    }

    // Turning round in the hub is made the short way, so that routes zigzag instead of plunging.
    join_last_two(&mut grid, &rooms[HUB].outer);
    join_last_two(&mut grid, &rooms[HUB].inner);
    for room in &mut rooms[HUB + 1..] {
        random.shuffle(&mut room.outer);
        random.shuffle(&mut room.inner);
    }
    add_doors(&mut grid, random, &mut rooms);
    grid
}

/// Every length is odd, so that corridors and walls alternate from edge to edge.
fn choose_ring(random: &mut Random, size: Option<usize>) -> Ring {
    let columns = round_up_to_odd(size.unwrap_or_else(|| random.within(SIZES)));
    let fewest_rows = columns.saturating_sub(MOST_ROWS_OFF_SQUARE).max(*SIZES.start());
    let most_rows = (columns + MOST_ROWS_OFF_SQUARE).min(*SIZES.end());
    let rows = round_up_to_odd(size.unwrap_or_else(|| random.within(fewest_rows..=most_rows)));

    let thickness = round_down_to_odd(rows.min(columns) / WIDTH_PER_THICKNESS);
    let inset = MARGIN + thickness;
    let hole = Rectangle { rows: inset..rows - inset, columns: inset..columns - inset };
    Ring { rows, columns, hole }
}

/// Cuts each side into rooms of about equal width. A small ring gets fewer than [`ROOMS`].
fn cut_rooms(ring: &Ring) -> Vec<Room> {
    let mut rooms = Vec::new();
    for outward in Direction::ALL {
        let side = Side::new(ring, outward);
        let share = if outward.is_vertical() { ROOMS.div_ceil(4) } else { ROOMS / 4 };
        let count = share.min(side.lanes() / FEWEST_LANES);
        for index in 0..count {
            let lanes = index * side.lanes() / count..(index + 1) * side.lanes() / count;
            rooms.push(side.room(lanes));
        }
    }
    rooms
}

/// Opens the wall between the tiles behind the last two doorways, which are the first to be used.
fn join_last_two(grid: &mut TextGrid, doorways: &[Doorway]) {
    if let [.., first, second] = doorways {
        let row = first.behind().row.midpoint(second.behind().row);
        let column = first.behind().column.midpoint(second.behind().column);
        grid[Position { row, column }] = OPEN;
    }
}

fn add_doors(grid: &mut TextGrid, random: &mut Random, rooms: &mut [Room]) {
    let plan = Plan::choose(random, rooms.len());
    let mut labels = drawing::portal_labels(random).into_iter();
    let cycles: [Range<usize>; 2] = [1..plan.second_cycle, plan.second_cycle..rooms.len()];
    for cycle in cycles {
        let mut upper = HUB;
        for (lower, label) in cycle.chain([HUB]).zip(&mut labels) {
            open_last(grid, &mut rooms[upper].inner, label);
            open_last(grid, &mut rooms[lower].outer, label);
            upper = lower;
        }
    }
    open_last(grid, &mut rooms[plan.start_room].outer, Label::START);
    open_last(grid, &mut rooms[plan.end_room].outer, Label::END);
}

fn open_last(grid: &mut TextGrid, doorways: &mut Vec<Doorway>, label: Label) {
    doorways.pop().expect("no room has more doors on an edge than lanes").open(grid, label);
}
