//! Whether part 2 has a route at all, which takes no distances and so no search.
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
//! if there is a route.

use super::doors::{Doors, MOST_DOORS};

pub struct Rooms {
    /// For each door, another of its group. These lead to one that stands for the group.
    pub leader: [u16; MOST_DOORS],
    /// The tiles of each room, once for each of its doors.
    pub tiles_times_doors: u64,
}

impl Rooms {
    pub fn have_recursive_route(&mut self, doors: &Doors) -> bool {
        loop {
            // For each group, the first inner door that leads down into it.
            let mut way_down = [None; MOST_DOORS];
            let mut any_joined = false;
            for (index, door) in doors.all.iter().enumerate() {
                if door.is_inner && door.label.is_portal() {
                    let first = *way_down[self.group(door.twin)].get_or_insert(index as u16);
                    let (a, b) = (self.group(first.into()), self.group(index));
                    self.leader[a] = b as u16;
                    any_joined |= a != b;
                }
            }
            if !any_joined {
                return self.group(doors.start) == self.group(doors.end);
            }
        }
    }

    /// Halves the way to the leader as it goes, which keeps later calls short.
    fn group(&mut self, mut door: usize) -> usize {
        while usize::from(self.leader[door]) != door {
            self.leader[door] = self.leader[usize::from(self.leader[door])];
            door = self.leader[door].into();
        }
        door
    }
}
