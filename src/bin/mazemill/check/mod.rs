//! Holding answers to a standard: mazemill's to those recorded, or another program's to mazemill's.

pub mod causes;
pub mod judge;
pub mod recorded;
mod saving;
pub mod shrink;
mod traits;
