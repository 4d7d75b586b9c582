//! A breadth-first search over the open tiles of one level, a step at a time.
//!
//! ```text
//! 2 1 2 # 6
//! 1 0 # 4 5        The front is all tiles with one number.
//! 2 1 2 3 4
//! ```

use crate::grid::{Grid, Tile};
use crate::{Error, memory};

#[derive(Default)]
pub struct Wave {
    unvisited: Grid,
    /// The tiles that were reached last.
    front: Vec<u32>,
    next_front: Vec<u32>,
}

impl Wave {
    /// Empties the front, and makes every `open` tile unvisited.
    pub fn restart(&mut self, open: &Grid) -> Result<(), Error> {
        self.front.clear();
        copy_grid(open, &mut self.unvisited)
    }

    #[inline]
    pub fn front(&self) -> impl ExactSizeIterator<Item = Tile> {
        self.front.iter().map(|&tile| tile as Tile)
    }

    #[inline]
    pub fn has_ended(&self) -> bool {
        self.front.is_empty()
    }

    #[inline]
    pub fn has_reached(&self, open_tile: Tile) -> bool {
        !self.unvisited.bits()[open_tile]
    }

    /// Adds `tile` to the front, unless the wave has been there.
    pub fn add(&mut self, tile: Tile) {
        if visit(self.unvisited.words_mut(), tile) {
            self.front.push(tile as u32);
        }
    }

    /// Moves the front one step on.
    pub fn advance(&mut self) -> Result<(), Error> {
        let steps = self.unvisited.shape().steps();
        let unvisited = self.unvisited.words_mut();
        let next_front = memory::resize(&mut self.next_front, steps.len() * self.front.len())?;
        let mut count = 0;
        for &tile in &self.front {
            for (neighbour, is_new) in visit_around(unvisited, tile as Tile, steps) {
                // Each neighbour is written down, but kept only if it is new. That needs no branch.
                next_front[count] = neighbour as u32;
                count += usize::from(is_new);
            }
        }
        self.next_front.truncate(count);
        std::mem::swap(&mut self.front, &mut self.next_front);
        Ok(())
    }
}

/// Takes `tile` out of the `unvisited` tiles, and returns whether it was among them.
#[inline(always)]
pub fn visit(unvisited: &mut [u64], tile: Tile) -> bool {
    let word = &mut unvisited[tile / 64];
    let bit = 1 << (tile % 64);
    let is_new = *word & bit != 0;
    *word &= !bit;
    is_new
}

/// [Visits](visit) the tiles that are these `steps` away, and returns each with whether it is new.
///
/// All four are visited before any is returned, so that the CPU need not wait for one at a time.
#[inline(always)]
pub fn visit_around(unvisited: &mut [u64], tile: Tile, steps: [usize; 4]) -> [(Tile, bool); 4] {
    let mut neighbours = [(tile, false); 4];
    for (neighbour, step) in neighbours.iter_mut().zip(steps) {
        let next = tile.wrapping_add(step);
        *neighbour = (next, visit(unvisited, next));
    }
    neighbours
}

pub fn copy_grid(from: &Grid, to: &mut Grid) -> Result<(), Error> {
    memory::ensure_room(from.bytes().len().saturating_sub(to.bytes().len()))?;
    to.copy_from(from);
    Ok(())
}
