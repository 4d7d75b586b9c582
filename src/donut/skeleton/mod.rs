//! The skeleton: the maze with far fewer links, and the same distance between any two doors.
//!
//! A maze of corridors on every other line is drawn at half the size ([`halve`]). Any other is
//! drawn in full, with its open rooms reduced to a few lines ([`thin`]). Both then lose their
//! [dead ends](dead_ends), as a Pipe Maze loses its junk.

mod dead_ends;
mod halve;
mod thin;

pub use halve::columns_for_halving;

use super::doors::Doors;
use crate::grid::{Grid, Rectangle};
use crate::links::Links;
use crate::simd::{Simd, simd};

#[derive(Default)]
pub struct Skeleton {
    pub links: Links,
    /// The steps in the maze that a link stands for. A door is one step less from its tile here.
    pub scale: u32,
    /// For each door, the tile of the skeleton that it belongs to.
    pub tile_of_door: Vec<u32>,
    /// The same tiles as a set.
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
        let Self { links, tile_of_door, .. } = self;
        if halve::halve(simd, open, outline, doors, links, tile_of_door, scratch).is_some() {
            self.scale = 2;
        } else {
            thin::thin(simd, open, &doors.tiles, links, &mut scratch[0]);
            tile_of_door.clear();
            tile_of_door.extend(doors.all.iter().map(|door| door.tile as u32));
            self.scale = 1;
        }
        self.doors.reset(self.links.shape());
        for &tile in &self.tile_of_door {
            self.doors.set(tile as usize, true);
        }
    }

    /// `scratch` and `list` are scratch space.
    #[inline(always)]
    pub fn remove_dead_ends<S: Simd>(&mut self, simd: S, scratch: &mut Grid, list: &mut Vec<u32>) {
        dead_ends::remove(simd, &mut self.links, &self.doors, scratch, list);
    }
}
