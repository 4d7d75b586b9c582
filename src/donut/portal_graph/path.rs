//! All that a search needs to know of a series of corridors and portals.
//!
//! ```text
//! level -1          ┌───┐                      rise     1
//! level  0    ●─────┘   └───┐
//! level  1                  └───┐   ┌───●      descent  1
//! level  2                      └───┘          dip      2
//! ```

use crate::donut::corridors::Passage;

/// Levels are counted from the one where it begins.
#[derive(Clone, Copy, Default)]
pub struct Path {
    pub steps: u32,
    /// The level where it ends.
    pub descent: i32,
    /// How far it goes up at most. It can be taken only from this level or a deeper one.
    pub rise: i32,
    /// How far it goes down at most.
    pub dip: i32,
    /// Whether it leaves by an outer door anywhere.
    pub has_outer_portal: bool,
}

impl Path {
    /// This path followed by the `next`.
    #[inline(always)]
    pub fn then(self, next: Self) -> Self {
        Self {
            steps: self.steps + next.steps,
            descent: self.descent + next.descent,
            rise: self.rise.max(next.rise - self.descent),
            dip: self.dip.max(self.descent + next.dip),
            has_outer_portal: self.has_outer_portal | next.has_outer_portal,
        }
    }

    /// Adds `passage` at its end.
    #[inline(always)]
    pub fn extend(&mut self, passage: &Passage) {
        self.steps += passage.steps;
        self.descent += i32::from(passage.descent);
        self.rise = self.rise.max(-self.descent);
        self.dip = self.dip.max(self.descent);
        self.has_outer_portal |= passage.descent < 0;
    }
}
