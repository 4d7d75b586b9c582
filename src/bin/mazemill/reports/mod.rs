//! One model for each kind of report, and a small pure renderer for each format.

pub mod bench;
mod charts;
pub mod check;
pub mod comparison;
pub mod document;
mod html;
pub mod junit;
mod markdown;

#[cfg(test)]
mod snapshots;
