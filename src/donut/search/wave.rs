//! One breadth-first wave over the open tiles, a step at a time.

use crate::grid::{Grid, Tile};

#[derive(Default)]
pub struct Wave {
    unvisited: Grid,
    /// The tiles that were reached last.
    front: Vec<u32>,
}

impl Wave {
    pub fn restart(&mut self, open: &Grid) {
        self.unvisited.copy_from(open);
        self.front.clear();
    }

    #[inline]
    pub fn front(&self) -> &[u32] {
        &self.front
    }

    #[inline]
    pub fn has_reached(&self, open_tile: Tile) -> bool {
        !self.unvisited.get(open_tile)
    }

    /// Adds `tile` to the front, unless the wave has been there.
    #[inline]
    pub fn reach(&mut self, tile: Tile) {
        if self.unvisited.get(tile) {
            self.unvisited.set(tile, false);
            self.front.push(tile as u32);
        }
    }

    /// Moves the front one step on.
    pub fn advance(&mut self) {
        let (steps, old) = (self.unvisited.shape().steps(), self.front.len());
        self.front.resize(5 * old, 0);
        let ((behind, ahead), unvisited) =
            (self.front.split_at_mut(old), self.unvisited.words_mut());
        let mut count = 0;
        for &mut tile in behind {
            for step in steps {
                // Each neighbour is written down, and counted only if it is new: no branch.
                let neighbour = (tile as Tile).wrapping_add(step);
                let (word, bit) = (&mut unvisited[neighbour / 64], 1 << (neighbour % 64));
                ahead[count] = neighbour as u32;
                count += usize::from(*word & bit != 0);
                *word &= !bit;
            }
        }
        self.front.copy_within(old..old + count, 0);
        self.front.truncate(count);
    }
}
