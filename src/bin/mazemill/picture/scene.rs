//! What a picture shows, in terms that suit any medium.

use std::slice::Chunks;

use mazemill::shared::Direction;
use mazemill::trace::Position;

use super::palette::Colour;

/// The sides of a horizontal line. A set of sides is made of [`Direction::bit`]s.
pub const ACROSS: u8 = Direction::West.bit() | Direction::East.bit();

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
    /// A letter on a disc. On a door, it must not cover the label or be read as a part of it.
    Badge {
        letter: char,
        label_side: Option<Direction>,
    },
}

/// What is drawn on one tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub mark: Mark,
    pub colour: Colour,
}

pub struct LegendEntry {
    pub sample: Spot,
    pub meaning: String,
}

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
    spots: Vec<Option<Spot>>,
    pub legend: Vec<LegendEntry>,
    pub itinerary: Vec<Passage>,
}

impl Scene {
    /// A scene as large as the maze in `rows`, with the marks that `background` gives its characters.
    pub fn new(title: String, rows: &[String], background: impl Fn(u8) -> Option<Spot>) -> Self {
        let columns = rows.iter().map(String::len).max().unwrap_or(1);
        let mut spots = vec![None; rows.len() * columns];
        for (spots, row) in spots.chunks_mut(columns).zip(rows) {
            for (spot, character) in spots.iter_mut().zip(row.bytes()) {
                *spot = background(character);
            }
        }
        Self { title, columns, spots, legend: Vec::new(), itinerary: Vec::new() }
    }

    pub fn rows(&self) -> Chunks<'_, Option<Spot>> {
        self.spots.chunks(self.columns)
    }

    /// The deepest level of the route.
    pub fn depth(&self) -> usize {
        self.itinerary.iter().map(|passage| passage.level).max().unwrap_or(0)
    }

    pub fn route_length(&self) -> usize {
        self.itinerary.last().map_or(0, |end| end.steps)
    }

    /// At most `most` entries of the itinerary. `None` stands for those left out in the middle.
    pub fn passages(&self, most: usize) -> Vec<Option<&Passage>> {
        let mut passages: Vec<Option<&Passage>> = self.itinerary.iter().map(Some).collect();
        if passages.len() > most {
            passages.splice(most / 2..=passages.len() - most / 2, [None]);
        }
        passages
    }

    pub fn draw(&mut self, at: Position, mark: Mark, colour: Colour) {
        *self.spot(at) = Some(Spot { mark, colour });
    }

    /// Draws a line between two neighbouring tiles. A tile keeps the colour that it got first.
    pub fn join(&mut self, a: Position, b: Position, colour: Colour) {
        for (from, to) in [(a, b), (b, a)] {
            let side = side_toward(from, to).bit();
            match self.spot(from) {
                Some(Spot { mark: Mark::Line(sides), .. }) => *sides |= side,
                other => *other = Some(Spot { mark: Mark::Line(side), colour }),
            }
        }
    }

    /// Adds an entry to the legend.
    pub fn explain(&mut self, mark: Mark, colour: Colour, meaning: impl Into<String>) {
        self.legend.push(LegendEntry { sample: Spot { mark, colour }, meaning: meaning.into() });
    }

    fn spot(&mut self, at: Position) -> &mut Option<Spot> {
        &mut self.spots[at.row * self.columns + at.column]
    }
}

/// For two tiles in one row or one column.
pub fn side_toward(from: Position, to: Position) -> Direction {
    if to.row < from.row {
        Direction::North
    } else if to.row > from.row {
        Direction::South
    } else if to.column < from.column {
        Direction::West
    } else {
        Direction::East
    }
}
