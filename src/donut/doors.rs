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

use super::label::Label;
use super::parse::Planes;
use crate::grid::{Direction, Grid, Position, Rectangle, Tile};
use crate::simd::{Bits, Simd, SimdBase, SimdMask, simd, store_bits};
use crate::text::UnevenRows;

/// Each label twice, but `AA` and `ZZ` once.
pub const MOST_DOORS: usize = 2 * Label::COUNT - 2;
const UNSEEN: u16 = u16::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Door {
    pub tile: Tile,
    /// Where its label lies.
    pub side: Direction,
    pub label: Label,
    pub is_inner: bool,
    /// The door at the other end of its portal. `AA` and `ZZ` are their own twins.
    pub twin: usize,
}

impl Door {
    /// The change of level on leaving through this door's portal.
    #[inline(always)]
    pub fn descent(&self) -> i32 {
        if self.is_inner { 1 } else { -1 }
    }
}

#[derive(Default)]
pub struct Doors {
    pub all: Vec<Door>,
    /// The indices of `AA` and `ZZ`.
    pub start: usize,
    pub end: usize,
    /// The tiles of all doors.
    pub tiles: Grid,
}

impl Doors {
    /// `None` unless every mark belongs to a label, every open edge tile has one, and all pair up.
    #[simd]
    pub fn find<S: Simd>(
        &mut self,
        simd: S,
        (text, rows): (&[u8], &UnevenRows),
        planes: &Planes,
        hole: &Rectangle,
        [labelled, letters]: &mut [Grid; 2],
        list: &mut Vec<u32>,
    ) -> Option<()> {
        let shape = planes.open.shape();
        self.all.clear();
        self.tiles.reshape(shape);
        mark_doors(simd, planes, &mut self.tiles)?;
        if self.tiles.view(simd).count() > MOST_DOORS {
            return None;
        }
        letters.copy_from(&planes.marks);
        let letter = |at: Position| text[rows.start(at.row) + at.column];

        let (open, marks) = (planes.open.view(simd), planes.marks.view(simd));
        for side in Direction::ALL {
            for (block, labelled) in open.blocks().zip(labelled.blocks_mut()) {
                store_bits(open.here(block) & marks.toward(side, block), labelled);
            }
            list.clear();
            labelled.view(simd).list(list);
            for tile in list.iter().map(|&tile| tile as Tile) {
                let near = shape.step(tile, side);
                let far = shape.step(near, side);
                if !planes.marks.get(far) {
                    return None;
                }
                letters.set(near, false);
                letters.set(far, false);
                let at = shape.position(near);
                let label = Label::read(side, letter(at), letter(at.step(side)))?;
                let twin = self.all.len();
                self.all.push(Door { tile, side, label, is_inner: hole.contains(at), twin });
            }
        }
        let stray_marks = letters.view(simd).count();
        if stray_marks == 0 { self.pair_up() } else { None }
    }

    #[inline(always)]
    fn pair_up(&mut self) -> Option<()> {
        let mut last_with = [UNSEEN; Label::COUNT];
        for (index, door) in self.all.iter().enumerate() {
            last_with[door.label.index()] = index as u16;
        }
        for index in 0..self.all.len() {
            // Backwards too, so that in the end the last door of a label points at the one before.
            let last = usize::from(last_with[self.all[index].label.index()]);
            let twin = std::hint::select_unpredictable(last == index, self.all[last].twin, index);
            self.all[index].twin = last;
            self.all[last].twin = twin;
        }
        let paired = self.all.iter().enumerate().all(|(index, door)| {
            self.all[door.twin].twin == index && (door.twin != index) == door.label.is_portal()
        });
        let [start, end] = [Label::START, Label::END].map(|label| last_with[label.index()]);
        (self.start, self.end) = (start.into(), end.into());
        (paired && start != UNSEEN && end != UNSEEN).then_some(())
    }

    /// Whether every portal joins an inner door to an outer one, as part 2 needs.
    pub fn all_portals_cross(&self) -> bool {
        self.portals().all(|door| door.is_inner != self.all[door.twin].is_inner)
    }

    /// Both doors of every portal.
    #[inline(always)]
    pub fn portals(&self) -> impl Iterator<Item = &Door> {
        self.all.iter().filter(|door| door.label.is_portal())
    }
}

/// Marks the open tiles on an edge of the ring. `None` if one has nothing written beside it.
#[inline(always)]
fn mark_doors<S: Simd>(simd: S, planes: &Planes, doors: &mut Grid) -> Option<()> {
    let (open, tiles, marks) =
        (planes.open.view(simd), planes.tiles.view(simd), planes.marks.view(simd));
    let mut unlabelled = Bits::splat(simd, 0);
    for (block, doors) in open.blocks().zip(doors.blocks_mut()) {
        let [north, south, west, east] = tiles.around(block);
        let on_edge = open.here(block) & !(north & south & west & east);
        let [north, south, west, east] = marks.around(block);
        unlabelled |= on_edge & !(north | south | west | east);
        store_bits(on_edge, doors);
    }
    unlabelled.simd_eq(0).all_true().then_some(())
}
