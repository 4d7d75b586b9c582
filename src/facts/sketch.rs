//! A copy of a maze's clean text to write on.

use std::collections::VecDeque;

use crate::grid::{Direction, Position, Rectangle};

pub struct Sketch {
    text: Vec<u8>,
    pub rows: usize,
    pub columns: usize,
}

impl Sketch {
    pub fn new(clean: &str) -> Self {
        let columns = clean.find('\n').unwrap_or(0);
        Self { text: clean.into(), rows: clean.len() / (columns + 1), columns }
    }

    pub fn places(&self) -> impl Iterator<Item = Position> + use<> {
        Rectangle { rows: 0..self.rows, columns: 0..self.columns }.positions()
    }

    /// A space off the text.
    pub fn get(&self, at: Position) -> u8 {
        let is_inside = at.row < self.rows && at.column < self.columns;
        if is_inside { self.text[at.row * (self.columns + 1) + at.column] } else { b' ' }
    }

    pub fn set(&mut self, at: Position, character: u8) {
        self.text[at.row * (self.columns + 1) + at.column] = character;
    }

    /// Blanks the area of `character` that holds `first`, and tells whether there was one.
    pub fn fill(&mut self, first: Position, character: u8) -> bool {
        if self.get(first) != character {
            return false;
        }
        let mut waiting = VecDeque::from([first]);
        while let Some(at) = waiting.pop_front() {
            if self.get(at) == character {
                self.set(at, b' ');
                waiting.extend(Direction::ALL.map(|side| at.step(side)));
            }
        }
        true
    }
}
