//! The table and the queue of [`brackets`](super::brackets): the best trip between any two doors.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const UNREACHED: u64 = u64::MAX;

/// How a trip ends, with the door at which that part begins.
#[derive(Clone, Copy)]
pub enum LastPart {
    /// The trip is empty.
    None,
    Walk(u16),
    Dive(u16),
    /// Only under the rules of part 1, where a portal stays on the level.
    Portal,
}

#[derive(Default)]
pub struct Trips {
    doors: usize,
    length: Vec<u64>,
    last_part: Vec<LastPart>,
    queue: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Trips {
    pub fn reset(&mut self, doors: usize) {
        self.doors = doors;
        self.length.clear();
        self.length.resize(doors * doors, UNREACHED);
        self.last_part.resize(doors * doors, LastPart::None);
        self.queue.clear();
    }

    #[inline(always)]
    pub fn offer(&mut self, from: usize, to: usize, length: u64, last_part: LastPart) {
        let trip = from * self.doors + to;
        if length < self.length[trip] {
            (self.length[trip], self.last_part[trip]) = (length, last_part);
            self.queue.push(Reverse((length, trip as u32)));
        }
    }

    /// Settles the shortest trip that is still open: its first door, last door and length.
    pub fn settle(&mut self) -> Option<(usize, usize, u64)> {
        loop {
            let Reverse((length, trip)) = self.queue.pop()?;
            let trip = trip as usize;
            if length == self.length[trip] {
                return Some((trip / self.doors, trip % self.doors, length));
            }
        }
    }

    /// `None` if no trip between the two is known.
    pub fn last_part(&self, from: usize, to: usize) -> Option<LastPart> {
        let trip = from * self.doors + to;
        (self.length[trip] != UNREACHED).then(|| self.last_part[trip])
    }
}
