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
mod fair_donut;
mod official_donut;
mod pipe;
mod random;
mod region;

use std::fmt;
use std::ops::RangeInclusive;

use random::Random;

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
    /// Small and varied, and true to every promise of the puzzle's statement: two pipes at `S`, and
    /// a route in both parts of a donut.
    Fair,
}

/// A size that a puzzle and style cannot have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SizeError(RangeInclusive<usize>);

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the size of this kind of maze must be from {} to {}",
            self.0.start(),
            self.0.end()
        )
    }
}

impl std::error::Error for SizeError {}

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
            (Puzzle::Donut, Style::Awkward | Style::Fair) => awkward_donut::SMALLEST,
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
        let random = &mut Random::new(self.seed, number);
        match (self.puzzle, self.style) {
            (Puzzle::Pipe, Style::Fair) => pipe::fair(random, self.size),
            (Puzzle::Donut, Style::Fair) => fair_donut::draw(random, self.size),
            (Puzzle::Pipe, Style::Official) => pipe::official(random, self.size),
            (Puzzle::Pipe, Style::Awkward) => pipe::awkward(random, self.size),
            (Puzzle::Donut, Style::Official) => official_donut::draw(random, self.size),
            (Puzzle::Donut, Style::Awkward) => awkward_donut::draw(random, self.size),
        }
        .into_text()
    }
}
