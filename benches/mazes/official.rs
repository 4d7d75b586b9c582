//! Mazes like the real ones: on each back end, stage by stage, and as people save them.

use std::time::Duration;

use criterion::{Criterion, Throughput};
use mazemill::generate::Style;
use mazemill::{Puzzle, Solver};

use crate::{rotate, support};

const DISTINCT_MAZES: u64 = 128;

pub fn bench(criterion: &mut Criterion, puzzle: Puzzle) {
    let mazes: Vec<String> = support::mazes(puzzle, Style::Official, 1, DISTINCT_MAZES).collect();
    backends(criterion, puzzle, &mazes);
    stages(criterion, puzzle, &mazes);
    saved(criterion, puzzle, &mazes);
}

fn backends(criterion: &mut Criterion, puzzle: Puzzle, mazes: &[String]) {
    let mut group = criterion.benchmark_group(format!("solve/{puzzle}"));
    group.throughput(Throughput::Bytes((mazes.concat().len() / mazes.len()) as u64));
    for mut solver in support::solvers() {
        group.bench_function(solver.backend().name(), |b| rotate(b, &mut solver, mazes));
    }
    let mut mazes = mazes.iter().cycle();
    group.bench_function("reference", |bencher| {
        bencher.iter(|| support::expected(puzzle, mazes.next().unwrap()).unwrap());
    });
}

/// Each stage is timed within whole solves, so it finds the caches as it does in real use.
fn stages(criterion: &mut Criterion, puzzle: Puzzle, mazes: &[String]) {
    let mut group = criterion.benchmark_group(format!("stages/{puzzle}"));
    let (mut solver, mut mazes) = (Solver::new(), mazes.iter().map(String::as_bytes).cycle());
    let stages = solver.profile(mazes.next().unwrap()).unwrap().to_vec();
    // Criterion counts only the stage's own time, and the whole solve takes far longer.
    group.warm_up_time(Duration::from_millis(20)).measurement_time(Duration::from_secs(2));
    for name in stages.iter().map(|stage| stage.name) {
        let mut time_of_stage = || -> Duration {
            let stages = solver.profile(mazes.next().unwrap()).unwrap();
            stages.iter().filter(|stage| stage.name == name).map(|stage| stage.time).sum()
        };
        group.bench_function(name, |bencher| {
            bencher.iter_custom(|count| (0..count).map(|_| time_of_stage()).sum());
        });
    }
}

fn saved(criterion: &mut Criterion, puzzle: Puzzle, mazes: &[String]) {
    let (mut group, mut solver) =
        (criterion.benchmark_group(format!("saved/{puzzle}")), Solver::new());
    for (name, save) in support::variants::COMMON {
        let mazes: Vec<String> = mazes.iter().map(|maze| save(maze)).collect();
        group.bench_function(name, |bencher| rotate(bencher, &mut solver, &mazes));
    }
}
