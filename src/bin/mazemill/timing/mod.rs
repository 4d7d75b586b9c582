//! Measuring: one loop of interleaved [`rounds`], and the contestants that take turns in it.
//!
//! | module | contestants | result |
//! |---|---|---|
//! | [`own`] | mazemill's solver and its batches | a benchmark report |
//! | [`ranking`] | any programs | a benchmark report |
//! | [`commands`] | two versions of a program | a comparison |
//! | [`binaries`] | two builds of mazemill | a comparison |

pub mod binaries;
pub mod commands;
pub mod corpus;
mod entrant;
mod machine;
pub mod own;
pub mod ranking;
mod rounds;
pub mod verdict;
