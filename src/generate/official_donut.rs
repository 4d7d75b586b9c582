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
//! A route can turn round only in the hub. It must go down one cycle and up the other until the
//! levels match, and the cycles are chosen so that this takes about four turns of each.

use super::canvas::{Canvas, portal_labels};
use super::random::Random;
use crate::donut::{Label, OPEN};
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

pub fn draw(random: &mut Random, size: Option<usize>) -> Canvas {
    let columns = size.unwrap_or_else(|| random.within(105..=135)) | 1;
    let rows =
        size.unwrap_or_else(|| random.within(columns.max(113) - 8..=columns.min(127) + 8)) | 1;
    let thickness = (rows.min(columns) / 4 - 1) | 1;
    let hole = Rectangle {
        rows: 2 + thickness..rows - 2 - thickness,
        columns: 2 + thickness..columns - 2 - thickness,
    };
    let mut canvas = Canvas::ring(rows, columns, &hole);

    let mut rooms = cut_rooms(rows, columns, &hole);
    random.shuffle(&mut rooms);
    for room in &rooms {
        let (tile, side) = random.pick(&room.inner);
        canvas.carve_tree(random, tile.step(side.reverse()), 62, |at| room.area.contains(at));
    }
    // Turning round in the hub is made the short way, so that routes zigzag instead of plunging.
    for places in [&rooms[HUB].outer, &rooms[HUB].inner] {
        if let [.., (a, side), (b, _)] = places[..] {
            let between = Position { row: (a.row + b.row) / 2, column: (a.column + b.column) / 2 };
            canvas[between.step(side.reverse())] = OPEN;
        }
    }
    for room in &mut rooms[HUB + 1..] {
        random.shuffle(&mut room.outer);
        random.shuffle(&mut room.inner);
    }

    let mut open_door = |places: &mut Vec<(Position, Direction)>, label: Label| {
        places.pop().into_iter().for_each(|(tile, side)| canvas.door(tile, side, label));
    };
    let plan = Plan::choose(random, rooms.len());
    let mut labels = portal_labels(random).into_iter();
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
    /// Of some random plans, the first with the proportions of the real mazes.
    fn choose(random: &mut Random, rooms: usize) -> Self {
        let any_plan = || {
            let first_cycle = random.within(2..=rooms - 1);
            Self {
                first_cycle,
                start_room: random.within(1..=first_cycle - 1),
                end_room: random.within(first_cycle..=rooms - 1),
            }
        };
        let miss = |plan: &Self| {
            plan.route(rooms).map_or(usize::MAX, |(portals, depth)| {
                let flat = plan.flat_portals(rooms).abs_diff(rooms * 2 / 5);
                portals.abs_diff(rooms * 14 / 3) / 8 + depth.abs_diff(rooms - 1) + flat / 3
            })
        };
        std::iter::repeat_with(any_plan).take(1001).min_by_key(miss).expect("there are plans")
    }

    /// The portals on the route of part 1.
    fn flat_portals(&self, rooms: usize) -> usize {
        self.start_room.min(self.first_cycle - self.start_room)
            + (self.end_room + 1 - self.first_cycle).min(rooms - self.end_room)
    }

    /// The portals on the route of part 2, and its deepest level if it climbs whenever it can.
    fn route(&self, rooms: usize) -> Option<(usize, usize)> {
        let (arrival, departure) = (self.first_cycle - self.start_room, rooms - self.end_room);
        let zigzag = |[down, up]: [usize; 2]| {
            let (mut level, mut portals, mut depth) = (arrival, arrival + departure, arrival);
            for _ in 0..down + up {
                if level == departure {
                    return Some((portals, depth));
                }
                portals += if level >= up { up } else { down };
                level = if level >= up { level - up } else { level + down };
                depth = depth.max(level);
            }
            None
        };
        let [first, second] = [self.first_cycle, rooms - self.first_cycle + 1];
        [[first, second], [second, first]].into_iter().filter_map(zigzag).min()
    }
}
