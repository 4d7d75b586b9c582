//! A maze as a rectangle of characters, for code that reads or draws it tile by tile.

use std::ops::{Index, IndexMut};

use super::{Direction, Position, Rectangle};

/// Rows of one length, each followed by a line feed, so that the grid is also the maze's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextGrid {
    text: Vec<u8>,
    rows: usize,
    columns: usize,
}

impl TextGrid {
    pub fn filled(rows: usize, columns: usize, character: u8) -> Self {
        let mut line = vec![character; columns];
        line.push(b'\n');
        Self { text: line.repeat(rows), rows, columns }
    }

    /// `text` must be as [`Solver::clean_text`](crate::Solver::clean_text) gives it.
    pub fn from_clean_text(text: Vec<u8>) -> Self {
        let columns = memchr::memchr(b'\n', &text).unwrap_or(0);
        let rows = text.len() / (columns + 1);
        Self { text, rows, columns }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    #[inline]
    pub fn area(&self) -> Rectangle {
        Rectangle { rows: 0..self.rows, columns: 0..self.columns }
    }

    /// The character at `at`, or `None` outside the grid.
    #[inline]
    pub fn get(&self, at: Position) -> Option<u8> {
        if self.area().contains(at) { Some(self[at]) } else { None }
    }

    /// The place one step from `at`, or `None` outside the grid.
    #[inline]
    pub fn neighbour(&self, at: Position, side: Direction) -> Option<Position> {
        let next = at.step(side);
        if self.area().contains(next) { Some(next) } else { None }
    }

    pub fn fill(&mut self, area: &Rectangle, character: u8) {
        for row in area.rows.clone() {
            let row_start = self.offset(Position { row, column: 0 });
            self.text[row_start..][area.columns.clone()].fill(character);
        }
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn into_text(self) -> Vec<u8> {
        self.text
    }

    #[inline]
    fn offset(&self, at: Position) -> usize {
        at.row * (self.columns + 1) + at.column
    }
}

impl Index<Position> for TextGrid {
    type Output = u8;

    #[inline]
    fn index(&self, at: Position) -> &u8 {
        &self.text[self.offset(at)]
    }
}

impl IndexMut<Position> for TextGrid {
    #[inline]
    fn index_mut(&mut self, at: Position) -> &mut u8 {
        let offset = self.offset(at);
        &mut self.text[offset]
    }
}
