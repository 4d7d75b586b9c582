//! A block of rows and columns.

use std::ops::Range;

use super::Direction::{self, East, North, South, West};
use super::Position;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rectangle {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Rectangle {
    #[inline(always)]
    pub fn contains(&self, at: Position) -> bool {
        // With `&` in place of `&&` there is no branch to mispredict.
        let within =
            |range: &Range<usize>, index: usize| (range.start <= index) & (index < range.end);
        within(&self.rows, at.row) & within(&self.columns, at.column)
    }

    /// Whether `inner` lies within this one and touches none of its sides.
    #[inline]
    pub fn surrounds(&self, inner: &Self) -> bool {
        let within = |outer: &Range<usize>, inner: &Range<usize>| {
            outer.start < inner.start && inner.end < outer.end
        };
        within(&self.rows, &inner.rows) && within(&self.columns, &inner.columns)
    }

    /// Every place within, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let columns = self.columns.clone();
        self.rows
            .clone()
            .flat_map(move |row| columns.clone().map(move |column| Position { row, column }))
    }

    /// The places just inside each side, with the direction that leads out. A corner comes twice.
    pub fn border(&self) -> impl Iterator<Item = (Position, Direction)> + use<> {
        let Self { rows, columns } = self.clone();
        let top = rows.start;
        let bottom = rows.end - 1;
        let left = columns.start;
        let right = columns.end - 1;
        let top_and_bottom = columns.flat_map(move |column| {
            [(Position { row: top, column }, North), (Position { row: bottom, column }, South)]
        });
        let left_and_right = rows.flat_map(move |row| {
            [(Position { row, column: left }, West), (Position { row, column: right }, East)]
        });
        top_and_bottom.chain(left_and_right)
    }

    /// The places just outside each side, with the direction that leads in.
    pub fn surroundings(&self) -> impl Iterator<Item = (Position, Direction)> + use<> {
        self.border().map(|(inside, side)| (inside.step(side), side.reverse()))
    }
}
