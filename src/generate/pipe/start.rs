//! What the traits ask of the place and the shape of `S`.

use crate::facts::Trait;
use crate::generate::choice::Choice;
use crate::grid::Direction::{self, East, North, South, West};

/// Its sets of directions have the bits of [`Direction::bit`].
#[derive(Default, PartialEq, Eq)]
pub struct StartChoice {
    /// The arms that `S` must have.
    arms: u8,
    /// The borders that it must lie on.
    borders: u8,
    needs_any_border: bool,
}

impl StartChoice {
    pub fn of(choice: &Choice) -> Self {
        let mut start = Self::default();
        for wanted in &choice.traits {
            match wanted {
                Trait::StartIsVertical => start.arms |= North.bit() | South.bit(),
                Trait::StartIsHorizontal => start.arms |= West.bit() | East.bit(),
                Trait::StartIsL => start.arms |= North.bit() | East.bit(),
                Trait::StartIsJ => start.arms |= North.bit() | West.bit(),
                Trait::StartIs7 => start.arms |= South.bit() | West.bit(),
                Trait::StartIsF => start.arms |= South.bit() | East.bit(),
                Trait::StartLeadsNorth => start.arms |= North.bit(),
                Trait::StartLeadsSouth => start.arms |= South.bit(),
                Trait::StartLeadsWest => start.arms |= West.bit(),
                Trait::StartLeadsEast => start.arms |= East.bit(),
                Trait::StartOnTopRow => start.borders |= North.bit(),
                Trait::StartOnBottomRow => start.borders |= South.bit(),
                Trait::StartInFirstColumn => start.borders |= West.bit(),
                Trait::StartInLastColumn => start.borders |= East.bit(),
                Trait::StartOnBorder => start.needs_any_border = true,
                _ => {}
            }
        }
        start
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// `S` has two arms, neither of which leads off the grid, and it is not on opposite borders.
    pub fn is_possible(&self) -> bool {
        let is_on = |side: Direction| self.borders & side.bit() != 0;
        let is_on_opposite_borders =
            Direction::ALL.into_iter().any(|side| is_on(side) && is_on(side.reverse()));
        self.arms.count_ones() <= 2 && self.arms & self.borders == 0 && !is_on_opposite_borders
    }

    /// Whether `S` may be a tile of the loop that has these arms and lies on these borders.
    pub fn accepts(&self, arms: u8, borders: u8) -> bool {
        arms & self.arms == self.arms
            && borders & self.borders == self.borders
            && (borders != 0 || !self.needs_any_border)
    }
}
