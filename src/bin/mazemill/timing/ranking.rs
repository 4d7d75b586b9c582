//! Ranking programs, with mazemill among them as a reference.

use std::time::Duration;

use anyhow::{Result, ensure};
use mazemill::generate::{Generator, Style};
use mazemill::{Backend, Parts, Puzzle};

use super::corpus::Corpus;
use super::entrant::{Course, Entrant};
use super::machine;
use super::rounds::{self, Contestant};
use crate::output::names;
use crate::programs::{Ending, Input, Program, Runner, Settings};
use crate::reports::bench::Report;
use crate::reports::bench::ranking::Ranked;
use crate::statistics::median;

/// More would only swell the report.
const MOST_ROUNDS: usize = 2000;

/// A program that takes longer than this for a maze is not held up by its start.
const START_UP_MATTERS: f64 = 2e9;

/// Times each puzzle for `time`.
pub fn rank(
    programs: &[Program],
    corpus: &Corpus,
    (parts, backend): (Parts, Backend),
    time: Duration,
) -> Result<Report> {
    let is_resident = programs[0].settings.is_resident;
    let is_alike = programs.iter().all(|program| program.settings.is_resident == is_resident);
    ensure!(
        is_alike,
        "residents leave out their start-up and processes do not, so they cannot be ranked together"
    );
    let mut ranking = Vec::new();
    for (mazes, texts) in corpus.by_puzzle() {
        let puzzle = mazes[0].solution.puzzle;
        let field: Vec<&Program> =
            programs.iter().filter(|program| program.takes(puzzle)).collect();
        if let Some(first) = field.first() {
            let reference =
                Program::mazemill(puzzle, &Settings { parts, ..first.settings.clone() })?;
            ranking.extend(rank_puzzle(
                &field,
                &reference,
                &Course::new(mazes, texts, parts)?,
                time,
            )?);
        }
    }
    ensure!(!ranking.is_empty(), "found no mazes of the puzzle that the programs are for");
    Ok(Report { ranking, ..machine::blank_report(corpus, backend, 1) })
}

fn rank_puzzle(
    field: &[&Program],
    reference: &Program,
    course: &Course<'_>,
    time: Duration,
) -> Result<Vec<Ranked>> {
    let puzzle = course.mazes[0].solution.puzzle;
    let programs = field.iter().copied().chain([reference]);
    let mut entrants: Vec<Entrant<'_>> =
        programs.map(|program| Entrant::verify(program, course, time)).collect::<Result<_>>()?;
    let share = 1.0 / entrants.len() as f64;
    for entrant in &mut entrants {
        entrant.ration = (entrant.pass_time() > time.mul_f64(share) || !entrant.failed.is_empty())
            .then_some(share);
    }
    Entrant::agree_on_rounds(&mut entrants);
    if let Some(last) = entrants.last_mut() {
        // Someone must keep the rounds going while the others wait for their share.
        last.ration = None;
    }
    rounds::run(
        &mut entrants.iter_mut().map(|it| it as &mut dyn Contestant).collect::<Vec<_>>(),
        time,
        1..=usize::MAX,
    )?;

    // The smallest process shows the peak that a child inherits from this one.
    let mut smallest = Runner::new(reference)?;
    smallest.ask(Input::Text(&tiny_maze(puzzle)?))?;
    let inherited = smallest.finish()?;
    let mut ranking = Vec::new();
    for mut entrant in entrants {
        let program = entrant.runner.program;
        let samples_ns = if entrant.samples_ns.is_empty() {
            vec![entrant.usual_ns]
        } else {
            thinned(&entrant.samples_ns)
        };
        let is_worth_asking = !program.settings.is_resident
            && !std::ptr::eq(program, reference)
            && entrant.usual_ns < START_UP_MATTERS;
        let start_up_ns =
            if is_worth_asking { start_up(&mut entrant.runner, puzzle)? } else { None };
        let peak_bytes = entrant.runner.finish()?;
        ranking.push(Ranked {
            name: names::text(&program.name),
            puzzle: puzzle.to_string(),
            nanoseconds: median(&samples_ns),
            wrong: entrant.failed.len(),
            failure: entrant.failed.values().next().map(|reason| names::text(reason)),
            is_resident: program.settings.is_resident,
            mazes: course.mazes.len(),
            verified: entrant.verified,
            timed: entrant.timed.len(),
            is_in_step: entrant.ration.is_none(),
            samples_ns,
            peak_bytes,
            is_peak_a_bound: peak_bytes <= inherited,
            start_up_ns,
        });
    }
    ranking.sort_unstable_by(|a, b| {
        (a.wrong > 0).cmp(&(b.wrong > 0)).then(a.nanoseconds.total_cmp(&b.nanoseconds))
    });
    Ok(ranking)
}

/// Each run of consecutive samples as its median, so that at most [`MOST_ROUNDS`] are left.
fn thinned(samples: &[f64]) -> Vec<f64> {
    samples.chunks(samples.len().div_ceil(MOST_ROUNDS)).map(median).collect()
}

fn tiny_maze(puzzle: Puzzle) -> Result<Vec<u8>> {
    let size = if puzzle == Puzzle::Pipe { 8 } else { 25 };
    Ok(Generator::new(puzzle, Style::Official).with_size(size)?.maze(0))
}

/// The time for a maze that takes next to none to solve.
fn start_up(runner: &mut Runner<'_>, puzzle: Puzzle) -> Result<Option<f64>> {
    let (maze, mut times) = (tiny_maze(puzzle)?, Vec::new());
    while times.len() < 7 && times.iter().sum::<f64>() < 5e8 {
        let reply = runner.ask(Input::Text(&maze))?;
        if reply.ending == Ending::TimedOut {
            return Ok(None);
        }
        times.push(reply.nanoseconds);
    }
    Ok(Some(median(&times)))
}
