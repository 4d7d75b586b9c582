//! The queue of strands, for any number of them.
//!
//! Each strand is named after the cap where it began, and `far_end` pairs the caps at the two ends
//! of each path. This is a union-find in which every set is a path, so a join takes two writes.
//!
//! ```text
//! │       a strand that passes moves from the head to the tail
//! ┌─┐     a cap adds two at the tail
//! └─┘     a cup takes two from the head, and joins their paths
//! ```

use super::u_turns::{Turn, UTurns};
use crate::simd::{Simd, simd};

/// Strands are moved this many at a time, however few are wanted, since that needs no branch.
const CHUNK: usize = 8;

#[derive(Clone, Copy, Default)]
struct Cup {
    strands: [u32; 2],
    tile: u32,
}

#[derive(Default)]
pub struct Queue {
    /// The queue is `strands[head..tail]`. Past the tail lies room that any step may write over.
    strands: Vec<u32>,
    head: u32,
    tail: u32,
    /// The links since the last turn, whose strands have yet to pass.
    owed: u32,
    cups: Vec<Cup>,
    /// For the cap at one end of a path, the cap at its other end.
    far_end: Vec<u32>,
}

impl Queue {
    #[inline]
    pub fn clear(&mut self) {
        (self.head, self.tail, self.owed) = (0, 0, 0);
        self.far_end.clear();
    }

    /// Follows the `turns` of one batch. Notes each cup that closes a loop.
    #[inline(always)]
    pub fn follow<S: Simd>(&mut self, simd: S, turns: &UTurns, closings: &mut Vec<u32>) {
        self.make_room(turns.links);
        let cups = self.find_cups(simd, turns);
        let far_end = self.far_end.as_mut_slice();
        for &Cup { strands: [left, right], tile } in &self.cups[..cups] {
            let (far_left, far_right) = (far_end[left as usize], far_end[right as usize]);
            debug_assert_eq!([far_left, far_right].map(|far| far_end[far as usize]), [left, right]);
            far_end[far_left as usize] = far_right;
            far_end[far_right as usize] = far_left;
            if far_left == right {
                closings.push(tile);
            }
        }
    }

    /// Lists the cups, and counts them. Caps and cups come in no predictable order, so every turn
    /// writes what both would, and then counts only its own.
    #[simd]
    fn find_cups<S: Simd>(&mut self, _: S, turns: &UTurns) -> usize {
        self.cups.resize(self.cups.len().max(turns.count()), Cup::default());
        let (strands, cups) = (self.strands.as_mut_slice(), self.cups.as_mut_slice());
        let (mut head, mut tail, mut cups_found) = (self.head, self.tail, 0);
        let mut next_cap = self.far_end.len() as u32;
        let owed = turns.for_each(
            self.owed,
            #[inline(always)]
            |Turn { passing, is_cap, tile }| {
                pass(strands, [head, tail], passing);
                (head, tail) = (head + passing, tail + passing);
                debug_assert!(is_cap || tail - head >= 2, "a cup has two strands to take");

                let pair = |at: u32| at as usize..at as usize + 2;
                cups[cups_found].strands.copy_from_slice(&strands[pair(head)]);
                cups[cups_found].tile = tile;
                strands[pair(tail)].fill(next_cap);
                let (caps, cups) = (u32::from(is_cap), u32::from(!is_cap));
                (next_cap, tail) = (next_cap + caps, tail + 2 * caps);
                (cups_found, head) = (cups_found + cups as usize, head + 2 * cups);
                Some(())
            },
        );
        (self.head, self.tail, self.owed) = (head, tail, owed.unwrap_or(0));
        // A new cap is both ends of its path.
        self.far_end.extend(self.far_end.len() as u32..next_cap);
        cups_found
    }

    /// Each link puts at most one strand at the tail, and a step writes at most a chunk beyond it.
    #[inline(always)]
    fn make_room(&mut self, links: u32) {
        let live = self.tail - self.head;
        if live > 0 && self.owed > live {
            // Whole rounds leave the queue as it was. The last link may be the left leg of a cap.
            self.owed = (self.owed - 1) % live + 1;
        }
        let room = (self.owed + links) as usize + 2 * CHUNK;
        if self.tail as usize + room > self.strands.len() {
            self.strands.copy_within(self.head as usize..self.tail as usize, 0);
            (self.head, self.tail) = (0, live);
            self.strands.resize(self.strands.len().max(2 * live as usize + room), 0);
        }
    }
}

/// Copies `count` strands from the head of the queue to its tail, round after round if need be.
#[inline(always)]
fn pass(strands: &mut [u32], [mut head, mut tail]: [u32; 2], count: u32) {
    debug_assert!(count == 0 || head < tail, "only a strand that exists can pass");
    let (end, step) = (tail + count, (tail - head).min(CHUNK as u32));
    loop {
        strands.copy_within(head as usize..head as usize + CHUNK, tail as usize);
        (head, tail) = (head + step, tail + step);
        if tail >= end {
            break;
        }
    }
}
