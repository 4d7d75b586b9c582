//! Part 2 exactly, at any depth, in a time that does not depend on the depth.
//!
//! Routes nest like brackets: each step down is undone by a step up, and what lies between is a
//! *balanced* route, one that begins and ends on one level and never rises above it.
//!
//! ```text
//! level n       s ──── i                   j ──── t     a balanced route is made of walks, and
//!                       ╲                 ╱             of dives such as this one from i to j:
//! level n + 1            i' ─ balanced ─ j'             two portals around another such route
//! ```
//!
//! A balanced route is as long on one level as on any other. So there are only as many as pairs of
//! doors, and Dijkstra's algorithm settles them, shortest first, as in Knuth's generalisation of it
//! to grammars. If it runs out before the one from `AA` to `ZZ`, there is no route.

use super::balanced_routes::{BalancedRoutes, LastPart};
use super::{DoorDistances, Maze, Rules};
use crate::donut::doors::Doors;

#[derive(Default)]
pub struct Brackets {
    routes: BalancedRoutes,
    /// For each inner door, the settled routes that end there: their first door and length.
    arrivals: Vec<Vec<(usize, u64)>>,
    /// For each inner door, the settled dives that begin there: their last door and length.
    dives: Vec<Vec<(usize, u64)>>,
}

impl Brackets {
    pub fn shortest(
        &mut self,
        maze: Maze<'_>,
        distances: &mut DoorDistances,
        rules: Rules,
    ) -> Option<u64> {
        self.search(maze, distances, None, rules)
    }

    /// Part 2 where level 0 is the maze `outermost`, and every other level is `deeper`.
    pub fn shortest_on(&mut self, outermost: Maze<'_>, deeper: Maze<'_>) -> Option<u64> {
        let level_0 = Some((outermost, &mut DoorDistances::default()));
        self.search(deeper, &mut DoorDistances::default(), level_0, Rules::RECURSIVE)
    }

    /// `level_0` is given if that level differs from `maze`.
    fn search(
        &mut self,
        maze: Maze<'_>,
        distances: &mut DoorDistances,
        mut level_0: Option<(Maze<'_>, &mut DoorDistances)>,
        rules: Rules,
    ) -> Option<u64> {
        let (Self { routes, arrivals, dives }, doors) = (self, maze.doors);
        routes.reset(doors.all.len());
        for lists in [&mut *arrivals, &mut *dives] {
            lists.resize_with(lists.len().max(doors.all.len()), Vec::new);
            lists.iter_mut().for_each(Vec::clear);
        }
        routes.offer(doors.start, doors.start, 0, LastPart::None);

        while let Some((from, to, length)) = routes.settle() {
            if (from, to) == (doors.start, doors.end) {
                return Some(length);
            }
            // Two walks in a row are never shorter than one.
            if !matches!(routes.last_part(from, to), Some(LastPart::Walk(_))) {
                let walks = match &mut level_0 {
                    Some((maze, distances)) if from == doors.start => distances.from(*maze, to),
                    _ => distances.from(maze, to),
                };
                for walk in walks {
                    routes.offer(from, walk.to, length + walk.steps, LastPart::Walk(to as u16));
                }
            }
            let door = &doors.all[to];
            if !door.label.is_portal() {
                continue;
            }
            if rules == Rules::Flat {
                routes.offer(from, door.twin, length + 1, LastPart::Portal);
            } else if door.is_inner {
                // Routes from the door below matter from now on, and no settled route needed them.
                routes.offer(door.twin, door.twin, 0, LastPart::None);
                arrivals[to].push((from, length));
                for &(surfaces_at, dive) in &dives[to] {
                    routes.offer(from, surfaces_at, length + dive, LastPart::Dive(to as u16));
                }
            } else if from != doors.start {
                let (dives_at, dive) = (doors.all[from].twin, length + 2);
                dives[dives_at].push((door.twin, dive));
                for &(origin, before) in &arrivals[dives_at] {
                    routes.offer(origin, door.twin, before + dive, LastPart::Dive(dives_at as u16));
                }
            }
        }
        None
    }

    /// The doors that the route leaves by, after [`Self::shortest`] has found one.
    pub fn portals_taken(&self, doors: &Doors) -> Vec<usize> {
        let twin = |door: usize| doors.all[door].twin;
        // Backwards from ZZ. Each dive sets the route around it aside, to go on with it later.
        let (mut taken, mut set_aside) = (Vec::new(), Vec::new());
        let (mut from, mut to) = (doors.start, doors.end);
        while let Some(last_part) = self.routes.last_part(from, to) {
            match last_part {
                LastPart::Walk(door) => {
                    to = door.into();
                    continue;
                }
                LastPart::Portal => to = twin(to),
                LastPart::Dive(door) => {
                    set_aside.push((from, door.into()));
                    (from, to) = (twin(door.into()), twin(to));
                }
                LastPart::None => match set_aside.pop() {
                    Some(around) => (from, to) = around,
                    None => break,
                },
            }
            taken.push(to);
        }
        taken.reverse();
        taken
    }

    /// After [`Self::shortest`] found no route: the doors that can be reached, on any level.
    pub fn reached_doors(&self, doors: &Doors) -> Vec<usize> {
        let all = 0..doors.all.len();
        let is_reached =
            |&to: &usize| all.clone().any(|from| self.routes.last_part(from, to).is_some());
        all.clone().filter(is_reached).collect()
    }
}
