//! Doors: the open tiles with a label, paired up into portals.
//!
//! ```text
//!     B              an outer door, with its label to the north
//!     C
//!   ##.####
//!   #...###
//!   ###.###          an inner door, with its label to the south
//!   ## B  #
//!   ## C  #
//! ```

use std::ops::Range;

use super::label::Label;
use super::parse::Planes;
use crate::grid::{Direction, Grid, Position, Rectangle, Tile};
use crate::simd::{Simd, simd, store_bits};
use crate::text::UnevenRows;

/// Each label twice, but `AA` and `ZZ` once.
pub const MOST_DOORS: usize = 2 * Label::COUNT - 2;

/// A tile in a corner, or in a ring one tile thick, can have two.
#[derive(Clone, Copy, Debug)]
pub struct LabelledTile {
    pub tile: Tile,
    pub at: Position,
    /// Where its label lies.
    pub side: Direction,
    pub label: Label,
    pub is_inner: bool,
    /// The door at the other end of its portal. `AA` and `ZZ` are their own twins.
    pub twin: usize,
}

impl LabelledTile {
    /// The places of its label, in reading order.
    pub fn letters(&self) -> [Position; 2] {
        let near = self.at.step(self.side);
        let far = near.step(self.side);
        [near.min(far), near.max(far)]
    }

    /// The change of level on leaving through this door's portal.
    #[inline(always)]
    pub fn descent(&self) -> i32 {
        if self.is_inner { 1 } else { -1 }
    }
}

#[derive(Default)]
pub struct Doors {
    /// Ordered by tile. Elsewhere, a door is an index into these.
    pub all: Vec<LabelledTile>,
    pub start: usize,
    pub end: usize,
    /// The tiles of all doors.
    pub tiles: Grid,
}

impl Doors {
    /// `None` unless every open edge tile has a label, all labels pair up, and no mark is left
    /// over. The labels are wiped from the marks.
    #[simd]
    pub fn find<S: Simd>(
        &mut self,
        simd: S,
        (text, rows): (&[u8], &UnevenRows),
        planes: &mut Planes,
        hole: &Rectangle,
        list: &mut Vec<u32>,
    ) -> Option<()> {
        let shape = planes.open.shape();
        self.tiles.reshape(shape);
        let (open, tiles) = (planes.open.view(simd), planes.tiles.view(simd));
        for (block, on_edge) in open.blocks().zip(self.tiles.blocks_mut()) {
            let [north, south, west, east] = tiles.around(block);
            store_bits(open.here(block) & !(north & south & west & east), on_edge);
        }
        if self.tiles.view(simd).count() > MOST_DOORS {
            return None;
        }
        list.clear();
        self.tiles.view(simd).list(list);

        self.all.clear();
        let letter = |at: Position| rows.byte(text, at.row, at.column);
        for tile in list.iter().map(|&tile| tile as Tile) {
            let (at, mut sides) = (shape.position(tile), planes.marks.around(tile));
            loop {
                let side = Direction::first_of(sides);
                let (near, far) = (at.step(side), at.step(side).step(side));
                let is_marked = planes.marks.get(shape.step(shape.step(tile, side), side));
                let label = Label::read(side, letter(near), letter(far))
                    .filter(|_| (sides != 0) & is_marked)?;
                let (is_inner, twin) = (hole.contains(near), self.all.len());
                self.all.push(LabelledTile { tile, at, side, label, is_inner, twin });
                sides &= sides - 1;
                if sides == 0 {
                    break;
                }
            }
        }
        for door in &self.all {
            let near = shape.step(door.tile, door.side);
            planes.marks.set(near, false);
            planes.marks.set(shape.step(near, door.side), false);
        }
        if planes.marks.view(simd).is_empty() { self.pair_up() } else { None }
    }

    /// `None` unless `AA` and `ZZ` stand once, and every other label twice.
    #[inline(always)]
    fn pair_up(&mut self) -> Option<()> {
        // Of two doors with one label, each is the XOR of both indices with its own.
        let (mut counts, mut xors) = ([0_u16; Label::COUNT], [0_u16; Label::COUNT]);
        for (index, door) in self.all.iter().enumerate() {
            counts[door.label.index()] += 1;
            xors[door.label.index()] ^= index as u16;
        }
        let mut is_sound = counts[Label::START.index()] == 1 && counts[Label::END.index()] == 1;
        for (index, door) in
            self.all.iter_mut().enumerate().filter(|(_, door)| door.label.is_portal())
        {
            is_sound &= counts[door.label.index()] == 2;
            door.twin = usize::from(xors[door.label.index()]) ^ index;
        }
        [self.start, self.end] = [Label::START, Label::END].map(|label| xors[label.index()].into());
        debug_assert!(
            !is_sound || self.all.iter().all(|door| self.all[door.twin].label == door.label)
        );
        is_sound.then_some(())
    }

    /// Whether every portal joins an inner door to an outer one, as part 2 needs.
    #[inline]
    pub fn all_portals_cross(&self) -> bool {
        let crosses = |door: &LabelledTile| door.is_inner != self.all[door.twin].is_inner;
        self.all.iter().all(|door| crosses(door) | !door.label.is_portal())
    }

    /// The doors on `tile`.
    #[inline]
    pub fn at(&self, tile: Tile) -> Range<usize> {
        if !self.tiles.get(tile) {
            return 0..0;
        }
        self.all.partition_point(|door| door.tile < tile)
            ..self.all.partition_point(|door| door.tile <= tile)
    }
}
