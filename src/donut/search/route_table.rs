//! The table and the queue of the search over [balanced routes](super::balanced): the best such
//! route that is known between any two doors.

use super::queue::MinQueue;
use crate::{Error, memory};

/// Settling a route through the queue takes about as long as this many looks at the table.
const WORK_TO_SETTLE: usize = 16;

/// Of two routes, the shorter costs less. Of two equally long, the shallower does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub length: u64,
    /// How far it goes below the level where it begins.
    pub depth: u32,
}

impl Cost {
    pub const ZERO: Self = Self { length: 0, depth: 0 };
    const INFINITE: Self = Self { length: u64::MAX, depth: u32::MAX };

    /// The cost of this route followed by the `next`.
    #[inline(always)]
    pub fn then(self, next: Self) -> Self {
        Self { length: self.length + next.length, depth: self.depth.max(next.depth) }
    }
}

/// How a route ends, with the door at which that part begins.
#[derive(Clone, Copy)]
pub enum LastPart {
    /// The route is empty.
    None,
    Walk(u16),
    Dive(u16),
}

#[derive(Clone, Copy)]
pub struct Best {
    pub cost: Cost,
    pub last_part: LastPart,
}

impl Default for Best {
    fn default() -> Self {
        Self { cost: Cost::INFINITE, last_part: LastPart::None }
    }
}

/// The doors at which a route begins and ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ends {
    pub from: usize,
    pub to: usize,
}

#[derive(Default)]
pub struct RouteTable {
    door_count: usize,
    /// For each door, the routes from it to every door. A row is empty until it is needed.
    rows: Vec<Vec<Best>>,
    queue: MinQueue<Cost, (u16, u16)>,
    work: usize,
}

impl RouteTable {
    pub fn reset(&mut self, door_count: usize) {
        self.door_count = door_count;
        clear_lists(&mut self.rows, door_count);
        self.queue.clear();
        self.work = 0;
    }

    /// Begins the search for routes from `door`, unless that has begun already.
    pub fn begin_at(&mut self, door: usize) -> Result<(), Error> {
        memory::resize(&mut self.rows[door], self.door_count)?;
        self.offer(Ends { from: door, to: door }, Cost::ZERO, LastPart::None)
    }

    /// Keeps this route if it is the best so far between its `ends`.
    #[inline(always)]
    pub fn offer(&mut self, ends: Ends, cost: Cost, last_part: LastPart) -> Result<(), Error> {
        self.work += 1;
        let best = &mut self.rows[ends.from][ends.to];
        if cost < best.cost {
            *best = Best { cost, last_part };
            self.work += WORK_TO_SETTLE;
            self.queue.push(cost, (ends.from as u16, ends.to as u16))?;
        }
        Ok(())
    }

    /// Takes the cheapest route out of the queue. No better one between its ends will be found.
    pub fn settle_next(&mut self) -> Option<Ends> {
        loop {
            let (cost, (from, to)) = self.queue.pop()?;
            let ends = Ends { from: from.into(), to: to.into() };
            if cost == self.best(ends).cost {
                return Some(ends);
            }
        }
    }

    #[inline]
    pub fn best(&self, ends: Ends) -> Best {
        self.rows[ends.from][ends.to]
    }

    /// The work done so far, in units that each take about as long as a tile of a wave.
    pub fn work(&self) -> usize {
        self.work
    }
}

/// Leaves at least `count` empty lists, which keep their memory for the next maze.
pub fn clear_lists<T>(lists: &mut Vec<Vec<T>>, count: usize) {
    if lists.len() < count {
        lists.resize_with(count, Vec::new);
    }
    for list in lists {
        list.clear();
    }
}
