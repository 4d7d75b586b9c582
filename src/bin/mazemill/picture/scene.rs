//! What a picture shows, in terms that suit any medium.

use std::ops::{Index, IndexMut};

use mazemill::shared::Direction;
use mazemill::trace::Position;

use super::palette::Colour;

/// The sides of a tile that a line reaches, as bits.
pub const NORTH: u8 = Direction::North.bit();
pub const SOUTH: u8 = Direction::South.bit();
pub const WEST: u8 = Direction::West.bit();
pub const EAST: u8 = Direction::East.bit();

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
    /// A letter on a disc, which must not cover the neighbour on one side, or on none.
    Badge {
        letter: char,
        keeps_off: u8,
    },
}

pub type Spot = Option<(Mark, Colour)>;

/// A passage through a portal, or an end of the route.
pub struct Passage {
    pub letters: [u8; 2],
    /// The level and the steps so far, after the passage.
    pub level: usize,
    pub steps: usize,
    pub colour: Colour,
}

impl Passage {
    pub fn label(&self) -> String {
        String::from_iter(self.letters.map(char::from))
    }
}

pub struct Scene {
    pub title: String,
    pub columns: usize,
    pub spots: Vec<Spot>,
    pub legend: Vec<(Mark, Colour, String)>,
    pub itinerary: Vec<Passage>,
}

impl Scene {
    pub fn new(title: String, rows: &[String]) -> Self {
        let columns = rows.iter().map(String::len).max().unwrap_or(1);
        Self {
            title,
            columns,
            spots: vec![None; rows.len() * columns],
            legend: Vec::new(),
            itinerary: Vec::new(),
        }
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, Spot> {
        self.spots.chunks(self.columns)
    }

    /// The deepest level of the route.
    pub fn depth(&self) -> usize {
        self.itinerary.iter().map(|passage| passage.level).max().unwrap_or(0)
    }

    /// At most `most` entries of the itinerary. `None` stands for those left out in the middle.
    pub fn passages(&self, most: usize) -> Vec<Option<&Passage>> {
        let mut passages: Vec<Option<&Passage>> = self.itinerary.iter().map(Some).collect();
        if passages.len() > most {
            passages.splice(most / 2..=passages.len() - most / 2, [None]);
        }
        passages
    }

    /// Draws a line between two neighbouring tiles. A tile keeps the colour that it got first.
    pub fn join(&mut self, a: Position, b: Position, colour: Colour) {
        for (at, side) in [(a, side_toward(a, b)), (b, side_toward(b, a))] {
            self[at] = Some(match self[at] {
                Some((Mark::Line(sides), colour)) => (Mark::Line(sides | side), colour),
                _ => (Mark::Line(side), colour),
            });
        }
    }

    pub fn badge(
        &mut self,
        at: Position,
        (letter, keeps_off): (char, u8),
        colour: Colour,
        meaning: &str,
    ) {
        self[at] = Some((Mark::Badge { letter, keeps_off }, colour));
        self.explain(Mark::Badge { letter, keeps_off: 0 }, colour, meaning);
    }

    pub fn explain(&mut self, mark: Mark, colour: Colour, meaning: impl Into<String>) {
        self.legend.push((mark, colour, meaning.into()));
    }

    /// Marks each tile for whose character `mark` has a mark.
    pub fn paint(&mut self, rows: &[String], colour: Colour, mark: impl Fn(u8) -> Option<Mark>) {
        for (spots, row) in self.spots.chunks_mut(self.columns).zip(rows) {
            for (spot, character) in spots.iter_mut().zip(row.bytes()) {
                *spot = mark(character).map(|mark| (mark, colour));
            }
        }
    }
}

/// For two tiles in one row or one column.
pub fn side_toward(from: Position, to: Position) -> u8 {
    [[NORTH, SOUTH], [WEST, EAST]][usize::from(from.row == to.row)][usize::from(from < to)]
}

impl Index<Position> for Scene {
    type Output = Spot;

    fn index(&self, at: Position) -> &Spot {
        &self.spots[at.row * self.columns + at.column]
    }
}

impl IndexMut<Position> for Scene {
    fn index_mut(&mut self, at: Position) -> &mut Spot {
        &mut self.spots[at.row * self.columns + at.column]
    }
}
