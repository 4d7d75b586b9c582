//! What the searches have in common.

use super::doors::Door;

/// Which part's rules apply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    /// Part 1: portals keep the level.
    Flat,
    /// Part 2: portals change the level.
    Recursive,
}

impl Rules {
    /// The change of level on leaving through the portal of `door`.
    pub fn descent(self, door: &Door) -> isize {
        if self == Self::Flat { 0 } else { door.descent() as isize }
    }
}

/// A quick search used up its budget before it knew the answer. That says nothing about the maze.
pub struct OverBudget;

/// The length of the shortest route, or `None` if there is provably none.
pub type Outcome = Result<Option<u64>, OverBudget>;
