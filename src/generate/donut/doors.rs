//! The labels and doors of a donut that is [built](super::built) to order.

use super::drawing::{self, Doorway, Ring};
use super::layout::RoomNeed;
use super::rooms::Room;
use super::route_plan::RoutePlan;
use crate::donut::{Label, OPEN};
use crate::facts::Trait;
use crate::generate::choice::Choice;
use crate::generate::random::Random;
use crate::grid::{Direction, Position, TextGrid};

/// All the labels of a maze.
pub struct Labels {
    pub rooms: Vec<RoomLabels>,
    /// The label of an outer door in a corner, which belongs to no room.
    pub corner: Option<Label>,
}

/// The labels on the two edges of one room.
#[derive(Clone, Default)]
pub struct RoomLabels {
    outer: Vec<Label>,
    inner: Vec<Label>,
}

impl RoomLabels {
    pub fn need(&self) -> RoomNeed {
        let has_start_or_end = self.outer.iter().chain(&self.inner).any(|label| !label.is_portal());
        RoomNeed { lanes: self.outer.len().max(self.inner.len()), has_start_or_end }
    }

    fn edge(&mut self, is_inner: bool) -> &mut Vec<Label> {
        if is_inner { &mut self.inner } else { &mut self.outer }
    }
}

/// Names the portals of `plan`. On its edge, `AA` comes first and `ZZ` last.
pub fn assign_labels(random: &mut Random, choice: &Choice, plan: &RoutePlan) -> Labels {
    let is_start_inner = choice.wants(Trait::InnerStartOrEnd);
    // To be in line, the two stand on one edge.
    let is_end_inner = is_start_inner && choice.wants_start_and_end_in_line();

    let mut unused = portal_labels(random, choice).into_iter();
    let mut rooms = vec![RoomLabels::default(); plan.rooms];
    rooms[plan.start_room].edge(is_start_inner).push(Label::START);
    for (portal, label) in plan.portals.iter().zip(&mut unused) {
        rooms[portal.upper].inner.push(label);
        rooms[portal.lower].outer.push(label);
    }
    rooms[plan.end_room].edge(is_end_inner).push(Label::END);

    let mut corner = None;
    if choice.wants(Trait::DoorInCorner) {
        // No corridor reaches a corner, so the other end of this portal gets a room to itself.
        corner = unused.next();
        rooms.push(RoomLabels { outer: Vec::new(), inner: Vec::from_iter(corner) });
    }
    Labels { rooms, corner }
}

/// Every portal's label in random order, except that those which the traits need come first.
fn portal_labels(random: &mut Random, choice: &Choice) -> Vec<Label> {
    let mut labels = drawing::portal_labels(random);
    let first_with = |is_doubled: bool| {
        let found = labels.iter().find(|&&label| (label == label.reversed()) == is_doubled);
        *found.expect("there are labels of both kinds")
    };
    let mut needed = Vec::new();
    if choice.wants(Trait::DoubledLetter) {
        needed.push(first_with(true));
    }
    if choice.wants(Trait::ReversedLabels) {
        let label = first_with(false);
        needed.extend([label, label.reversed()]);
    }
    labels.sort_by_key(|label| !needed.contains(label));
    labels
}

pub fn open_room(
    grid: &mut TextGrid,
    random: &mut Random,
    choice: &Choice,
    room: &Room,
    labels: &RoomLabels,
) {
    // The corridors grow from the hole, so an even thickness leaves one more wall on the outside.
    let outer_walls = if room.thickness.is_multiple_of(2) { 2 } else { 1 };
    let edges = [(&room.outer, &labels.outer, outer_walls), (&room.inner, &labels.inner, 1)];
    for (doorways, labels, walls) in edges {
        let chosen = choose_doorways(random, choice, doorways, labels.len());
        for (doorway, &label) in chosen.into_iter().zip(labels) {
            doorway.open(grid, label);
            // Without a corridor of its own, `ZZ` is reached over the door beside it.
            let stays_walled_in = label == Label::END && choice.wants(Trait::DoorOnTheWay);
            if !stays_walled_in {
                dig_behind(grid, doorway, walls);
            }
        }
    }
}

/// Places for `count` doors, out of the `doorways` at the ends of a room's lanes.
fn choose_doorways(
    random: &mut Random,
    choice: &Choice,
    doorways: &[Doorway],
    count: usize,
) -> Vec<Doorway> {
    if count > 0 && choice.wants_any(&[Trait::TouchingLabels, Trait::DoorOnTheWay]) {
        let first = doorways[random.within(0..=doorways.len() - count)];
        let side_by_side = std::iter::successors(Some(first), |doorway| Some(doorway.next_along()));
        return side_by_side.take(count).collect();
    }
    let mut chosen = doorways.to_vec();
    random.shuffle(&mut chosen);
    chosen.truncate(count);
    chosen
}

fn dig_behind(grid: &mut TextGrid, doorway: Doorway, tiles: usize) {
    let mut tile = doorway.tile;
    for _ in 0..tiles {
        tile = tile.step(doorway.side.reverse());
        grid[tile] = OPEN;
    }
}

pub fn open_corner(grid: &mut TextGrid, random: &mut Random, ring: &Ring, label: Label) {
    let outline = ring.outline();
    let side = random.pick(&[Direction::North, Direction::South]);
    let row = if side == Direction::North { outline.rows.start } else { outline.rows.end - 1 };
    let column = random.pick(&[outline.columns.start, outline.columns.end - 1]);
    Doorway { tile: Position { row, column }, side }.open(grid, label);
}
