//! The pipes that cross the sweep line, and which of them are two ends of one path.
//!
//! The strands wait in a queue, in the order in which the sweep will meet them. Each is named after
//! the cap where it began.
//!
//! ```text
//! │       a southward link moves one strand from the head to the tail
//! ┌─┐     a cap adds two at the tail
//! └─┘     a cup takes two from the head, and joins their paths
//! ```

use crate::simd::{Simd, simd};

/// Strands are moved this many at a time, however few are wanted, since that needs no branch.
const CHUNK: usize = 8;

/// A U-turn, by its right-hand tile.
pub struct Turn {
    /// The southward links before it in its batch. For a cap, the last of them is its left leg.
    pub links_before: u32,
    /// A cap, or else a cup.
    pub is_cap: bool,
    pub tile: u32,
}

#[derive(Clone, Copy, Default)]
struct Cup {
    strands: [u32; 2],
    tile: u32,
}

#[derive(Default)]
pub struct Strands {
    queue: Vec<u32>,
    head: u32,
    tail: u32,
    /// The links since the last turn, whose strands have yet to move.
    owed: u32,
    cups: Vec<Cup>,
    /// For the cap at one end of a path, the cap at its other end.
    far_end: Vec<u32>,
}

impl Strands {
    pub fn clear(&mut self) {
        (self.head, self.tail, self.owed) = (0, 0, 0);
        self.far_end.clear();
    }

    /// Follows a batch of `turns` and southward `links`. Notes each cup that closes a loop.
    #[inline(always)]
    pub fn follow<S: Simd>(
        &mut self,
        simd: S,
        turns: impl ExactSizeIterator<Item = Turn>,
        links: u32,
        closings: &mut Vec<u32>,
    ) {
        self.make_room(links);
        let cups = self.find_cups(simd, turns, links);
        let far_end = self.far_end.as_mut_slice();
        for &Cup { strands: [left, right], tile } in &self.cups[..cups] {
            let (far_left, far_right) = (far_end[left as usize], far_end[right as usize]);
            far_end[far_left as usize] = far_right;
            far_end[far_right as usize] = far_left;
            if far_left == right {
                closings.push(tile);
            }
        }
    }

    /// Lists the cups, and counts them. Caps and cups come in no predictable order, so every turn
    /// does the work of both, and keeps only its own.
    #[simd]
    fn find_cups<S: Simd>(
        &mut self,
        _: S,
        turns: impl ExactSizeIterator<Item = Turn>,
        links: u32,
    ) -> usize {
        self.cups.resize(self.cups.len().max(turns.len()), Cup::default());
        let (queue, cups) = (self.queue.as_mut_slice(), self.cups.as_mut_slice());
        let (mut head, mut tail, mut count) = (self.head, self.tail, 0);
        let (mut cap, mut links_done) = (self.far_end.len() as u32, self.owed.wrapping_neg());
        for Turn { links_before, is_cap, tile } in turns {
            let caps = u32::from(is_cap);
            let passing = links_before.wrapping_sub(links_done) - caps;
            pass(queue, [head, tail], passing);
            (head, tail, links_done) = (head + passing, tail + passing, links_before + caps);

            let pair = |at: u32| at as usize..at as usize + 2;
            cups[count].strands.copy_from_slice(&queue[pair(head)]);
            cups[count].tile = tile;
            queue[pair(tail)].fill(cap);
            (cap, tail) = (cap + caps, tail + 2 * caps);
            (count, head) = (count + 1 - caps as usize, head + 2 - 2 * caps);
        }
        (self.head, self.tail, self.owed) = (head, tail, links.wrapping_sub(links_done));
        self.far_end.extend(self.far_end.len() as u32..cap);
        count
    }

    #[inline(always)]
    fn make_room(&mut self, links: u32) {
        let live = self.tail - self.head;
        if live > 0 && self.owed > live {
            // Whole rounds leave the queue as it was. The last link may be the left leg of a cap.
            self.owed = (self.owed - 1) % live + 1;
        }
        let room = (self.owed + links) as usize + 2 * CHUNK;
        if self.tail as usize + room > self.queue.len() {
            self.queue.copy_within(self.head as usize..self.tail as usize, 0);
            (self.head, self.tail) = (0, live);
            self.queue.resize(self.queue.len().max(2 * live as usize + room), 0);
        }
    }
}

/// Copies `count` strands from the head of the queue to its tail, round after round if need be.
#[inline(always)]
fn pass(queue: &mut [u32], [mut head, mut tail]: [u32; 2], count: u32) {
    let (end, step) = (tail + count, (tail - head).min(CHUNK as u32));
    loop {
        queue.copy_within(head as usize..head as usize + CHUNK, tail as usize);
        (head, tail) = (head + step, tail + step);
        if tail >= end {
            break;
        }
    }
}
