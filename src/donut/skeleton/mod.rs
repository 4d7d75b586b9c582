//! The skeleton: as few links as keep every distance between two doors.
//!
//! A maze of corridors on every other line is drawn at half the size ([`halve`]). Any other is
//! drawn in full, with its open rooms reduced to a few lines ([`thin`]). Both then lose their dead
//! ends, as a Pipe Maze loses its junk.

mod halve;
mod thin;

use super::doors::Doors;
use crate::grid::{Grid, Rectangle};
use crate::links::{Links, loose_ends};
use crate::simd::{Simd, simd};

#[derive(Default)]
pub struct Skeleton {
    pub links: Links,
    /// The steps in the maze that a link stands for. A door is one step less from its node.
    pub scale: u32,
    /// For each door, the tile of the skeleton that it belongs to.
    pub door_nodes: Vec<u32>,
    /// The same as a set.
    pub doors: Grid,
}

impl Skeleton {
    #[simd]
    pub fn draw<S: Simd>(
        &mut self,
        simd: S,
        open: &Grid,
        outline: &Rectangle,
        doors: &Doors,
        scratch: &mut [Grid; 2],
    ) {
        self.door_nodes.clear();
        self.scale = 2;
        let half = (&mut self.links, &mut self.door_nodes);
        if halve::halve(simd, (open, outline), doors, half, scratch).is_none() {
            scratch.iter_mut().for_each(|grid| grid.reshape(open.shape()));
            self.scale = 1;
            self.door_nodes.clear();
            self.door_nodes.extend(doors.all.iter().map(|door| door.tile as u32));
            thin::thin(simd, open, &doors.tiles, &mut self.links, scratch);
        }
        self.doors.reset(self.links.shape());
        self.door_nodes.iter().for_each(|&node| self.doors.set(node as usize, true));
    }

    /// Removes the dead ends. `scratch` takes the skeleton's shape.
    #[simd]
    pub fn prune<S: Simd>(&mut self, simd: S, scratch: &mut [Grid; 2], list: &mut Vec<u32>) {
        scratch.iter_mut().for_each(|grid| grid.reshape(self.links.shape()));
        loose_ends::prune(simd, &mut self.links, Some(&self.doors), &mut scratch[0], list);
    }
}
