//! Holding answers to a standard: mazemill's to those recorded, or another program's to mazemill's.

pub mod causes;
pub mod judge;
pub mod recorded;
mod saving;
pub mod shrink;
mod traits;

use crate::output::results::{Answers, answer};

/// `-1` is how many programs say "no route". It is not read as that, since it is also 0 less one.
fn is_right(expected: Option<u64>, got: Option<&str>) -> bool {
    got == Some(&answer(expected)) || (expected.is_none() && got == Some("-1"))
}

/// Says which parts differ from an answer that is `expected`, if any do.
fn wrong_parts(expected: Answers, got: &[Option<String>; 2]) -> Option<String> {
    let difference = |(part, (expected, got)): (usize, (Option<Option<u64>>, &Option<String>))| {
        let expected = answer(expected.filter(|&expected| !is_right(expected, got.as_deref()))?);
        Some(format!(
            "part {part}: expected {expected}, got {}",
            got.as_deref().unwrap_or("no answer")
        ))
    };
    let differences: Vec<String> =
        (1..).zip(expected.into_iter().zip(got)).filter_map(difference).collect();
    (!differences.is_empty()).then(|| differences.join("; "))
}
