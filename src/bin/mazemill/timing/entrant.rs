//! Another program as a contestant: verified first, and then timed round by round.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use mazemill::{Parts, Solver};

use super::rounds::Contestant;
use crate::check::judge;
use crate::cleanup::Scratch;
use crate::output::{names, units};
use crate::programs::{Program, Reply, Runner};
use crate::statistics::median;
use crate::survey::Maze;

/// A program that takes longer than this for a maze is verified only until the time is up.
const SLOW: Duration = Duration::from_millis(250);

/// Any other has at least this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A resident's round aims at this, and is at least a pass through so many mazes if they fit in it.
const ROUND: (Duration, usize) = (Duration::from_millis(25), 128);

/// The mazes of one puzzle, in files of their clean text.
pub struct Course<'a> {
    pub mazes: &'a [Maze],
    files: Vec<PathBuf>,
    _scratch: Scratch,
}

impl<'a> Course<'a> {
    pub fn new(mazes: &'a [Maze], texts: &[Vec<u8>], parts: Parts) -> Result<Self> {
        let (scratch, mut solver, mut files) =
            (Scratch::new()?, Solver::new().with_parts(parts), Vec::new());
        for (number, text) in texts.iter().enumerate() {
            files.push(scratch.path().join(format!("{number}.txt")));
            std::fs::write(&files[number], solver.clean_text(text)?)?;
        }
        Ok(Self { mazes, files, _scratch: scratch })
    }
}

pub struct Entrant<'a> {
    pub runner: Runner<'a>,
    course: &'a Course<'a>,
    /// The mazes that it is timed on, by index, and how many of them make a round.
    pub passed: Vec<usize>,
    per_round: usize,
    /// Why it failed on each of the others.
    pub failed: BTreeMap<usize, String>,
    pub verified: usize,
    pub timed: HashSet<usize>,
    /// For one maze: by its own account, and by the clock.
    pub usual_ns: f64,
    usual_cost_ns: f64,
    pub samples_ns: Vec<f64>,
    /// If it is too slow for every round: the share of the time that it may take.
    pub ration: Option<f64>,
    spent: Duration,
    first_turn: Option<Instant>,
}

impl<'a> Entrant<'a> {
    /// Runs `program` on each maze in turn, or on fewer if it is too slow for `time`.
    pub fn verify(program: &'a Program, course: &'a Course<'a>, time: Duration) -> Result<Self> {
        let (passed, failed, timed, samples_ns, spent, ration, first_turn) = Default::default();
        let runner = Runner::new(program)?;
        let mut entrant = Self {
            runner,
            course,
            passed,
            per_round: 1,
            failed,
            verified: 0,
            timed,
            usual_ns: 0.0,
            usual_cost_ns: 0.0,
            samples_ns,
            ration,
            spent,
            first_turn,
        };
        let (began, mut times, mut costs) = (Instant::now(), Vec::new(), Vec::new());
        for index in 0..course.mazes.len() {
            let is_slow = began.elapsed() > SLOW * (index as u32 + 1);
            if index > 0 && began.elapsed() > if is_slow { time } else { time.max(PATIENCE) } {
                break;
            }
            let asked = Instant::now();
            let replies = entrant.ask(&[index])?;
            costs.push(units::nanoseconds(asked.elapsed()));
            times.extend(replies.iter().map(|reply| reply.nanoseconds));
            entrant.passed.extend(Some(index).filter(|index| !entrant.failed.contains_key(index)));
        }
        Ok(Self {
            verified: times.len(),
            usual_ns: median(&times),
            usual_cost_ns: median(&costs),
            ..entrant
        })
    }

    /// About how long it takes to go through its mazes once.
    pub fn pass_time(&self) -> Duration {
        Duration::from_secs_f64(self.usual_cost_ns * self.course.mazes.len() as f64 / 1e9)
    }

    /// Gives residents rounds of one length, which the slowest of them gets through quickly.
    pub fn agree_on_rounds(entrants: &mut [Self]) {
        let in_step = entrants.iter().filter(|entrant| entrant.ration.is_none());
        let slowest = in_step.map(|entrant| entrant.usual_cost_ns).fold(1.0, f64::max);
        for entrant in entrants
            .iter_mut()
            .filter(|it| it.runner.program.settings.is_resident && it.ration.is_none())
        {
            let (mazes, fitting) =
                (entrant.passed.len().max(1), (units::nanoseconds(ROUND.0) / slowest) as usize);
            let passes = fitting.min(ROUND.1.max(mazes)) / mazes;
            entrant.per_round = if passes > 0 { passes * mazes } else { fitting.max(1) };
        }
    }

    /// Holds every reply to the right answers, in the timed rounds too.
    fn ask(&mut self, mazes: &[usize]) -> Result<Vec<Reply>> {
        let files: Vec<&Path> =
            mazes.iter().map(|&index| self.course.files[index].as_path()).collect();
        let (replies, program) = (self.runner.ask_all(&files)?, self.runner.program);
        for (&index, reply) in mazes.iter().zip(&replies) {
            let Maze { path, solution, .. } = &self.course.mazes[index];
            if judge::symptom(program, solution, reply).is_some() {
                self.failed.insert(
                    index,
                    format!("{}: {}", names::path(path), judge::reason(program, solution, reply)),
                );
            }
        }
        Ok(replies)
    }
}

impl Contestant for Entrant<'_> {
    fn take_turn(&mut self, _: usize) -> Result<()> {
        let since = self.first_turn.get_or_insert_with(Instant::now).elapsed();
        if self.passed.is_empty()
            || self.ration.is_some_and(|share| self.spent > since.mul_f64(share))
        {
            return Ok(());
        }
        let due: Range<usize> =
            self.samples_ns.len() * self.per_round..(self.samples_ns.len() + 1) * self.per_round;
        let mazes: Vec<usize> = due.map(|turn| self.passed[turn % self.passed.len()]).collect();
        let (began, failures) = (Instant::now(), self.failed.len());
        let replies = self.ask(&mazes)?;
        self.spent += began.elapsed();
        if self.failed.len() > failures {
            // It does not answer reliably, and may hang again.
            self.passed.clear();
        } else {
            self.samples_ns.push(
                replies.iter().map(|reply| reply.nanoseconds).sum::<f64>() / replies.len() as f64,
            );
            self.timed.extend(mazes);
        }
        Ok(())
    }
}
