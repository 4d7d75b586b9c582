//! Answers that are recorded in files: finding, reading and writing them.

pub mod find;
pub mod table;
pub mod write;

pub use find::{FILE_NAME, beside, find, is_table};
