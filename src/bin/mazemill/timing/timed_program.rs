//! Another program under measurement. Every answer is checked, in the timed turns too.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::maze_files::MazeFiles;
use super::turns::{Pace, Turns};
use crate::check::symptom::RightAnswers;
use crate::output::{names, units};
use crate::programs::{Program, Runner, hints};
use crate::statistics::median;

/// A program that takes longer than this for a maze is verified only for the time of the run.
const SLOW_MAZE: Duration = Duration::from_millis(250);

/// Any other program is verified for at least this long, which is usually enough for all mazes.
const VERIFYING_TIME: Duration = Duration::from_secs(30);

/// A resident warms up for this share of the time of the run.
const WARM_UP_SHARE: f64 = 0.1;

/// A resident loads all the mazes of a request at once, and `examples/resident/resident.c` has room
/// for this many.
const MOST_MAZES_AT_ONCE: usize = 1024;

/// A request is planned to take at most this share of its time limit, to leave room for noise.
const REQUEST_SHARE: f64 = 0.25;

/// Calls `verify` for each maze of `files`, or for fewer if that takes much longer than `time`.
pub fn verify_within(
    time: Duration,
    files: &MazeFiles<'_>,
    mut verify: impl FnMut(usize) -> Result<()>,
) -> Result<()> {
    let began = Instant::now();
    for (done, maze) in (1..).zip(files.order()) {
        verify(maze)?;
        // One more is allowed for, since the first run often has to load the program from disk.
        let is_slow = began.elapsed() > SLOW_MAZE * (done + 1);
        let allowed = if is_slow { time } else { time.max(VERIFYING_TIME) };
        if began.elapsed() > allowed {
            break;
        }
    }
    Ok(())
}

/// How many mazes a resident can safely be asked for at once, if it must answer within `limit`.
fn longest_request(pace: Pace, limit: Duration) -> usize {
    let fitting = REQUEST_SHARE * units::nanoseconds(limit) / pace.elapsed_ns;
    (fitting as usize).clamp(1, MOST_MAZES_AT_ONCE)
}

pub struct TimedProgram<'a> {
    pub program: &'a Program,
    pub runner: Runner<'a>,
    files: &'a MazeFiles<'a>,
    /// The mazes that it has been given, by index.
    pub verified: HashSet<usize>,
    /// For each maze that it failed, the path and the reason.
    pub failures: BTreeMap<usize, String>,
    /// For each maze on which its output can be read in more than one way, the path and the reason.
    doubts: BTreeMap<usize, String>,
    /// How many mazes it is given at once.
    request_length: usize,
    /// One for each maze while it is verified.
    paces: Vec<Pace>,
}

impl<'a> TimedProgram<'a> {
    pub fn new(program: &'a Program, files: &'a MazeFiles<'a>) -> Result<Self> {
        Ok(Self {
            program,
            runner: Runner::new(program)?,
            files,
            verified: HashSet::new(),
            failures: BTreeMap::new(),
            doubts: BTreeMap::new(),
            request_length: MOST_MAZES_AT_ONCE,
            paces: Vec::new(),
        })
    }

    /// Whether it answers `maze` correctly.
    pub fn verify(&mut self, maze: usize) -> Result<bool> {
        let pace = self.measure_pace(&[maze])?;
        self.paces.push(pace);
        Ok(!self.failures.contains_key(&maze))
    }

    pub fn has_failed(&self) -> bool {
        !self.failures.is_empty()
    }

    /// The doubt about its first failure, or else the first doubt about any maze.
    pub fn doubt(&self) -> Option<&str> {
        let about_failure = self.failures.keys().next().and_then(|maze| self.doubts.get(maze));
        about_failure.or(self.doubts.values().next()).map(String::as_str)
    }

    /// Its usual pace while it was verified.
    pub fn pace(&self) -> Pace {
        let timed: Vec<f64> = self.paces.iter().map(|pace| pace.timed_ns).collect();
        let elapsed: Vec<f64> = self.paces.iter().map(|pace| pace.elapsed_ns).collect();
        Pace { timed_ns: median(&timed), elapsed_ns: median(&elapsed) }
    }

    /// Gives a resident untimed work, so that its compiler and its caches settle, and returns the
    /// pace that it reaches. A process starts afresh for each maze, and has nothing to warm up.
    pub fn warm_up(&mut self, mazes: &[usize], time_of_run: Duration) -> Result<Pace> {
        if !self.program.settings.is_resident {
            return Ok(self.pace());
        }
        let time = time_of_run.mul_f64(WARM_UP_SHARE);
        let began = Instant::now();
        let failures_before = self.failures.len();
        let mut count = 1;
        loop {
            let request: Vec<usize> = mazes.iter().copied().cycle().take(count).collect();
            let pace = self.measure_pace(&request)?;
            self.request_length = longest_request(pace, self.program.settings.timeout);
            if began.elapsed() >= time || self.failures.len() > failures_before {
                return Ok(pace);
            }
            // Longer requests show its pace without the cost of asking.
            count = (2 * count).min(self.request_length).min(longest_request(pace, time));
        }
    }

    /// Takes the next of `turns`, and records it if every answer is right.
    pub fn take_turn(&mut self, turns: &mut Turns) -> Result<()> {
        let mut times_ns = Vec::new();
        for request in turns.next_mazes().chunks(self.request_length) {
            times_ns.extend(self.ask(request)?);
            if request.iter().any(|maze| self.failures.contains_key(maze)) {
                return Ok(());
            }
        }
        turns.record(&times_ns);
        Ok(())
    }

    fn measure_pace(&mut self, mazes: &[usize]) -> Result<Pace> {
        let began = Instant::now();
        let times_ns = self.ask(mazes)?;
        let elapsed_ns = units::nanoseconds(began.elapsed()) / times_ns.len() as f64;
        // The median leaves out interruptions, which would make a program seem slower and its turns
        // too short.
        Ok(Pace { timed_ns: median(&times_ns), elapsed_ns })
    }

    /// Runs the program on `mazes`, notes what it gets wrong, and returns the time for each.
    fn ask(&mut self, mazes: &[usize]) -> Result<Vec<f64>> {
        let paths: Vec<&Path> = mazes.iter().map(|&index| self.files.path(index)).collect();
        let replies = self.runner.ask_all(&paths)?;
        for (&index, reply) in mazes.iter().zip(&replies) {
            let maze = &self.files.mazes[index];
            let path = names::path(&maze.path);
            self.verified.insert(index);
            let parts = self.program.settings.parts;
            let right = RightAnswers::new(&maze.solution, maze.facts.as_deref(), parts);
            if let Some(reason) = right.failure(self.program, reply) {
                let failure = match hints::for_reply(self.program, reply) {
                    Some(hint) => format!("{path}: {reason}; {hint}"),
                    None => format!("{path}: {reason}"),
                };
                self.failures.insert(index, failure);
            }
            if let Some(doubt) = &reply.reading.doubt {
                self.doubts.entry(index).or_insert_with(|| format!("{path}: {doubt}"));
            }
        }
        Ok(replies.iter().map(|reply| reply.nanoseconds).collect())
    }
}
