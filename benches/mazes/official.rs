//! Mazes like the real ones: on each back end, stage by stage, as people save them, and in bulk.

use std::time::Duration;

use criterion::{Criterion, Throughput};
use mazemill::generate::Style;
use mazemill::{Puzzle, Solver};

use crate::{rotate, support};

/// Too many for a branch predictor to learn.
const DISTINCT_MAZES: u64 = 128;

/// Enough for `solve_many` to keep dozens of threads busy.
const MAZES_IN_BULK: usize = 4096;

pub fn bench(criterion: &mut Criterion, puzzle: Puzzle) {
    let mazes: Vec<String> = support::mazes(puzzle, Style::Official, 1, DISTINCT_MAZES).collect();
    backends(criterion, puzzle, &mazes);
    stages(criterion, puzzle, &mazes);
    saved(criterion, puzzle, &mazes);
    facts(criterion, puzzle, &mazes);
    in_bulk(criterion, puzzle, &mazes);
}

fn backends(criterion: &mut Criterion, puzzle: Puzzle, mazes: &[String]) {
    let mut group = criterion.benchmark_group(format!("solve/{puzzle}"));
    let mean_size = mazes.concat().len() / mazes.len();
    group.throughput(Throughput::Bytes(mean_size as u64));
    for mut solver in support::solvers() {
        let name = solver.backend().name();
        group.bench_function(name, |bencher| rotate(bencher, &mut solver, mazes));
    }
    let mut mazes = mazes.iter().cycle();
    group.bench_function("reference", |bencher| {
        bencher.iter(|| support::expected(puzzle, mazes.next().unwrap()).unwrap());
    });
}

/// Each stage is timed within whole solves, so it finds the caches as it does in real use.
fn stages(criterion: &mut Criterion, puzzle: Puzzle, mazes: &[String]) {
    let mut group = criterion.benchmark_group(format!("stages/{puzzle}"));
    // Criterion counts only the stage's own time, and the whole solve takes far longer.
    group.warm_up_time(Duration::from_millis(20)).measurement_time(Duration::from_secs(2));

    let mut solver = Solver::new();
    let stages = solver.profile(mazes[0].as_bytes()).unwrap().to_vec();
    let mut mazes = mazes.iter().cycle();
    for stage in stages {
        group.bench_function(stage.name, |bencher| {
            bencher.iter_custom(|count| {
                let mazes = mazes.by_ref().take(count as usize);
                mazes.map(|maze| time_of_stage(&mut solver, maze, stage.name)).sum()
            });
        });
    }
}

fn time_of_stage(solver: &mut Solver, maze: &str, name: &str) -> Duration {
    let stages = solver.profile(maze.as_bytes()).unwrap();
    stages.iter().filter(|stage| stage.name == name).map(|stage| stage.time).sum()
}

fn saved(criterion: &mut Criterion, puzzle: Puzzle, mazes: &[String]) {
    let mut group = criterion.benchmark_group(format!("saved/{puzzle}"));
    let mut solver = Solver::new();
    for (name, save) in support::variants::COMMON {
        let mazes: Vec<String> = mazes.iter().map(|maze| save(maze)).collect();
        group.bench_function(name, |bencher| rotate(bencher, &mut solver, &mazes));
    }
}

fn facts(criterion: &mut Criterion, puzzle: Puzzle, mazes: &[String]) {
    let mut solver = Solver::new();
    let mut mazes = mazes.iter().cycle();
    criterion.bench_function(&format!("facts/{puzzle}"), |bencher| {
        bencher.iter(|| solver.facts(mazes.next().unwrap().as_bytes()).unwrap());
    });
}

fn in_bulk(criterion: &mut Criterion, puzzle: Puzzle, mazes: &[String]) {
    let mazes: Vec<&String> = mazes.iter().cycle().take(MAZES_IN_BULK).collect();
    let solver = Solver::new();
    let mut group = criterion.benchmark_group("solve_many");
    group.throughput(Throughput::Elements(mazes.len() as u64));
    group.bench_function(puzzle.name(), |bencher| bencher.iter(|| solver.solve_many(&mazes)));
}
