//! Taking the figures. Every round passes through all the inputs, so none is timed twice in a row.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use mazemill::batch::Batch;
use mazemill::{Backend, Solver};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

use super::corpus::{Corpus, Maze};
use super::report::{
    BatchRun, BatchTimes, FORMAT_VERSION, MazeTime, PuzzleTimes, Report, StageTime,
};
use super::statistics::median;
use crate::output::names;
use crate::output::units::nanoseconds;

/// The fewest that give a confidence interval, and the most that are worth saving.
const ROUNDS: std::ops::RangeInclusive<usize> = 8..=100;

/// A batch is repeated up to this many bytes or files, or starting its threads would dominate it.
const LEAST_BATCH: (usize, usize) = (32 << 20, 2000);

pub struct Plan {
    /// For each benchmark.
    pub time: Duration,
    pub threads: NonZeroUsize,
    pub has_batch: bool,
}

pub fn measure(corpus: &Corpus, solver: &mut Solver, batch: &Batch, plan: &Plan) -> Result<Report> {
    let puzzles = corpus.by_puzzle().map(|mazes| time_puzzle(mazes, solver, plan.time)).collect();
    Ok(Report {
        format_version: FORMAT_VERSION,
        mazemill_version: env!("CARGO_PKG_VERSION").into(),
        cpu: describe_cpu(),
        backend: solver.backend().to_string(),
        threads: plan.threads.get(),
        inputs_hash: format!("{:016x}", corpus.hash()),
        puzzles,
        batch: plan.has_batch.then(|| time_batch(corpus, batch, plan)).transpose()?,
    })
}

/// Virtual machines give one name to CPUs of several generations, so this adds what it can run.
fn describe_cpu() -> String {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let name = system.cpus().first().map_or("unknown CPU", |cpu| cpu.brand().trim());
    let best = Backend::available().next().unwrap_or(Backend::Scalar);
    format!("{} (up to {best})", names::text(name))
}

/// Repeats `work` for at least `time`, and returns the nanoseconds of one call.
fn repeat_for(time: Duration, mut work: impl FnMut()) -> f64 {
    let (began, mut calls) = (Instant::now(), 0.0);
    loop {
        work();
        calls += 1.0;
        if began.elapsed() >= time {
            return nanoseconds(began.elapsed()) / calls;
        }
    }
}

/// Counts rounds until `time` is up, within the bounds of [`ROUNDS`].
fn rounds(time: Duration) -> impl Iterator<Item = usize> {
    let began = Instant::now();
    (0..*ROUNDS.end()).take_while(move |round| round < ROUNDS.start() || began.elapsed() < time)
}

fn time_puzzle(mazes: &[Maze], solver: &mut Solver, time: Duration) -> PuzzleTimes {
    let solve =
        |solver: &mut Solver, maze: &Maze| _ = black_box(solver.solve(black_box(&maze.bytes)));
    let pass = |solver: &mut Solver| mazes.iter().for_each(|maze| solve(solver, maze));
    // The warm-up grows the buffers and fills the caches.
    repeat_for(time / 10, || pass(solver));

    let (mut samples_ns, mut stages) = (Vec::new(), StageSamples::default());
    let mut times: Vec<Vec<f64>> = vec![Vec::new(); mazes.len()];
    for round in rounds(time) {
        samples_ns
            .push(repeat_for(time / *ROUNDS.end() as u32, || pass(solver)) / mazes.len() as f64);
        // Reading the clock costs a little, so the details get passes of their own.
        if round % ROUNDS.start() == 0 {
            for (maze, times) in mazes.iter().zip(&mut times) {
                times.push(repeat_for(Duration::ZERO, || solve(solver, maze)));
            }
            stages.take(mazes, solver);
        }
    }
    let maze_time = |(maze, times): (&Maze, Vec<f64>)| MazeTime {
        path: names::path(&maze.path).into(),
        hash: format!("{:016x}", maze.hash),
        bytes: maze.bytes.len(),
        answers: [maze.solution.part1, maze.solution.part2],
        median_ns: median(&times),
    };
    let stage_time = |(name, samples): (&str, Vec<f64>)| StageTime {
        name: name.into(),
        mean_ns: median(&samples),
    };
    PuzzleTimes {
        puzzle: mazes[0].solution.puzzle.to_string(),
        samples_ns,
        stages: stages.by_name.into_iter().map(stage_time).collect(),
        mazes: mazes.iter().zip(times).map(maze_time).collect(),
    }
}

/// For each stage, its mean time in each pass.
#[derive(Default)]
struct StageSamples {
    by_name: Vec<(&'static str, Vec<f64>)>,
    passes: usize,
}

impl StageSamples {
    fn take(&mut self, mazes: &[Maze], solver: &mut Solver) {
        for maze in mazes {
            // A stage that earlier mazes did without goes after the one that it follows here.
            let mut next = 0;
            for stage in solver.profile(&maze.bytes).unwrap_or_default() {
                let index =
                    self.by_name.iter().position(|known| known.0 == stage.name).unwrap_or_else(
                        || {
                            self.by_name.insert(next, (stage.name, Vec::new()));
                            next
                        },
                    );
                let samples = &mut self.by_name[index].1;
                samples.resize(self.passes + 1, 0.0);
                samples[self.passes] += nanoseconds(stage.time) / mazes.len() as f64;
                next = index + 1;
            }
        }
        self.passes += 1;
    }
}

fn time_batch(corpus: &Corpus, batch: &Batch, plan: &Plan) -> io::Result<BatchTimes> {
    let usual_bytes =
        corpus.mazes.iter().map(|maze| maze.bytes.len()).sum::<usize>() / corpus.mazes.len();
    let count = corpus.files.len().max((LEAST_BATCH.0 / usual_bytes).min(LEAST_BATCH.1));
    let files = || corpus.files.iter().cycle().take(count);
    let per_file = |began: Instant| nanoseconds(began.elapsed()) / count as f64;

    let most = plan.threads.get();
    let thread_counts =
        (1..=most).filter(|&threads| threads <= 4 || threads.is_power_of_two() || threads == most);
    let mut runs: Vec<BatchRun> =
        thread_counts.map(|threads| BatchRun { threads, samples_ns: Vec::new() }).collect();
    let mut read_samples_ns = Vec::new();
    // Each round takes every figure once, so that their ratios share the same noise.
    for _ in rounds(plan.time * 2) {
        let began = Instant::now();
        only_read(files())?;
        read_samples_ns.push(per_file(began));
        for run in &mut runs {
            let (batch, began) =
                (batch.clone().with_threads(NonZeroUsize::new(run.threads)), Instant::now());
            batch.run(files().cloned(), |_| Ok(()))?;
            run.samples_ns.push(per_file(began));
        }
    }
    Ok(BatchTimes { files: count, read_samples_ns, runs })
}

fn only_read<'a>(files: impl Iterator<Item = &'a PathBuf>) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    for path in files {
        let mut file = File::open(path)?;
        while file.read(&mut buffer)? > 0 {}
    }
    Ok(())
}
