//! The pipes that cross the sweep line, and which of them are two ends of one path.

use std::hint::select_unpredictable;

/// Strands are moved this many at a time, however few are wanted, since that needs no branch.
const CHUNK: usize = 16;

/// A queue in the order in which the sweep will meet the strands. Each is named after its cap.
#[derive(Default)]
pub struct Strands {
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    /// For the cap at one end of a path, the cap at its other end.
    far_end: Vec<u32>,
    caps: usize,
}

/// What the sweep meets next.
#[derive(Clone, Copy)]
pub struct Turn {
    /// Strands that run on downwards before it.
    pub passing: usize,
    /// A cap, or else a cup.
    pub is_cap: bool,
    pub tile: u32,
}

impl Strands {
    pub fn clear(&mut self) {
        (self.head, self.tail, self.caps) = (0, 0, 0);
    }

    /// Follows at most `count` turns, and notes each cup that closes a loop in `closings`.
    ///
    /// Caps and cups come in no predictable order, so both run the same code: a cap joins itself
    /// to itself, and a cup writes new strands where the queue will not look.
    #[inline(always)]
    pub fn follow(
        &mut self,
        turns: impl Iterator<Item = Turn>,
        count: usize,
        closings: &mut Vec<u32>,
    ) {
        if self.far_end.len() < self.caps + count {
            self.far_end.resize(self.caps + count, 0);
        }
        let (mut head, mut tail, mut caps) = (self.head, self.tail, self.caps);
        let (mut queue, far_end) = (self.queue.as_mut_slice(), self.far_end.as_mut_slice());
        for Turn { mut passing, is_cap, tile } in turns {
            if passing > tail - head {
                // Whole rows without a turn leave the queue as it was.
                passing %= tail - head;
            }
            if tail + passing + CHUNK + 2 > queue.len() {
                (head, tail) = (0, make_room(&mut self.queue, head..tail));
                queue = self.queue.as_mut_slice();
            }
            let mut moved = 0;
            loop {
                queue.copy_within(head + moved..head + moved + CHUNK, tail + moved);
                moved += CHUNK;
                if moved >= passing {
                    break;
                }
            }
            (head, tail) = (head + passing, tail + passing);

            let cap = caps as u32;
            let left = select_unpredictable(is_cap, cap, queue[head]);
            let right = select_unpredictable(is_cap, cap, queue[head + 1]);
            (queue[tail], queue[tail + 1], far_end[caps]) = (cap, cap, cap);
            caps += usize::from(is_cap);
            tail += 2 * usize::from(is_cap);
            head += 2 * usize::from(!is_cap);

            let (far_left, far_right) = (far_end[left as usize], far_end[right as usize]);
            far_end[far_left as usize] = far_right;
            far_end[far_right as usize] = far_left;
            if (far_left ^ right) | u32::from(is_cap) == 0 {
                closings.push(tile);
            }
        }
        (self.head, self.tail, self.caps) = (head, tail, caps);
    }
}

/// Moves the `live` strands to the front, with space for a whole row behind, and counts them.
#[cold]
fn make_room(queue: &mut Vec<u32>, live: std::ops::Range<usize>) -> usize {
    let count = live.len();
    queue.copy_within(live, 0);
    queue.resize(queue.len().max(count * 5 / 2 + 2048), 0);
    count
}
