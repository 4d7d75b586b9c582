//! Plain solvers for clean text, which share no code with the real ones.

#![allow(unused_imports, reason = "each test and benchmark uses its own part")]

mod donut;
mod grid;
mod pipe;

pub use donut::{LabelledTile, donut, donut_depth, labels};
pub use grid::Point;
pub use pipe::{pipe, pipe_arms};

/// Of parts 1 and 2. `None` is "no route".
pub type Answers = (Option<u64>, Option<u64>);
