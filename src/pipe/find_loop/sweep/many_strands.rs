//! The sweep for a maze of any size, with its strands in a queue.
//!
//! The sweep goes in reading order, and pipes never cross. So it meets the strands in the same
//! order in every row, and they can wait in a queue, with no record of their columns:
//!
//! ```text
//! for each U-turn, in reading order:
//!     for each strand that has passed the line since the last U-turn:
//!         move it from the head of the queue to the tail
//!     if it is a cap:
//!         add the two ends of a new path at the tail
//!     else:
//!         take two strands from the head, and join their paths
//! ```
//!
//! The caps are numbered, and each strand in the queue is the number of the cap where it began.
//! `far_end` pairs the caps at the two ends of each path. This is a union-find in which every set is
//! a path, so a join takes two writes.
//!
//! ```text
//!  0     1                 queue       far_end
//! ┌─┐   ┌─┐                0 0 1 1     0 ↔ 0, 1 ↔ 1
//! │ └───┘ │    joins       0 1         0 ↔ 1
//! └───────┘    closes, since the far end of 0 is 1
//! ```
//!
//! Each batch of turns takes two passes. The first runs the queue, and lists the two strands of
//! each cup. The second joins their paths.

use super::u_turns::UTurns;
use crate::simd::{Simd, simd};

/// Strands are copied this many at a time, however few are wanted. It is rare for more to pass
/// between two turns, so the copying loop nearly always runs once, which is easy to predict.
const CHUNK: usize = 32;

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
    /// The southward links that earlier batches had after their last turn.
    pending_links: u32,
    cups: Vec<Cup>,
    /// For the cap at one end of a path, the cap at its other end.
    far_end: Vec<u32>,
}

impl Queue {
    #[inline]
    pub fn clear(&mut self) {
        self.head = 0;
        self.tail = 0;
        self.pending_links = 0;
        self.far_end.clear();
    }

    /// Follows the `turns` of one batch, and adds to `places` each cup that closes a loop.
    #[inline(always)]
    pub fn follow<S: Simd>(&mut self, simd: S, turns: &UTurns, places: &mut Vec<u32>) {
        self.make_room(turns.link_count());
        let cup_count = self.list_cups(simd, turns);
        let far_end = self.far_end.as_mut_slice();
        for cup in &self.cups[..cup_count] {
            let [left, right] = cup.strands;
            let far_left = far_end[left as usize];
            let far_right = far_end[right as usize];
            debug_assert_eq!(far_end[far_left as usize], left);
            debug_assert_eq!(far_end[far_right as usize], right);
            far_end[far_left as usize] = far_right;
            far_end[far_right as usize] = far_left;
            if far_left == right {
                places.push(cup.tile);
            }
        }
    }

    /// Runs the queue over the `turns`. Fills the start of `self.cups`, and returns how many.
    #[simd]
    fn list_cups<S: Simd>(&mut self, _: S, turns: &UTurns) -> usize {
        if self.cups.len() < turns.count() {
            self.cups.resize(turns.count(), Cup::default());
        }
        // As local variables, these stay in registers.
        let strands = self.strands.as_mut_slice();
        let cups = self.cups.as_mut_slice();
        let mut head = self.head;
        let mut tail = self.tail;
        let mut cup_count = 0;
        let first_cap = self.far_end.len() as u32;
        let mut next_cap = first_cap;
        // The southward links from the start of the batch whose strands are already at the tail.
        let mut links_done = -(self.pending_links as i32);

        for turn in turns.iter() {
            // Every southward link is a strand that passes, except for the two legs of a cap.
            let passing = (turn.links_before - links_done) as u32;
            copy_to_tail(strands, head, tail, passing);
            head += passing;
            tail += passing;
            debug_assert!(turn.is_cap || tail - head >= 2, "a cup has two strands to take");

            // Caps and cups come in no predictable order. So every turn writes what each of them
            // would, and only the counters say which of the two is kept.
            let pair_at = |index: u32| index as usize..index as usize + 2;
            cups[cup_count].strands.copy_from_slice(&strands[pair_at(head)]);
            cups[cup_count].tile = turn.tile;
            strands[pair_at(tail)].fill(next_cap);

            let new_caps = u32::from(turn.is_cap);
            next_cap += new_caps;
            tail += 2 * new_caps;
            links_done = turn.links_before + 2 * new_caps as i32;
            let new_cups = u32::from(!turn.is_cap);
            cup_count += new_cups as usize;
            head += 2 * new_cups;
        }

        self.head = head;
        self.tail = tail;
        self.pending_links = (turns.link_count() as i32 - links_done) as u32;
        // A new cap is both ends of its path.
        self.far_end.extend(first_cap..next_cap);
        cup_count
    }

    /// Makes room past the tail for a batch with this many southward `links`.
    #[inline(always)]
    fn make_room(&mut self, links: u32) {
        let length = self.tail - self.head;
        if length > 0 && self.pending_links > length {
            // Whole rounds leave the queue as it was. One link stays in any case, since it may be
            // the left leg of a cap.
            self.pending_links = (self.pending_links - 1) % length + 1;
        }
        // Each link adds at most one strand, and a step writes at most two chunks beyond it.
        let room = (self.pending_links + links) as usize + 2 * CHUNK;
        if self.tail as usize + room <= self.strands.len() {
            return;
        }
        self.strands.copy_within(self.head as usize..self.tail as usize, 0);
        self.head = 0;
        self.tail = length;
        // The extra `length` pays for the next move to the front, which keeps the total linear.
        let wanted = 2 * length as usize + room;
        if self.strands.len() < wanted {
            self.strands.resize(wanted, 0);
        }
    }
}

/// Copies `count` strands from the head of the queue to its tail, round after round if need be.
#[inline(always)]
fn copy_to_tail(strands: &mut [u32], mut head: u32, mut tail: u32, count: u32) {
    debug_assert!(count == 0 || head < tail, "only a strand that exists can pass");
    let end = tail + count;
    // If the queue is shorter than a chunk, the rest of the chunk is not yet valid.
    let step = (tail - head).min(CHUNK as u32);
    loop {
        strands.copy_within(head as usize..head as usize + CHUNK, tail as usize);
        head += step;
        tail += step;
        if tail >= end {
            break;
        }
    }
}
