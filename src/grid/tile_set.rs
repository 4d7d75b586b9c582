//! A set of places in a [`TextGrid`](super::TextGrid), with one bit for each.

use std::collections::VecDeque;
use std::ops::Not;

use bitvec::vec::BitVec;

use super::{Direction, Position, Rectangle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileSet {
    bits: BitVec,
    rows: usize,
    columns: usize,
}

impl TileSet {
    pub fn empty(rows: usize, columns: usize) -> Self {
        Self { bits: BitVec::repeat(false, rows * columns), rows, columns }
    }

    /// All the places of the grid, in the set or not.
    pub fn area(&self) -> Rectangle {
        Rectangle { rows: 0..self.rows, columns: 0..self.columns }
    }

    /// A place outside the grid is in no set.
    #[inline]
    pub fn contains(&self, at: Position) -> bool {
        self.is_in_grid(at) && self.bits[self.index(at)]
    }

    #[inline]
    pub fn set(&mut self, at: Position, is_member: bool) {
        let index = self.index(at);
        self.bits.set(index, is_member);
    }

    /// The members, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Position> {
        let columns = self.columns;
        self.bits
            .iter_ones()
            .map(move |index| Position { row: index / columns, column: index % columns })
    }

    /// Adds the places that can be reached from `first` through places that `belong`.
    pub fn flood_fill(&mut self, first: Position, belongs: impl Fn(Position) -> bool) {
        let mut waiting = VecDeque::from([first]);
        while let Some(at) = waiting.pop_front() {
            if self.is_in_grid(at) && !self.contains(at) && belongs(at) {
                self.set(at, true);
                waiting.extend(Direction::ALL.map(|side| at.step(side)));
            }
        }
    }

    #[inline]
    fn is_in_grid(&self, at: Position) -> bool {
        at.row < self.rows && at.column < self.columns
    }

    #[inline]
    fn index(&self, at: Position) -> usize {
        at.row * self.columns + at.column
    }
}

/// The places of the grid that are not in the set.
impl Not for TileSet {
    type Output = Self;

    fn not(self) -> Self {
        Self { bits: !self.bits, ..self }
    }
}
