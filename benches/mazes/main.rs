//! The criterion benchmarks. `cargo bench` runs them all, and `cargo bench pipe` or `cargo bench
//! stages/donut` those whose name matches.

mod official;
mod scale;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::hint::black_box;

use criterion::{Bencher, Criterion};
use mazemill::Solver;

/// Solves one maze in each iteration, taking them in turn. A branch predictor would learn a single
/// maze that it saw again and again.
fn rotate(bencher: &mut Bencher<'_>, solver: &mut Solver, mazes: &[String]) {
    let mut mazes = mazes.iter().cycle();
    bencher.iter(|| solver.solve(black_box(mazes.next().unwrap().as_bytes())).unwrap());
}

fn main() {
    // `cargo test --all-targets` runs each benchmark once, unoptimised and without this argument.
    // Making the large mazes would then take minutes.
    let is_measuring = std::env::args().any(|argument| argument == "--bench");
    let mut criterion = Criterion::default().configure_from_args();
    for puzzle in support::PUZZLES {
        official::bench(&mut criterion, puzzle);
        if is_measuring {
            scale::sizes(&mut criterion, puzzle);
            scale::hard_shapes(&mut criterion, puzzle);
        }
    }
    criterion.final_summary();
}
