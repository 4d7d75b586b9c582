//! The nodes and edges of the portal graph, and what an edge does to the level.

use super::chains::Chain;
use super::path::Path;
use crate::donut::rules::Rules;

/// `AA`, `ZZ`, or a stop where chains end. That is a junction, a dead end, or the stop where the
/// lead of `AA` meets a cycle that has neither.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub(super) u32);

impl Node {
    pub const START: Self = Self(0);
    pub const END: Self = Self(1);

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A node on a level.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub node: Node,
    pub level: u32,
}

impl State {
    pub const START: Self = Self { node: Node::START, level: 0 };
    pub const GOAL: Self = Self { node: Node::END, level: 0 };
}

/// A way from one node to the next, in one direction.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: Node,
    pub to: Node,
    pub path: Path,
    /// Its passages, apart from those of a lead.
    pub(super) chain: Chain,
}

impl Edge {
    /// Where it ends if it is taken on `level`. Returns `None` if it is closed there.
    #[inline(always)]
    pub fn state_after(&self, level: u32, rules: Rules) -> Option<State> {
        let level = match rules {
            Rules::Flat => level,
            Rules::FlatInwards if self.path.has_outer_portal => return None,
            Rules::FlatInwards => level,
            Rules::Recursive if level < self.path.rise as u32 => return None,
            Rules::Recursive => level.wrapping_add_signed(self.path.descent),
        };
        Some(State { node: self.to, level })
    }

    /// Where it must be taken to end on `level`. Returns `None` if it never ends there.
    pub fn state_before(&self, level: u32, rules: Rules) -> Option<State> {
        let descent = if rules == Rules::Recursive { self.path.descent } else { 0 };
        let level_before = level.checked_add_signed(-descent)?;
        self.state_after(level_before, rules)?;
        Some(State { node: self.from, level: level_before })
    }

    /// The deepest level on the way, if it is taken on `level`.
    pub fn deepest_level(&self, level: u32, rules: Rules) -> u32 {
        if rules == Rules::Recursive { level + self.path.dip as u32 } else { level }
    }
}
