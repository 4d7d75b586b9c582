//! Measuring. Every measurement is made in the interleaved [`rounds`] of one loop.
//!
//! | module | who takes turns | result |
//! |---|---|---|
//! | [`own`] | mazemill's solver and its batches | a benchmark report |
//! | [`ranking`] | any programs | a benchmark report |
//! | [`commands`] | two versions of a program | a comparison |
//! | [`binaries`] | two builds of mazemill | a comparison |
//!
//! [`saved`] measures nothing, and compares two saved reports.

pub mod binaries;
pub mod commands;
pub mod corpus;
pub mod gate;
mod in_memory;
mod machine;
mod maze_files;
pub mod own;
pub mod ranking;
mod rounds;
pub mod saved;
pub mod standings;
mod timed_program;
mod turns;
mod verdict;
