//! Which rooms the portals of an official donut join.
//!
//! The portals string the rooms into two cycles that meet in a hub, and each leads one level down.
//!
//! ```text
//!   ┌─► room ─► AA ─► room ─┐   ┌─► room ─► room ─► ZZ ─► room ─┐
//!   └───────────────────── hub ◄┴───────────────────────────────┘
//! ```
//!
//! A route can turn round only in the hub. It must go down one cycle and up the other until the
//! levels match, and the cycles are chosen so that this takes about four turns of each.

use crate::generate::random::Random;

/// Enough random plans that one of them is close to the real mazes.
const PLANS_TRIED: usize = 1001;

/// A plan that is off by this many portals, in part 1 or in part 2, is as bad as one that is off by
/// one level.
const FLAT_PORTALS_PER_LEVEL: usize = 3;
const RECURSIVE_PORTALS_PER_LEVEL: usize = 8;

/// Room 0 is the hub. Rooms `1..second_cycle` make one cycle with it, and the rest the other.
pub struct Plan {
    rooms: usize,
    pub second_cycle: usize,
    pub start_room: usize,
    pub end_room: usize,
}

/// A route of part 2. One with fewer portals sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    portals: usize,
    depth: usize,
}

impl Plan {
    /// Of some random plans, the one whose routes are most like those of real mazes.
    pub fn choose(random: &mut Random, rooms: usize) -> Self {
        let plans = (0..PLANS_TRIED).map(|_| Self::random(random, rooms));
        plans.min_by_key(Self::distance_from_real).expect("some plans are tried")
    }

    fn random(random: &mut Random, rooms: usize) -> Self {
        let second_cycle = random.within(2..=rooms - 1);
        let start_room = random.within(1..=second_cycle - 1);
        let end_room = random.within(second_cycle..=rooms - 1);
        Self { rooms, second_cycle, start_room, end_room }
    }

    fn distance_from_real(&self) -> usize {
        let Some(route) = self.recursive_route() else { return usize::MAX };
        // Real mazes have these proportions.
        let real_flat_portals = self.rooms * 2 / 5;
        let real_recursive_portals = self.rooms * 14 / 3;
        let real_depth = self.rooms - 1;

        self.flat_portals().abs_diff(real_flat_portals) / FLAT_PORTALS_PER_LEVEL
            + route.portals.abs_diff(real_recursive_portals) / RECURSIVE_PORTALS_PER_LEVEL
            + route.depth.abs_diff(real_depth)
    }

    /// The portals on the route of part 1, which takes the shorter way round each cycle.
    fn flat_portals(&self) -> usize {
        let start_to_hub = self.start_room.min(self.second_cycle - self.start_room);
        let hub_to_end = (self.end_room + 1 - self.second_cycle).min(self.rooms - self.end_room);
        start_to_hub + hub_to_end
    }

    fn recursive_route(&self) -> Option<Route> {
        let first_length = self.second_cycle;
        let second_length = self.rooms - self.second_cycle + 1;
        let down_the_first = self.zigzag(first_length, second_length);
        let down_the_second = self.zigzag(second_length, first_length);
        [down_the_first, down_the_second].into_iter().flatten().min()
    }

    /// The route that goes down a cycle of `down` portals, and up one of `up` whenever it can.
    fn zigzag(&self, down: usize, up: usize) -> Option<Route> {
        // The route first reaches the hub on one of these levels, and must leave it on the other.
        let arrival = self.second_cycle - self.start_room;
        let departure = self.rooms - self.end_room;

        let mut route = Route { portals: arrival + departure, depth: arrival };
        let mut level = arrival;
        // After this many turns, the levels repeat.
        for _ in 0..down + up {
            if level == departure {
                return Some(route);
            }
            if level >= up {
                level -= up;
                route.portals += up;
            } else {
                level += down;
                route.portals += down;
            }
            route.depth = route.depth.max(level);
        }
        None
    }
}
