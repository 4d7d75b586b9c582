//! `mazemill check --solver`: other programs, on the user's mazes or on the suite.

use std::num::NonZeroUsize;

use anyhow::{Result, ensure};

use super::Args;
use super::mazes::Mazes;
use crate::check::judge::{Judge, MOST_TIMEOUTS};
use crate::check::symptom::Symptom;
use crate::check::test_maze::TestMaze;
use crate::check::trial::Trial;
use crate::check::{causes, group};
use crate::output::{console, names, units};
use crate::programs::{CannotRun, Program, Stage};
use crate::reports::check::{self as report, Case, Outcome, Verdict};
use crate::survey::Walk;

/// A program that cannot run at all gets a verdict on only this many mazes.
const MAZES_FOR_A_BROKEN_PROGRAM: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Health {
    Runs,
    /// It has crashed in the same way on every maze so far.
    SeemsBroken,
}

pub fn check(args: &Args, programs: Vec<Program>, walk: &Walk) -> Result<Vec<Case>> {
    args.shrinking.check_folder()?;
    let mazes = if args.paths.is_empty() {
        Mazes::suite(&args.scope)?
    } else {
        Mazes::read(&args.paths, walk)?
    };
    args.format.tell(&report::failures(&mazes.unreadable))?;

    let has_several = programs.len() > 1;
    let mut outcomes = Vec::new();
    for mut program in programs {
        let name = names::text(&program.name);
        if has_several {
            args.format.tell(&format!("== {name}\n"))?;
        }
        let outcome = match mazes.prepare(&mut program, walk)? {
            None => check_program(args, &program, &mazes, walk, Health::Runs)?,
            Some(problem) if problem.stage == Stage::Run => {
                check_program(args, &program, &mazes, walk, Health::SeemsBroken)?
            }
            Some(problem) if has_several => not_started(args, &program, &mazes, &problem)?,
            Some(problem) => {
                args.format.tell(&report::program_output(&problem.output))?;
                return Err(problem.into());
            }
        };
        let summary = report::summary(&[&outcome.cases[..], &mazes.unreadable].concat());
        console::note(&if has_several { format!("{name}: {summary}") } else { summary });
        outcomes.push(outcome);
    }
    if has_several || args.choice.has_solvers_file() {
        args.format.tell(&format!("\n{}", report::table(&outcomes)))?;
    }

    let mut cases: Vec<Case> = outcomes.into_iter().flat_map(|outcome| outcome.cases).collect();
    cases.extend(mazes.unreadable);
    ensure!(!cases.is_empty(), "found no mazes of the puzzle that the programs are for");
    Ok(cases)
}

fn check_program(
    args: &Args,
    program: &Program,
    mazes: &Mazes,
    walk: &Walk,
    health: Health,
) -> Result<Outcome> {
    let own = mazes.of(program);
    let judge = Judge::new(program, &walk.batch);
    // Runs go one at a time unless the user says otherwise, so that their times are fair.
    let threads = args.folders.threads.unwrap_or(NonZeroUsize::MIN);

    let first_count = if health == Health::SeemsBroken { MAZES_FOR_A_BROKEN_PROGRAM } else { 0 };
    let (first, rest) = own.split_at(first_count.min(own.len()));
    let mut trials = judge.try_all(first, threads)?;
    let has_crashed = |trial: &Trial<'_>| matches!(trial.symptom, Some(Symptom::Crashed(_)));
    let is_broken = health == Health::SeemsBroken && trials.iter().all(has_crashed);
    if !is_broken {
        trials.extend(judge.try_all(rest, threads)?);
    }
    let cases: Vec<Case> = trials.iter().map(|trial| trial.to_case(program)).collect();
    let not_run = own.len() - trials.len();

    let groups = group::by_symptom(&trials);
    let mut findings = causes::explain(&judge, &trials, &groups, is_broken)?;
    if not_run > 0 {
        let reason = if is_broken {
            "it crashed on every maze so far".into()
        } else {
            format!("it timed out on {MOST_TIMEOUTS} mazes of the same kind")
        };
        findings
            .remarks
            .push(format!("{reason}, so {} went untried", units::count(not_run, "maze")));
    }
    if !is_broken && !findings.ignores_input {
        args.format.tell(&report::bearing_on_real_inputs(&cases))?;
    }
    args.format.tell(&report::findings(&findings))?;
    args.format.tell(&report::doubts(&cases))?;
    if !is_broken && !findings.ignores_input {
        args.shrinking.shrink(&judge, &groups, args.format)?;
    }

    let name = program.name.clone();
    Ok(Outcome { name, puzzle: program.settings.puzzle, cases, not_run, cannot_run: None })
}

/// The program's first maze bears the failure, so that every format and the exit status show it.
fn not_started(
    args: &Args,
    program: &Program,
    mazes: &Mazes,
    problem: &CannotRun,
) -> Result<Outcome> {
    args.format.tell(&format!("{}\n", names::text(&problem.to_string())))?;
    args.format.tell(&report::program_output(&problem.output))?;
    let own = mazes.of(program);
    let failure = |maze: &&TestMaze| Case {
        solver: Some(program.name.clone()),
        puzzle: Some(maze.puzzle()),
        output: problem.output.clone(),
        ..Case::new(maze.path.clone(), Verdict::Crashed, problem.reason.clone())
    };
    Ok(Outcome {
        name: program.name.clone(),
        puzzle: program.settings.puzzle,
        cases: own.first().map(failure).into_iter().collect(),
        not_run: own.len().saturating_sub(1),
        cannot_run: Some(problem.reason.clone()),
    })
}
