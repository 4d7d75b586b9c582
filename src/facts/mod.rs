//! What is special about a maze: the things that solvers get wrong. See
//! [`Solver::facts`](crate::Solver::facts).
//!
//! Most facts are read from the bitsets that solving the maze has left behind, 512 tiles at a time.
//! A donut's also take up to three more searches.

mod clean_text;
mod closed_doors;
mod donut;
mod pipe;
mod traits;

pub(crate) use clean_text::CleanText;
pub(crate) use donut::{REAL_DEPTH, of_donut};
pub(crate) use pipe::of_pipe;
pub use traits::{ParseTraitError, Trait};

use crate::Puzzle;
use crate::grid::Grid;
use crate::links::Links;

/// A description of one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    /// The rows of its clean text.
    pub rows: usize,
    /// The columns of its clean text.
    pub columns: usize,
    /// A hash of its clean text, so it is equal for two copies of one maze, however saved.
    pub id: u64,
    /// Its traits, in the order of their declaration.
    pub traits: Vec<Trait>,
    /// For a donut, the number of its portals.
    pub portals: Option<usize>,
    /// For a donut with a part 2 route, the deepest level of a shortest one.
    pub depth: Option<usize>,
    /// For a donut, the answer to part 2 if a door is a wall on the levels where it is closed, or
    /// `None` if there is then no route. The statement can be read that way too. It differs from
    /// [`Solution::part2`](crate::Solution::part2) only with [`Trait::DoorOnTheWay`].
    pub part2_with_closed_doors_as_walls: Option<u64>,
}

impl Facts {
    /// The [`id`](Self::id) as the command prints it. With the puzzle in front, no spreadsheet takes
    /// it for a number.
    pub fn id_text(&self) -> String {
        let puzzle = if self.portals.is_some() { Puzzle::Donut } else { Puzzle::Pipe };
        format!("{puzzle}-{:016x}", self.id)
    }

    /// The facts that both puzzles share. `candidates` has each of the puzzle's own traits, with
    /// whether the maze has it.
    fn new(clean: &CleanText<'_>, candidates: &[(Trait, bool)]) -> Self {
        let rows = clean.rows();
        let columns = clean.columns();
        let proportions =
            [(Trait::WiderThanTall, columns > rows), (Trait::TallerThanWide, rows > columns)];
        let mut traits = Vec::new();
        for &(candidate, is_present) in candidates.iter().chain(&proportions) {
            if is_present {
                traits.push(candidate);
            }
        }
        traits.sort_unstable();
        Self {
            rows,
            columns,
            id: clean.hash(),
            traits,
            portals: None,
            depth: None,
            part2_with_closed_doors_as_walls: None,
        }
    }

    /// Whether the maze keeps every promise of its puzzle's statement.
    pub fn is_fair(&self) -> bool {
        !self.traits.iter().any(|it| it.is_ruled_out())
    }
}

/// Working space that is kept from one maze to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    grid: Grid,
    links: Links,
    tiles: Vec<u32>,
}
