//! The table and the queue of [`brackets`](super::brackets): the best balanced route between
//! any two doors.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const UNREACHED: u64 = u64::MAX;

/// How a route ends, with the door at which that part begins.
#[derive(Clone, Copy)]
pub enum LastPart {
    /// The route is empty.
    None,
    Walk(u16),
    Dive(u16),
    /// Only under the rules of part 1, where a portal stays on the level.
    Portal,
}

#[derive(Default)]
pub struct BalancedRoutes {
    doors: usize,
    length: Vec<u64>,
    last_part: Vec<LastPart>,
    queue: BinaryHeap<Reverse<(u64, u32)>>,
}

impl BalancedRoutes {
    pub fn reset(&mut self, doors: usize) {
        self.doors = doors;
        self.length.clear();
        self.length.resize(doors * doors, UNREACHED);
        self.last_part.resize(doors * doors, LastPart::None);
        self.queue.clear();
    }

    #[inline(always)]
    pub fn offer(&mut self, from: usize, to: usize, length: u64, last_part: LastPart) {
        let route = from * self.doors + to;
        if length < self.length[route] {
            (self.length[route], self.last_part[route]) = (length, last_part);
            self.queue.push(Reverse((length, route as u32)));
        }
    }

    /// Settles the shortest route that is still open: its first door, last door and length.
    pub fn settle(&mut self) -> Option<(usize, usize, u64)> {
        loop {
            let Reverse((length, route)) = self.queue.pop()?;
            let route = route as usize;
            if length == self.length[route] {
                return Some((route / self.doors, route % self.doors, length));
            }
        }
    }

    /// `None` if no route between the two is known.
    pub fn last_part(&self, from: usize, to: usize) -> Option<LastPart> {
        let route = from * self.doors + to;
        (self.length[route] != UNREACHED).then(|| self.last_part[route])
    }
}
