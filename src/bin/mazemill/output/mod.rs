//! Everything that leaves the program: results and messages.

pub mod console;
pub mod diagnostic;
pub mod json;
pub mod names;
pub mod printout;
pub mod progress;
pub mod results;
pub mod skipped;
pub mod units;
