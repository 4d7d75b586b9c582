//! What is special about a maze: the things that solvers get wrong. See
//! [`Solver::facts`](crate::Solver::facts).

mod donut;
mod pipe;
mod sketch;
mod traits;

pub(crate) use donut::of_donut;
pub(crate) use pipe::of_pipe;
use sketch::Sketch;
pub use traits::{ParseTraitError, Trait};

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
}

impl Facts {
    fn new(clean: &str, traits: impl IntoIterator<Item = (Trait, bool)>) -> Self {
        let columns = clean.find('\n').unwrap_or(0);
        let rows = clean.len() / (columns + 1);
        let shape =
            [(Trait::WiderThanTall, columns > rows), (Trait::TallerThanWide, rows > columns)];
        let traits =
            traits.into_iter().chain(shape).filter_map(|(it, holds)| holds.then_some(it)).collect();
        let id = xxhash_rust::xxh3::xxh3_64(clean.as_bytes());
        Self { rows, columns, id, traits, portals: None, depth: None }
    }

    /// Whether the maze keeps every promise of its puzzle's statement.
    pub fn is_fair(&self) -> bool {
        !self.traits.iter().any(|it| it.is_ruled_out())
    }
}
