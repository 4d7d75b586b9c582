//! Everything that leaves the program: results, messages and files.

pub mod console;
pub mod diagnostic;
pub mod file;
pub mod json;
pub mod names;
pub mod progress;
pub mod results;
pub mod units;
