//! New mazes from a seed, the same on every platform.
//!
//! ```
//! use mazemill::Puzzle;
//! use mazemill::generate::{Generator, Style};
//!
//! let maze = Generator::new(Puzzle::Donut, Style::Official).with_seed(7).maze(0);
//! assert!(mazemill::solve(&maze)?.part2.is_some());
//! # Ok::<(), mazemill::Error>(())
//! ```

mod awkward_donut;
mod canvas;
mod dice;
mod official_donut;
mod pipe;
mod region;

use std::ops::RangeInclusive;

use dice::Dice;

use crate::Puzzle;

/// The character of generated mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// As large and as hard as the puzzle's real inputs, and with their habits.
    Official,
    /// Small and legal, but without those habits: decoys at `S`, loops on the border, cycles, open
    /// rooms, doors anywhere, and donuts with no route.
    Awkward,
}

/// A size that a puzzle and style cannot have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the size of this kind of maze must be from {} to {}", .0.start(), .0.end())]
pub struct SizeError(RangeInclusive<usize>);

/// An endless, numbered series of mazes.
#[derive(Clone, Debug)]
pub struct Generator {
    puzzle: Puzzle,
    style: Style,
    size: Option<usize>,
    seed: u64,
}

impl Generator {
    /// Mazes of the size that is usual for `style`, from the seed 0.
    pub fn new(puzzle: Puzzle, style: Style) -> Self {
        Self { puzzle, style, size: None, seed: 0 }
    }

    /// Another series.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Mazes of `size` rows and columns, labels included. An official donut rounds up to odd.
    ///
    /// # Errors
    ///
    /// No maze of this kind is that small, or its file would be over 1 GiB.
    pub fn with_size(self, size: usize) -> Result<Self, SizeError> {
        let smallest = match (self.puzzle, self.style) {
            (Puzzle::Pipe, _) => 2,
            (Puzzle::Donut, Style::Awkward) => awkward_donut::SMALLEST,
            (Puzzle::Donut, Style::Official) => official_donut::SMALLEST,
        };
        let sizes = smallest..=32_000;
        if sizes.contains(&size) {
            Ok(Self { size: Some(size), ..self })
        } else {
            Err(SizeError(sizes))
        }
    }

    /// The text of maze `number`, which does not depend on any other being made.
    pub fn maze(&self, number: u64) -> Vec<u8> {
        let dice = &mut Dice::new(self.seed, number);
        match (self.puzzle, self.style) {
            (Puzzle::Pipe, Style::Official) => pipe::official(dice, self.size),
            (Puzzle::Pipe, Style::Awkward) => pipe::awkward(dice, self.size),
            (Puzzle::Donut, Style::Official) => official_donut::draw(dice, self.size),
            (Puzzle::Donut, Style::Awkward) => awkward_donut::draw(dice, self.size),
        }
        .into_text()
    }
}
