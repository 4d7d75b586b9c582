//! The library, through its public interface.

mod damage;
mod errors;
mod facts;
mod folders;
mod generated;
mod recorded;
mod release;
mod saved;
mod shapes;
#[path = "../support/mod.rs"]
mod support;
mod traces;
