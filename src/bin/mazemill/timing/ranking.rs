//! Timing several programs against each other, with mazemill among them as a reference.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Error, Result, ensure};
use mazemill::generate::{Generator, Style};
use mazemill::{Backend, Parts, Puzzle};

use super::corpus::Corpus;
use super::maze_files::MazeFiles;
use super::rounds::{self, Limits};
use super::timed_program::{self, TimedProgram};
use super::turns::{Pace, Schedule, Turns};
use super::{machine, standings};
use crate::output::names;
use crate::programs::{Ending, Input, Program, Runner, Settings};
use crate::reports::bench::Report;
use crate::reports::bench::ranking::{PartsAnswered, Ranked};
use crate::statistics::median;

/// More samples would only swell the saved report.
const MOST_SAVED_SAMPLES: usize = 2000;

/// Start-up cannot be most of the time of a program that takes longer than this for a maze.
const START_UP_MATTERS_BELOW_NS: f64 = 2e9;

/// Start-up is measured in this many runs, or in fewer if they take this long together.
const START_UP_RUNS: usize = 7;
const START_UP_BUDGET_NS: f64 = 5e8;

/// The kernel counts resident memory only roughly, so two readings of one peak may differ this much.
const PEAK_TOLERANCE_BYTES: u64 = 1 << 20;

pub struct Plan {
    /// For each puzzle.
    pub time: Duration,
    pub min_rounds: usize,
    /// The parts that the mazes were solved for.
    pub parts: Parts,
    pub backend: Backend,
    pub has_mazemill: bool,
}

/// A program that takes part, or the reason why it cannot start.
pub struct Entry {
    pub program: Program,
    pub start_error: Option<Error>,
}

impl Entry {
    /// Whether we know which puzzles it solves. A program that cannot start seems to take both,
    /// unless the user has named one.
    fn has_known_puzzle(&self) -> bool {
        self.start_error.is_none() || self.program.settings.puzzle.is_some()
    }
}

pub fn rank(entries: &[Entry], corpus: &Corpus, plan: &Plan) -> Result<Report> {
    let residents = entries.iter().filter(|entry| entry.program.settings.is_resident).count();
    ensure!(
        residents == 0 || residents == entries.len(),
        "residents leave out their start-up and processes do not, so they cannot be ranked together"
    );
    ensure_any_starts(entries)?;
    let mut ranking = Vec::new();
    for inputs in &corpus.puzzles {
        let entries: Vec<&Entry> =
            entries.iter().filter(|entry| entry.program.takes(inputs.puzzle)).collect();
        if entries.iter().any(|entry| entry.has_known_puzzle()) {
            let files = MazeFiles::new(inputs, plan.parts)?;
            ranking.extend(rank_puzzle(&entries, &files, plan)?);
        }
    }
    ensure!(!ranking.is_empty(), "found no mazes of the puzzle that the programs are for");
    Ok(Report { ranking, ..machine::blank_report(corpus, plan.backend, 1) })
}

fn ensure_any_starts(entries: &[Entry]) -> Result<()> {
    let errors: Vec<String> = entries
        .iter()
        .flat_map(|entry| &entry.start_error)
        .map(|error| format!("{error:#}"))
        .collect();
    ensure!(errors.len() < entries.len(), "{}", errors.join("; "));
    Ok(())
}

fn rank_puzzle(entries: &[&Entry], files: &MazeFiles<'_>, plan: &Plan) -> Result<Vec<Ranked>> {
    let references = references(entries, files.puzzle)?;
    let mut rows = Vec::new();
    let mut programs = Vec::new();
    for entry in entries {
        match &entry.start_error {
            Some(error) => rows.push(row_of_failed_start(&entry.program, files, error)),
            None => programs.push(&entry.program),
        }
    }
    if plan.has_mazemill {
        programs.extend(&references);
    }

    let mut verified = Vec::new();
    for program in programs {
        match verify(program, files, plan.time) {
            Ok(timed) => verified.push(timed),
            Err(error) => rows.push(row_of_failed_start(program, files, &error)),
        }
    }
    let mut contestants = warm_up(verified, files, plan.time)?;
    run_rounds(&mut contestants, plan)?;

    let tiny_maze = tiny_maze(files.puzzle)?;
    for mut contestant in contestants {
        let mut row = contestant.row(files);
        row.is_reference = references.iter().any(|reference| reference.name == row.name);
        if !row.is_reference && contestant.may_be_mostly_start_up() {
            row.start_up_ns = start_up_ns(&mut contestant.timed.runner, &tiny_maze)?;
        }
        row.peak_bytes = contestant.timed.runner.finish()?;
        rows.push(row);
    }
    // This process's own peak only grows, so it is measured after every program has run.
    let inherited_bytes = inherited_peak(&references[0], &tiny_maze)?;
    standings::settle(&mut rows);
    let most_rounds = rows.iter().map(|row| row.samples_ns.len()).max();
    for row in &mut rows {
        row.is_in_step = row.has_passed() && Some(row.samples_ns.len()) == most_rounds;
        row.samples_ns = thinned(&row.samples_ns);
        row.is_peak_a_bound = row.peak_bytes <= inherited_bytes + PEAK_TOLERANCE_BYTES;
    }
    Ok(rows)
}

/// mazemill as a program, once for each choice of parts that `entries` answer.
fn references(entries: &[&Entry], puzzle: Puzzle) -> Result<Vec<Program>> {
    let mut references = Vec::new();
    for parts in [Parts::Both, Parts::One, Parts::Two] {
        let Some(entry) = entries.iter().find(|entry| entry.program.settings.parts == parts) else {
            continue;
        };
        // Another program's short timeout must not fail it.
        let timeout = entries.iter().map(|entry| entry.program.settings.timeout).max();
        let settings =
            Settings { timeout: timeout.unwrap_or_default(), ..entry.program.settings.clone() };
        let mut reference = Program::mazemill(puzzle, &settings)?;
        if !references.is_empty() {
            reference.name += &format!(" ({})", PartsAnswered::from(parts).name());
        }
        references.push(reference);
    }
    Ok(references)
}

fn verify<'a>(
    program: &'a Program,
    files: &'a MazeFiles<'a>,
    time: Duration,
) -> Result<TimedProgram<'a>> {
    let mut timed = TimedProgram::new(program, files)?;
    timed_program::verify_within(time, files, |maze| {
        timed.verify(maze)?;
        Ok(())
    })?;
    Ok(timed)
}

/// A program that has started, with its turns. One that has failed takes no more of them.
struct Contestant<'a> {
    timed: TimedProgram<'a>,
    pace: Pace,
    turns: Turns,
}

/// Warms up the programs that have passed, and plans their turns by the pace that they reach.
fn warm_up<'a>(
    mut programs: Vec<TimedProgram<'a>>,
    files: &MazeFiles<'_>,
    time: Duration,
) -> Result<Vec<Contestant<'a>>> {
    let order = files.order();
    let mut paces = Vec::new();
    let mut passing_paces = Vec::new();
    for timed in &mut programs {
        let pace = if timed.has_failed() { timed.pace() } else { timed.warm_up(&order, time)? };
        paces.push(pace);
        if !timed.has_failed() {
            passing_paces.push(pace);
        }
    }
    let schedule = Schedule::new(&passing_paces, order.len());
    let mut contestants = Vec::new();
    for (timed, pace) in programs.into_iter().zip(paces) {
        let turns = Turns::new(order.clone(), schedule.window, schedule.turn_length(pace));
        contestants.push(Contestant { timed, pace, turns });
    }
    Ok(contestants)
}

/// A slow program leaves time for few rounds. The others may be closer to each other, so they then
/// go on without it for half as long again.
fn run_rounds(contestants: &mut [Contestant<'_>], plan: &Plan) -> Result<()> {
    let mut running: Vec<&mut Contestant<'_>> =
        contestants.iter_mut().filter(|contestant| !contestant.timed.has_failed()).collect();
    take_turns(&mut running, Limits::at_least(plan.time, plan.min_rounds))?;

    let had_slow = running.iter().any(|contestant| contestant.pace.is_slow());
    running.retain(|contestant| !contestant.pace.is_slow() && !contestant.timed.has_failed());
    if had_slow && running.len() > 1 {
        take_turns(&mut running, Limits::at_least(plan.time / 2, 1))?;
    }
    Ok(())
}

fn take_turns(contestants: &mut [&mut Contestant<'_>], limits: Limits) -> Result<()> {
    rounds::run(contestants.len(), limits, |index| {
        if contestants.iter().all(|contestant| contestant.timed.has_failed()) {
            return Ok(ControlFlow::Break(()));
        }
        let Contestant { timed, turns, .. } = &mut *contestants[index];
        if !timed.has_failed() {
            timed.take_turn(turns)?;
        }
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(())
}

impl Contestant<'_> {
    fn row(&self, files: &MazeFiles<'_>) -> Ranked {
        let timed = &self.timed;
        // Scripts that read the JSON expect a number even after a failure. No report shows it.
        let samples_ns =
            if timed.has_failed() { vec![self.pace.timed_ns] } else { self.turns.samples_ns() };
        Ranked {
            nanoseconds: Some(median(&samples_ns)),
            wrong: timed.failures.len(),
            failure: timed.failures.values().next().map(|reason| names::text(reason)),
            doubt: timed.doubt().map(names::text),
            verified: timed.verified.len(),
            timed: self.turns.mazes_timed(),
            mazes_per_round: self.turns.window(),
            samples_ns,
            ..blank_row(timed.program, files)
        }
    }

    fn may_be_mostly_start_up(&self) -> bool {
        !self.timed.program.settings.is_resident
            && !self.timed.has_failed()
            && self.pace.timed_ns < START_UP_MATTERS_BELOW_NS
    }
}

fn blank_row(program: &Program, files: &MazeFiles<'_>) -> Ranked {
    Ranked {
        name: names::text(&program.name),
        puzzle: files.puzzle.to_string(),
        parts: Some(program.settings.parts.into()),
        is_resident: program.settings.is_resident,
        mazes: files.mazes.len(),
        ..Ranked::default()
    }
}

fn row_of_failed_start(program: &Program, files: &MazeFiles<'_>, error: &Error) -> Ranked {
    Ranked {
        wrong: files.mazes.len(),
        failure: Some(names::text(&format!("{error:#}"))),
        cannot_start: true,
        ..blank_row(program, files)
    }
}

/// Replaces consecutive samples by their median, so that at most [`MOST_SAVED_SAMPLES`] are left.
fn thinned(samples: &[f64]) -> Vec<f64> {
    let per_median = samples.len().div_ceil(MOST_SAVED_SAMPLES).max(1);
    samples.chunks(per_median).map(median).collect()
}

/// A maze that takes next to no time to solve.
fn tiny_maze(puzzle: Puzzle) -> Result<Vec<u8>> {
    /// The donut's is the least that the style allows.
    const PIPE_SIDE: usize = 8;
    const DONUT_SIDE: usize = 25;

    let side = if puzzle == Puzzle::Pipe { PIPE_SIDE } else { DONUT_SIDE };
    Ok(Generator::new(puzzle, Style::Official).with_size(side)?.maze(0))
}

/// The peak of memory that a child inherits from this process, as the smallest child shows it.
fn inherited_peak(mazemill: &Program, tiny_maze: &[u8]) -> Result<u64> {
    let mut runner = Runner::new(mazemill)?;
    runner.ask(Input::Text(tiny_maze))?;
    runner.finish()
}

fn start_up_ns(runner: &mut Runner<'_>, tiny_maze: &[u8]) -> Result<Option<f64>> {
    let mut times_ns = Vec::new();
    while times_ns.len() < START_UP_RUNS && times_ns.iter().sum::<f64>() < START_UP_BUDGET_NS {
        let reply = runner.ask(Input::Text(tiny_maze))?;
        if reply.ending == Ending::TimedOut {
            return Ok(None);
        }
        times_ns.push(reply.nanoseconds);
    }
    Ok(Some(median(&times_ns)))
}
