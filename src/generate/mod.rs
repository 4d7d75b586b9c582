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
//!
//! [`Generator::mazes`] makes many on all cores, with their answers. They can be chosen by their
//! depth, their number of portals and their traits.
//!
//! ```
//! use mazemill::Puzzle;
//! use mazemill::facts::Trait;
//! use mazemill::generate::{Generator, Style};
//!
//! let generator = Generator::new(Puzzle::Donut, Style::Fair);
//! let generator = generator.with_depth(40)?.with_trait(Trait::Cycles)?;
//! for maze in generator.mazes(10).with_facts(true) {
//!     assert_eq!(maze?.facts.unwrap().depth, Some(40));
//! }
//! # Ok::<(), mazemill::generate::GenerateError>(())
//! ```

mod choice;
mod conflicts;
mod donut;
mod error;
mod examiner;
mod generator;
mod mazes;
mod pipe;
mod random;
mod settings;
mod style;

pub use error::{GenerateError, SizeError};
pub use generator::Generator;
pub use mazes::{Maze, Mazes};
pub(crate) use pipe::outline;
pub use style::{ParseStyleError, Style};
