//! Part 2 exactly, at any depth, in a time that does not depend on the depth.
//!
//! The best route can go quadratically deep in the number of portals, and without a route a search
//! by levels never ends. But routes nest like brackets: each step down is undone by a step up, and
//! what lies between is a trip that begins and ends on one level and never rises above it.
//!
//! ```text
//! level n       s ──── i               j ──── t       a trip from s to t is made of walks
//!                       ╲             ╱               and of dives, such as this one from i to j;
//! level n + 1            i' ── trip ─ j'              a dive is two portals around another trip
//! ```
//!
//! A trip is as long on one level as on any other. So there are only as many trips as pairs of
//! doors, and Dijkstra's algorithm settles them, shortest first. If it runs out before the trip
//! from `AA` to `ZZ`, that proves that there is no route.

use super::doors::Doors;
use super::search::Rules;
use super::trips::{LastPart, Trips};
use super::walks::Walks;

#[derive(Default)]
pub struct Brackets {
    trips: Trips,
    /// For each inner door, the settled trips that end there: their first door and length.
    arrivals: Vec<Vec<(usize, u64)>>,
    /// For each inner door, the settled dives that begin there: their last door and length.
    dives: Vec<Vec<(usize, u64)>>,
}

/// A piece of a route, between two doors.
#[derive(Clone, Copy)]
pub enum Leg {
    Walk { from: usize, to: usize },
    Portal { from: usize },
}

impl Brackets {
    pub fn shortest(&mut self, doors: &Doors, walks: &Walks, rules: Rules) -> Option<u64> {
        let Self { trips, arrivals, dives } = self;
        trips.reset(doors.all.len());
        for lists in [&mut *arrivals, &mut *dives] {
            lists.resize_with(lists.len().max(doors.all.len()), Vec::new);
            lists.iter_mut().for_each(Vec::clear);
        }
        trips.offer(doors.start, doors.start, 0, LastPart::None);

        while let Some((from, to, length)) = trips.settle() {
            if (from, to) == (doors.start, doors.end) {
                return Some(length);
            }
            // Two walks in a row are never shorter than one.
            if !matches!(trips.last_part(from, to), Some(LastPart::Walk(_))) {
                for walk in walks.from(to) {
                    trips.offer(from, walk.to, length + walk.steps, LastPart::Walk(to as u16));
                }
            }
            let door = &doors.all[to];
            if !door.label.is_portal() {
                continue;
            }
            if rules == Rules::Flat {
                trips.offer(from, door.twin, length + 1, LastPart::Portal);
            } else if door.is_inner {
                // Trips from the door below matter from now on, and no settled trip needed them.
                trips.offer(door.twin, door.twin, 0, LastPart::None);
                arrivals[to].push((from, length));
                for &(surfaces_at, dive) in &dives[to] {
                    trips.offer(from, surfaces_at, length + dive, LastPart::Dive(to as u16));
                }
            } else if from != doors.start {
                let (dives_at, dive) = (doors.all[from].twin, length + 2);
                dives[dives_at].push((door.twin, dive));
                for &(origin, before) in &arrivals[dives_at] {
                    trips.offer(origin, door.twin, before + dive, LastPart::Dive(dives_at as u16));
                }
            }
        }
        None
    }

    /// The route that [`Self::shortest`] found, if it found one.
    pub fn legs(&self, doors: &Doors) -> Option<Vec<Leg>> {
        let twin = |door: usize| doors.all[door].twin;
        // Backwards from ZZ. Each dive sets the trip around it aside, to go on with it later.
        let (mut legs, mut set_aside) = (Vec::new(), Vec::new());
        let (mut from, mut to) = (doors.start, doors.end);
        loop {
            match self.trips.last_part(from, to)? {
                LastPart::Walk(door) => {
                    legs.push(Leg::Walk { from: door.into(), to });
                    to = door.into();
                }
                LastPart::Portal => {
                    to = twin(to);
                    legs.push(Leg::Portal { from: to });
                }
                LastPart::Dive(door) => {
                    set_aside.push((from, door.into()));
                    (from, to) = (twin(door.into()), twin(to));
                    legs.push(Leg::Portal { from: to });
                }
                LastPart::None => {
                    let Some(trip) = set_aside.pop() else { break };
                    (from, to) = trip;
                    legs.push(Leg::Portal { from: to });
                }
            }
        }
        legs.reverse();
        Some(legs)
    }

    /// After [`Self::shortest`] found no route: the doors that can be reached, on any level.
    pub fn reached_doors(&self, doors: &Doors) -> impl Iterator<Item = usize> {
        let all = 0..doors.all.len();
        all.clone()
            .filter(move |&to| all.clone().any(|from| self.trips.last_part(from, to).is_some()))
    }
}
