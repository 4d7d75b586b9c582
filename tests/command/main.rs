//! The real binary, run as a user runs it.

mod bench;
mod check;
mod compare;
#[cfg(unix)]
mod folders;
mod generate;
#[cfg(unix)]
mod judge;
mod manual;
mod sandbox;
mod shards;
mod show;
mod solve;
#[path = "../support/mod.rs"]
mod support;
