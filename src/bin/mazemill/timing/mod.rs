//! Measuring the solver, reporting the figures, and comparing two sets of them.
//!
//! ```text
//! corpus → measure → report ─┬─ summary, exchange, page (charts)
//!                            └─ comparison ← duel
//! ```

mod charts;
pub mod comparison;
pub mod corpus;
pub mod duel;
pub mod exchange;
pub mod measure;
pub mod page;
pub mod report;
mod statistics;
pub mod summary;
mod verdict;
