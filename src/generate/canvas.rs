//! The text of a maze while it is being drawn, and the pieces that both kinds of donut draw on it.

use std::ops::{Index, IndexMut};

use super::random::Random;
use crate::donut::{Label, OPEN, WALL};
use crate::grid::{Direction, Position, Rectangle};

pub struct Canvas {
    text: Vec<u8>,
    columns: usize,
}

impl Canvas {
    pub fn new(rows: usize, columns: usize, background: u8) -> Self {
        Self { text: [vec![background; columns], vec![b'\n']].concat().repeat(rows), columns }
    }

    /// A solid ring of walls, with room for labels around it.
    pub fn ring(rows: usize, columns: usize, hole: &Rectangle) -> Self {
        let mut canvas = Self::new(rows, columns, b' ');
        canvas.fill(&Rectangle { rows: 2..rows - 2, columns: 2..columns - 2 }, WALL);
        canvas.fill(hole, b' ');
        canvas
    }

    fn fill(&mut self, area: &Rectangle, character: u8) {
        for row in area.rows.clone() {
            self.text[row * (self.columns + 1)..][area.columns.clone()].fill(character);
        }
    }

    /// The character at `at`, or `None` off the canvas.
    pub fn get(&self, at: Position) -> Option<u8> {
        let index = at.row.checked_mul(self.columns + 1).filter(|_| at.column < self.columns)?;
        self.text.get(index + at.column).copied()
    }

    /// Opens `tile` and writes `label` toward `side` of it.
    pub fn door(&mut self, tile: Position, side: Direction, label: Label) {
        let near = tile.step(side);
        let far = near.step(side);
        self[tile] = OPEN;
        [self[near.min(far)], self[near.max(far)]] = label.letters();
    }

    /// Opens a random tree from `root`, through the tiles two steps apart that `allowed` accepts.
    pub fn carve_tree(
        &mut self,
        random: &mut Random,
        root: Position,
        winding: usize,
        allowed: impl Fn(Position) -> bool,
    ) {
        self[root] = OPEN;
        let mut frontier: Vec<(Position, Direction)> =
            Direction::ALL.map(|side| (root, side)).into();
        while let Some((from, side)) = random.take(&mut frontier, winding) {
            let (between, to) = (from.step(side), from.step(side).step(side));
            if self.get(to) == Some(WALL) && allowed(to) && allowed(between) {
                (self[between], self[to]) = (OPEN, OPEN);
                frontier.extend(
                    Direction::ALL
                        .into_iter()
                        .filter(|&next| next != side.reverse())
                        .map(|next| (to, next)),
                );
            }
        }
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn into_text(self) -> Vec<u8> {
        self.text
    }
}

/// Every label but `AA` and `ZZ`, shuffled.
pub fn portal_labels(random: &mut Random) -> Vec<Label> {
    let mut labels: Vec<Label> = Label::all().filter(|label| label.is_portal()).collect();
    random.shuffle(&mut labels);
    labels
}

impl Index<Position> for Canvas {
    type Output = u8;

    fn index(&self, at: Position) -> &u8 {
        &self.text[at.row * (self.columns + 1) + at.column]
    }
}

impl IndexMut<Position> for Canvas {
    fn index_mut(&mut self, at: Position) -> &mut u8 {
        &mut self.text[at.row * (self.columns + 1) + at.column]
    }
}
