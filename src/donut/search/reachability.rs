//! Whether there is a route at all, by a union-find over the doors.
//!
//! A *group* is a set of doors between which a route can go and end on the level where it began.
//! The doors of one room form a group. If two inner doors lead down into one group, a route can go
//! down by the one and come up by the other, so their own groups are joined too.
//!
//! ```text
//! level n       a ─ i       j ─ b       i' and j' are joined,
//!                    ╲     ╱            so i and j are, and so a and b
//! level n + 1         i' ─ j'
//! ```
//!
//! Every route nests from such dives. So when no more groups join, `AA` and `ZZ` share one exactly
//! if there is a route. The problem is known as bidirected Dyck reachability. In part 1 there are
//! no levels, so a portal simply joins the groups of its two doors.

use super::rooms::Rooms;
use crate::Error;
use crate::donut::doors::Doors;
use crate::donut::maze::Maze;
use crate::donut::rules::Rules;

#[derive(Default)]
pub struct Reachability {
    rooms: Rooms,
    /// For each door, another of its group. These lead to the one that stands for the group.
    parent: Vec<usize>,
    /// For each group, an inner door that leads down into it.
    way_down: Vec<Option<usize>>,
    /// Pairs of doors whose groups have yet to be joined.
    to_join: Vec<(usize, usize)>,
}

impl Reachability {
    pub fn has_route(&mut self, maze: Maze<'_>, rules: Rules) -> Result<bool, Error> {
        self.form_groups(maze, rules)?;
        Ok(self.group(maze.doors.start) == self.group(maze.doors.end))
    }

    /// The doors that can be reached from `AA`, on any level.
    pub fn reached_doors(&mut self, maze: Maze<'_>, rules: Rules) -> Result<Vec<usize>, Error> {
        self.form_groups(maze, rules)?;
        let Doors { all: doors, start, .. } = maze.doors;
        let mut members = vec![Vec::new(); doors.len()];
        for door in 0..doors.len() {
            members[self.group(door)].push(door);
        }
        // Going up only leads back into the group that was left, so it is enough to go down.
        let mut reached = Vec::new();
        let mut groups = vec![self.group(*start)];
        while let Some(group) = groups.pop() {
            for door in std::mem::take(&mut members[group]) {
                reached.push(door);
                if doors[door].leads_down() {
                    groups.push(self.group(doors[door].twin));
                }
            }
        }
        Ok(reached)
    }

    fn form_groups(&mut self, maze: Maze<'_>, rules: Rules) -> Result<(), Error> {
        self.parent.clear();
        self.parent.extend_from_slice(self.rooms.find(maze)?);
        self.way_down.clear();
        self.way_down.resize(self.parent.len(), None);

        for (index, door) in maze.doors.all.iter().enumerate() {
            if rules == Rules::Flat {
                self.to_join.push((index, door.twin));
            } else if door.leads_down() {
                let group_below = self.group(door.twin);
                self.add_way_down(index, group_below);
            }
        }
        while let Some((first, second)) = self.to_join.pop() {
            let kept = self.group(first);
            let absorbed = self.group(second);
            if kept != absorbed {
                self.parent[absorbed] = kept;
                if let Some(door) = self.way_down[absorbed] {
                    self.add_way_down(door, kept);
                }
            }
        }
        Ok(())
    }

    fn add_way_down(&mut self, door: usize, group_below: usize) {
        match self.way_down[group_below] {
            Some(other_door) => self.to_join.push((other_door, door)),
            None => self.way_down[group_below] = Some(door),
        }
    }

    /// The door that stands for the group of `door`. Halving the way there keeps later calls short.
    fn group(&mut self, mut door: usize) -> usize {
        while self.parent[door] != door {
            self.parent[door] = self.parent[self.parent[door]];
            door = self.parent[door];
        }
        door
    }
}
