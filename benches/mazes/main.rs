//! The criterion benchmarks. `cargo bench --features criterion --bench mazes -- stages/pipe` runs those whose name matches.

mod official;
mod scale;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::hint::black_box;

use criterion::{Bencher, Criterion};
use mazemill::Solver;

/// One maze for each iteration, in turn. A branch predictor learns a maze that it sees repeatedly.
fn rotate(bencher: &mut Bencher<'_>, solver: &mut Solver, mazes: &[String]) {
    let mut mazes = mazes.iter().cycle();
    bencher.iter(|| solver.solve(black_box(mazes.next().unwrap().as_bytes())).unwrap());
}

fn main() {
    let criterion = &mut Criterion::default().configure_from_args();
    for puzzle in support::PUZZLES {
        official::bench(criterion, puzzle);
        scale::sizes(criterion, puzzle);
        scale::hard_shapes(criterion, puzzle);
    }
    criterion.final_summary();
}
