//! Whether part 2 has a route at all, by a union-find over the doors.
//!
//! Group the doors that are joined on one level, starting from those that share a room. If two
//! inner doors lead down into one group, a route can go down by the one and come up by the other,
//! so their own groups are joined too.
//!
//! ```text
//! level n       a ─ i       j ─ b       i' and j' are joined,
//!                    ╲     ╱            so i and j are, and so a and b
//! level n + 1         i' ─ j'
//! ```
//!
//! Every route nests from such dives. So when no more groups join, `AA` and `ZZ` share one exactly
//! if there is a route. The problem is known as bidirected Dyck reachability.

use super::{DoorDistances, Maze};
use crate::donut::doors::MOST_DOORS;

const UNSEEN: u16 = u16::MAX;

/// For each door, another of its group. These lead to one that stands for the group.
struct Groups([u16; MOST_DOORS]);

impl Groups {
    /// Halves the way to the leader as it goes, which keeps later calls short.
    fn leader(&mut self, mut door: usize) -> usize {
        while usize::from(self.0[door]) != door {
            self.0[door] = self.0[usize::from(self.0[door])];
            door = self.0[door].into();
        }
        door
    }
}

pub fn has_route(maze: Maze<'_>, distances: &mut DoorDistances) -> bool {
    let (doors, mut groups) = (maze.doors, Groups([UNSEEN; MOST_DOORS]));
    for door in std::iter::once(doors.start).chain(0..doors.all.len()) {
        if groups.0[door] == UNSEEN {
            distances.from(maze, door).iter().for_each(|other| groups.0[other.to] = door as u16);
        }
    }
    loop {
        // For each group, the first inner door that leads down into it.
        let mut way_down = [None; MOST_DOORS];
        let mut any_joined = false;
        for (index, door) in doors.all.iter().enumerate() {
            if door.is_inner && door.label.is_portal() {
                let first = *way_down[groups.leader(door.twin)].get_or_insert(index as u16);
                let (a, b) = (groups.leader(first.into()), groups.leader(index));
                groups.0[a] = b as u16;
                any_joined |= a != b;
            }
        }
        if !any_joined {
            return groups.leader(doors.start) == groups.leader(doors.end);
        }
    }
}
