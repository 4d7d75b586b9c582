//! What a picture shows, in terms that suit any medium.

use std::ops::{Index, IndexMut};

use mazemill::trace::Position;

use super::palette::Colour;

/// The sides of a tile that a line reaches, as bits.
pub const NORTH: u8 = 1;
pub const SOUTH: u8 = 2;
pub const WEST: u8 = 4;
pub const EAST: u8 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Wall,
    /// A tile of an area: enclosed by the loop, or within reach.
    Area,
    /// A thin line to these sides.
    Junk(u8),
    /// A thick line to these sides.
    Line(u8),
    Letter(char),
    /// A letter on a disc.
    Badge(char),
}

pub type Cell = Option<(Mark, Colour)>;

/// A passage through a portal, or an end of the route.
pub struct Stop {
    pub label: String,
    /// The level and the steps so far, after the passage.
    pub level: usize,
    pub steps: usize,
    pub colour: Colour,
}

pub struct Scene {
    pub title: String,
    pub columns: usize,
    pub cells: Vec<Cell>,
    pub legend: Vec<(Mark, Colour, String)>,
    pub itinerary: Vec<Stop>,
}

impl Scene {
    pub fn new(title: String, rows: &[String]) -> Self {
        let columns = rows.iter().map(String::len).max().unwrap_or(1);
        Self {
            title,
            columns,
            cells: vec![None; rows.len() * columns],
            legend: Vec::new(),
            itinerary: Vec::new(),
        }
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, Cell> {
        self.cells.chunks(self.columns)
    }

    /// The deepest level of the route.
    pub fn depth(&self) -> usize {
        self.itinerary.iter().map(|stop| stop.level).max().unwrap_or(0)
    }

    /// At most `most` entries of the itinerary. `None` stands for those left out in the middle.
    pub fn stops(&self, most: usize) -> Vec<Option<&Stop>> {
        let mut stops: Vec<Option<&Stop>> = self.itinerary.iter().map(Some).collect();
        if stops.len() > most {
            stops.splice(most / 2..=stops.len() - most / 2, [None]);
        }
        stops
    }

    /// Draws a line between two neighbouring tiles. A tile keeps the colour that it got first.
    pub fn join(&mut self, a: Position, b: Position, colour: Colour) {
        let (first, second) = (a.min(b), a.max(b));
        let sides = if a.row == b.row { [EAST, WEST] } else { [SOUTH, NORTH] };
        for (at, side) in [first, second].into_iter().zip(sides) {
            self[at] = Some(match self[at] {
                Some((Mark::Line(sides), colour)) => (Mark::Line(sides | side), colour),
                _ => (Mark::Line(side), colour),
            });
        }
    }

    pub fn badge(&mut self, at: Position, letter: char, colour: Colour, meaning: &str) {
        self[at] = Some((Mark::Badge(letter), colour));
        self.explain(Mark::Badge(letter), colour, meaning);
    }

    pub fn explain(&mut self, mark: Mark, colour: Colour, meaning: impl Into<String>) {
        self.legend.push((mark, colour, meaning.into()));
    }

    /// Marks each tile for whose character `mark` has a mark.
    pub fn paint(&mut self, rows: &[String], colour: Colour, mark: impl Fn(u8) -> Option<Mark>) {
        for (cells, row) in self.cells.chunks_mut(self.columns).zip(rows) {
            for (cell, character) in cells.iter_mut().zip(row.bytes()) {
                *cell = mark(character).map(|mark| (mark, colour));
            }
        }
    }
}

impl Index<Position> for Scene {
    type Output = Cell;

    fn index(&self, at: Position) -> &Cell {
        &self.cells[at.row * self.columns + at.column]
    }
}

impl IndexMut<Position> for Scene {
    fn index_mut(&mut self, at: Position) -> &mut Cell {
        &mut self.cells[at.row * self.columns + at.column]
    }
}
