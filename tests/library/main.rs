//! The library, through its public interface.

mod damage;
mod errors;
mod generated;
mod recorded;
mod saved;
mod shapes;
#[path = "../support/mod.rs"]
mod support;
mod traces;
