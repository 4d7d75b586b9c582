//! How the two parts differ.

use super::doors::LabelledTile;

/// Which part's rules apply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    /// Part 1: portals keep the level.
    Flat,
    /// Part 1 with the outer doors closed, so that a portal leads only from its inner door.
    FlatInwards,
    /// Part 2: portals change the level. No route is shorter than `flat`, the answer to part 1.
    Recursive { flat: u64 },
}

impl Rules {
    /// Part 2 with nothing known of part 1.
    pub const RECURSIVE: Self = Self::Recursive { flat: 0 };

    /// The change of level on leaving through the portal of `door`.
    #[inline]
    pub fn descent(self, door: &LabelledTile) -> isize {
        match self {
            Self::Flat => 0,
            // There is no level above 0, so a door that leads up is closed.
            Self::FlatInwards => door.descent().min(0) as isize,
            Self::Recursive { .. } => door.descent() as isize,
        }
    }
}
