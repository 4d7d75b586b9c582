//! Large mazes and worst cases. They are far too large for a branch predictor to learn.

use std::cell::LazyCell;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use mazemill::generate::Style;
use mazemill::{Puzzle, Solver};

use crate::support::shapes;
use crate::{rotate, support};

/// The fewest that criterion accepts.
const SAMPLES: usize = 10;

fn slow_group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(SAMPLES).sampling_mode(SamplingMode::Flat);
    group
}

pub fn sizes(criterion: &mut Criterion, puzzle: Puzzle) {
    let mut group = slow_group(criterion, &format!("size/{puzzle}"));
    let official_size = if puzzle == Puzzle::Pipe { 140 } else { 121 };
    for (size, count) in [(official_size, 128), (1_400, 8), (10_000, 1)] {
        // Made on first use, since a filter may leave this benchmark out.
        let mazes: LazyCell<Vec<String>, _> = LazyCell::new(|| {
            (0..count).map(|number| support::sized(puzzle, Style::Official, size, number)).collect()
        });
        let mut solver = Solver::new();
        group.throughput(Throughput::Elements((size * size) as u64));
        group.bench_function(size.to_string(), |bencher| rotate(bencher, &mut solver, &mazes));
    }
}

pub fn hard_shapes(criterion: &mut Criterion, puzzle: Puzzle) {
    let mut group = slow_group(criterion, &format!("shape/{puzzle}"));
    for (name, maze) in shapes::hard(puzzle) {
        group.throughput(Throughput::Bytes(maze.len() as u64));
        let mut solver = Solver::new();
        let mazes = [maze];
        group.bench_function(name, |bencher| rotate(bencher, &mut solver, &mazes));
    }
}
