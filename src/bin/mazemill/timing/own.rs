//! Timing mazemill itself. Every turn passes through all the inputs, so none is timed twice in a row.

use std::fs::File;
use std::hint::black_box;
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use mazemill::Solver;
use mazemill::batch::Batch;

use super::corpus::Corpus;
use super::machine;
use super::rounds::{self, Contestant};
use crate::output::names;
use crate::output::units::nanoseconds;
use crate::reports::bench::{BatchRun, BatchTimes, MazeTime, PuzzleTimes, Report, StageTime};
use crate::statistics::median;
use crate::survey::Maze;

/// The fewest that give every confidence interval, and the most that are worth saving.
const ROUNDS: std::ops::RangeInclusive<usize> = 12..=100;

/// Reading the clock costs a little, so the details get passes of their own, in one round of these.
const ROUNDS_PER_DETAIL: usize = 4;

/// A batch is repeated up to this many bytes or files, or starting its threads would dominate it.
const LEAST_BATCH: (usize, usize) = (16 << 20, 1000);

pub struct Plan {
    /// For each puzzle. The batch gets twice that.
    pub time: Duration,
    pub threads: NonZeroUsize,
    pub has_batch: bool,
}

pub fn measure(corpus: &Corpus, solver: &Solver, batch: &Batch, plan: &Plan) -> Result<Report> {
    let turn = plan.time / *ROUNDS.end() as u32;
    let mut puzzles: Vec<InMemory<'_>> = corpus
        .by_puzzle()
        .map(|(mazes, texts)| InMemory::new(mazes, texts, solver, turn))
        .collect();
    let usual_bytes = corpus.texts.iter().map(Vec::len).sum::<usize>() / corpus.mazes.len();
    let repeats = ((LEAST_BATCH.0 / usual_bytes).min(LEAST_BATCH.1) / corpus.mazes.len()).max(1);
    let files: Vec<&Path> =
        corpus.mazes.iter().map(|maze| maze.path.as_path()).collect::<Vec<_>>().repeat(repeats);
    let most = plan.threads.get();
    let thread_counts = (0..=most).filter(|&threads| {
        plan.has_batch && (threads <= 4 || threads.is_power_of_two() || threads == most)
    });
    let mut batches: Vec<FromFiles<'_>> = thread_counts
        .map(|threads| FromFiles {
            files: &files,
            batch,
            run: BatchRun { threads, samples_ns: Vec::new() },
        })
        .collect();

    let time = plan.time * (puzzles.len() as u32 + 2 * u32::from(plan.has_batch));
    let in_memory = puzzles.iter_mut().map(|it| it as &mut dyn Contestant);
    let mut all: Vec<&mut dyn Contestant> =
        in_memory.chain(batches.iter_mut().map(|it| it as &mut dyn Contestant)).collect();
    rounds::run(&mut all, time, ROUNDS)?;

    let mut runs = batches.into_iter().map(|batch| batch.run);
    let batch = runs.next().map(|reading| BatchTimes {
        files: files.len(),
        distinct_files: Some(corpus.mazes.len()),
        read_samples_ns: reading.samples_ns,
        runs: runs.collect(),
    });
    let puzzles = puzzles.into_iter().map(InMemory::finish).collect();
    Ok(Report { puzzles, batch, ..machine::blank_report(corpus, solver.backend(), most) })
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

/// The solver on the mazes of one puzzle.
struct InMemory<'a> {
    mazes: &'a [Maze],
    texts: &'a [Vec<u8>],
    solver: Solver,
    turn: Duration,
    samples_ns: Vec<f64>,
    /// For each maze, and for each stage, its shares of a pass. As shares, they agree with the
    /// whole however the machine's speed changes.
    maze_shares: Vec<Vec<f64>>,
    stage_shares: Vec<(&'static str, Vec<f64>)>,
}

impl<'a> InMemory<'a> {
    fn new(mazes: &'a [Maze], texts: &'a [Vec<u8>], solver: &Solver, turn: Duration) -> Self {
        let (solver, maze_shares) = (solver.clone(), vec![Vec::new(); mazes.len()]);
        Self {
            mazes,
            texts,
            solver,
            turn,
            samples_ns: Vec::new(),
            maze_shares,
            stage_shares: Vec::new(),
        }
    }

    fn take_details(&mut self) {
        let (mut mazes, mut stages) = (Vec::new(), vec![0.0; self.stage_shares.len()]);
        for text in self.texts {
            // A stage that earlier mazes did without goes after the one that it follows here.
            let (mut next, mut whole) = (0, 0.0);
            for stage in self.solver.profile(text).unwrap_or_default() {
                let index = self
                    .stage_shares
                    .iter()
                    .position(|known| known.0 == stage.name)
                    .unwrap_or_else(|| {
                        self.stage_shares.insert(next, (stage.name, Vec::new()));
                        stages.insert(next, 0.0);
                        next
                    });
                stages[index] += nanoseconds(stage.time);
                (next, whole) = (index + 1, whole + nanoseconds(stage.time));
            }
            mazes.push(whole.max(1.0));
        }
        let total: f64 = mazes.iter().sum();
        self.maze_shares.iter_mut().zip(mazes).for_each(|(shares, time)| shares.push(time / total));
        self.stage_shares
            .iter_mut()
            .zip(stages)
            .for_each(|((_, shares), time)| shares.push(time / total));
    }

    fn finish(self) -> PuzzleTimes {
        let time = median(&self.samples_ns);
        let split = |shares: Vec<f64>, whole: f64| {
            let total: f64 = shares.iter().sum();
            shares.into_iter().map(move |share| whole * share / total)
        };
        let maze_times = split(
            self.maze_shares.iter().map(|shares| median(shares)).collect(),
            time * self.mazes.len() as f64,
        );
        let stage_times =
            split(self.stage_shares.iter().map(|(_, shares)| median(shares)).collect(), time);
        let maze_time = |((maze, text), median_ns): ((&Maze, &Vec<u8>), f64)| MazeTime {
            path: names::path(&maze.path).into(),
            hash: format!("{:016x}", xxhash_rust::xxh3::xxh3_64(text)),
            bytes: text.len(),
            answers: [maze.solution.part1, maze.solution.part2],
            median_ns,
        };
        PuzzleTimes {
            puzzle: self.mazes[0].solution.puzzle.to_string(),
            stages: self
                .stage_shares
                .iter()
                .zip(stage_times)
                .map(|((name, _), mean_ns)| StageTime { name: (*name).into(), mean_ns })
                .collect(),
            mazes: self.mazes.iter().zip(self.texts).zip(maze_times).map(maze_time).collect(),
            samples_ns: self.samples_ns,
        }
    }
}

impl Contestant for InMemory<'_> {
    fn take_turn(&mut self, round: usize) -> Result<()> {
        let mut pass =
            || self.texts.iter().for_each(|text| _ = black_box(self.solver.solve(black_box(text))));
        // Others have had the caches in between.
        pass();
        let time = repeat_for(self.turn, pass);
        self.samples_ns.push(time / self.texts.len() as f64);
        if round.is_multiple_of(ROUNDS_PER_DETAIL) {
            self.take_details();
        }
        Ok(())
    }
}

/// A batch on some threads, or with none, only the reading of its files.
struct FromFiles<'a> {
    files: &'a [&'a Path],
    batch: &'a Batch,
    run: BatchRun,
}

impl Contestant for FromFiles<'_> {
    fn take_turn(&mut self, _: usize) -> Result<()> {
        let (mut buffer, began) = (vec![0; 1 << 16], Instant::now());
        if let Some(threads) = NonZeroUsize::new(self.run.threads) {
            self.batch
                .clone()
                .with_threads(Some(threads))
                .run(self.files.iter().map(Into::into), |_| Ok(()))?;
        } else {
            for path in self.files {
                let mut file = File::open(path)?;
                while file.read(&mut buffer)? > 0 {}
            }
        }
        self.run.samples_ns.push(nanoseconds(began.elapsed()) / self.files.len() as f64);
        Ok(())
    }
}
