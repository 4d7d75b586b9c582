//! Donut Mazes built like the real ones.
//!
//! The ring is cut into rooms, each a tree of corridors from the outer edge to the hole. The
//! portals string the rooms into two cycles that meet in a hub, and each room leads one level down.
//!
//! ```text
//!   ┌─► room ─► AA ─► room ─┐   ┌─► room ─► room ─► ZZ ─► room ─┐
//!   └───────────────────── hub ◄┴───────────────────────────────┘
//! ```
//!
//! A route goes down from `AA` and comes up to `ZZ`, so it can turn round only in the hub, on a
//! level that is reached from both. The cycles are chosen to put the first such level near 25.

use super::canvas::{Canvas, portal_labels};
use super::dice::Dice;
use crate::donut::Label;
use crate::grid::{Direction, Position, Rectangle};

pub const SMALLEST: usize = 25;

/// With the hub's second pair of doors, this makes 27 portals.
const ROOMS: usize = 26;
const HUB: usize = 0;

/// A slice of the ring, and the places for doors on its outer and inner edge.
struct Room {
    area: Rectangle,
    outer: Vec<(Position, Direction)>,
    inner: Vec<(Position, Direction)>,
}

pub fn draw(dice: &mut Dice, size: Option<usize>) -> Canvas {
    let columns = size.unwrap_or_else(|| dice.within(105..=135)) | 1;
    let rows = size.unwrap_or_else(|| dice.within(columns.max(113) - 8..=columns.min(127) + 8)) | 1;
    let thickness = (rows.min(columns) / 4 - 1) | 1;
    let hole = Rectangle {
        rows: 2 + thickness..rows - 2 - thickness,
        columns: 2 + thickness..columns - 2 - thickness,
    };
    let mut canvas = Canvas::ring(rows, columns, &hole);

    let mut rooms = cut_rooms(rows, columns, &hole);
    dice.shuffle(&mut rooms);
    for room in &mut rooms {
        dice.shuffle(&mut room.outer);
        dice.shuffle(&mut room.inner);
        let (tile, side) = room.inner[0];
        canvas.carve_tree(dice, tile.step(side.reverse()), 45, |at| room.area.contains(at));
    }

    let mut open_door = |places: &mut Vec<(Position, Direction)>, label: Label| {
        places.pop().into_iter().for_each(|(tile, side)| canvas.door(tile, side, label));
    };
    let plan = Plan::choose(dice, rooms.len());
    let mut labels = portal_labels(dice).into_iter();
    for cycle in [1..plan.first_cycle, plan.first_cycle..rooms.len()] {
        let from = std::iter::once(HUB).chain(cycle.clone());
        for ((from, to), label) in from.zip(cycle.chain([HUB])).zip(&mut labels) {
            open_door(&mut rooms[from].inner, label);
            open_door(&mut rooms[to].outer, label);
        }
    }
    open_door(&mut rooms[plan.start_room].outer, Label::START);
    open_door(&mut rooms[plan.end_room].outer, Label::END);
    canvas
}

/// Cuts the part of each side that faces the hole into slices; the corners join their neighbours.
fn cut_rooms(rows: usize, columns: usize, hole: &Rectangle) -> Vec<Room> {
    let mut rooms = Vec::new();
    for (side, most) in
        Direction::ALL.into_iter().zip([ROOMS / 4 + 1, ROOMS / 4 + 1, ROOMS / 4, ROOMS / 4])
    {
        let is_level = matches!(side, Direction::North | Direction::South);
        let (along, across, length, breadth) = if is_level {
            (&hole.columns, &hole.rows, columns, rows)
        } else {
            (&hole.rows, &hole.columns, rows, columns)
        };
        let is_first = matches!(side, Direction::North | Direction::West);
        let (outer, inner) =
            if is_first { (2, across.start - 1) } else { (breadth - 3, across.end) };
        let depth = outer.min(inner) + 1..outer.max(inner);
        let at = |along: usize, across: usize| {
            if is_level {
                Position { row: across, column: along }
            } else {
                Position { row: along, column: across }
            }
        };
        let area = |along: std::ops::Range<usize>| {
            let (first, end) = (at(along.start, depth.start), at(along.end, depth.end));
            Rectangle { rows: first.row..end.row, columns: first.column..end.column }
        };

        // Corridors lie on odd lines. The first and last would put labels in the hole's corners.
        let lines: Vec<usize> = (along.start + 2..along.end - 2).step_by(2).collect();
        let count = most.min(lines.len() / 2);
        for slice in 0..count {
            let lines = &lines[slice * lines.len() / count..(slice + 1) * lines.len() / count];
            let (low, high) = if is_level { (3, length - 3) } else { (along.start, along.end) };
            let start = if slice == 0 { low } else { lines[0] };
            let end = if slice + 1 == count { high } else { lines[lines.len() - 1] + 1 };
            let places = |across: usize, side: Direction| {
                lines.iter().map(|&line| (at(line, across), side)).collect()
            };
            rooms.push(Room {
                area: area(start..end),
                outer: places(outer, side),
                inner: places(inner, side.reverse()),
            });
        }
    }
    rooms
}

/// Rooms `1..first_cycle` make one cycle with the hub, and the rest the other.
struct Plan {
    first_cycle: usize,
    start_room: usize,
    end_room: usize,
}

impl Plan {
    /// Of some random plans, the first whose depth is nearest to the number of rooms less one.
    fn choose(dice: &mut Dice, rooms: usize) -> Self {
        let mut random = || {
            let first_cycle = dice.within(2..=rooms - 1);
            Self {
                first_cycle,
                start_room: dice.within(1..=first_cycle - 1),
                end_room: dice.within(first_cycle..=rooms - 1),
            }
        };
        let miss =
            |plan: &Self| plan.depth(rooms).map_or(usize::MAX, |depth| depth.abs_diff(rooms - 1));
        (0..300).fold(random(), |best, _| std::cmp::min_by_key(best, random(), miss))
    }

    /// The first level on which the hub is reached both from `AA` and from `ZZ`.
    fn depth(&self, rooms: usize) -> Option<usize> {
        let levels_from = |first: usize| {
            let cycles = [self.first_cycle, rooms - self.first_cycle + 1];
            (0..128).fold(1_u128 << first, |levels, _| {
                levels | levels << cycles[0] | levels << cycles[1]
            })
        };
        let shared =
            levels_from(self.first_cycle - self.start_room) & levels_from(rooms - self.end_room);
        (shared != 0).then(|| shared.trailing_zeros() as usize)
    }
}
