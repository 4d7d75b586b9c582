//! How the two parts differ.

use super::doors::LabelledTile;

/// Which part's rules apply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    /// Part 1: portals keep the level.
    Flat,
    /// Part 1 with the outer doors closed, so that a portal leads only from its inner door.
    FlatInwards,
    /// Part 2: an inner portal leads one level down, and an outer portal one level up.
    Recursive,
}

impl Rules {
    /// The level after leaving `level` through the portal of `door`. Returns `None` if the door is
    /// closed, as the outer ones are on level 0, or has no portal, like `AA` and `ZZ`.
    #[inline]
    pub fn level_behind(self, door: &LabelledTile, level: u32) -> Option<u32> {
        if !door.label.is_portal() {
            return None;
        }
        match self {
            Self::Flat => Some(level),
            Self::FlatInwards => door.is_inner.then_some(level),
            Self::Recursive => level.checked_add_signed(door.descent()),
        }
    }
}
