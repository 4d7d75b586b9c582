//! Getting a program ready to be judged or timed, from no more than the command that starts it.
//!
//! The program is built, and tried on a few mazes. Its replies show how it takes its input, which
//! puzzle it solves, and whether it can run at all.

mod candidates;
mod files;
mod guess;
mod input;
mod mentions;
mod naming;
mod probing;

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Result;
use candidates::Candidate;
use mazemill::Puzzle;
use probing::Attempts;
pub use probing::Probe;

use super::copy::Project;
use super::{CannotRun, Ending, Input, Program, Reply, Runner, Stage, complaint, hints};
use crate::output::{console, names};

/// With fewer crashes than this, the mazes may well be their cause.
const ENOUGH_CRASHES: usize = 3;

/// Builds `program`, fills in the settings that it lacks, and says what it has found.
///
/// The `probes` should be about five for each puzzle, with the most ordinary first. `given` are the
/// files of the mazes under test. There are none for the suite, which asks for the least of the
/// user: the program then always runs in a copy, and its part and way of saving are found too.
pub fn prepare(
    program: &mut Program,
    probes: &[Probe],
    given: &[&Path],
) -> Result<Option<CannotRun>> {
    let mut probes: Vec<&Probe> = probes.iter().collect();
    probes.retain(|probe| program.takes(probe.solution.puzzle));
    // The first run may get extra time, which a maze of the wrong puzzle could use up.
    if let Some(likely) = naming::puzzle_of(program) {
        probes.sort_by_key(|probe| probe.solution.puzzle != likely);
    }
    let mut preparation = Preparation { program, probes, given };
    let mut cannot_run = match preparation.run() {
        Ok(()) => return Ok(None),
        Err(error) => error.downcast::<CannotRun>()?,
    };
    if cannot_run.stage == Stage::Start {
        let shell_hint = program.command_lines().chain(&program.build).find_map(hints::for_command);
        cannot_run.hint = shell_hint.or(cannot_run.hint);
    }
    Ok(Some(cannot_run))
}

struct Preparation<'p, 'a> {
    program: &'p mut Program,
    probes: Vec<&'a Probe>,
    given: &'p [&'p Path],
}

impl<'a> Preparation<'_, 'a> {
    fn run(&mut self) -> Result<()> {
        let is_suite = self.given.is_empty();
        self.program.is_isolated |= is_suite;
        let mut attempts = self.settle_input()?;
        if is_suite {
            attempts = self.settle_saving(attempts)?;
        }
        self.settle_puzzle(&attempts);
        if is_suite {
            self.settle_part(&attempts);
        }
        self.ensure_it_runs(&attempts)
    }

    fn note(&self, finding: &str) {
        console::note(&names::text(&format!("{} {finding}", self.program.name)));
    }

    /// Returns the program's replies when it gets its input in the best way that was found.
    fn settle_input(&mut self) -> Result<Attempts<'a>> {
        let settings = &self.program.settings;
        let is_known = settings.input_file.is_some() || settings.is_resident;
        let needs_shell = self.program.command_lines().any(|it| hints::for_command(it).is_some());
        if is_known || needs_shell {
            return Attempts::run(self.program, &self.probes);
        }
        // A program that is given a path seldom ignores it, so its project is listed only then.
        let mut attempts = None;
        if self.program.takes_path() {
            let with_path = Attempts::run(self.program, &self.probes)?;
            if with_path.shows_reaction() {
                return Ok(with_path);
            }
            attempts = Some(with_path);
        }
        match (self.program.project(), attempts) {
            (Ok(project), attempts) => self.search_project(&project, attempts),
            // A project that is too large to copy is not searched.
            (Err(_), Some(attempts)) => Ok(attempts),
            (Err(_), None) => Attempts::run(self.program, &self.probes),
        }
    }

    /// `attempts` are the replies of the program as it was given, if it has run already.
    fn search_project(
        &mut self,
        project: &Project,
        attempts: Option<Attempts<'a>>,
    ) -> Result<Attempts<'a>> {
        let mazes = files::mazes_in(project);
        let given: BTreeSet<PathBuf> =
            self.given.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let mut usual = if let Some(attempts) = attempts {
            attempts
        } else {
            // If there is a real input that it may read, even its first run is in a copy.
            let is_any_mentioned = || {
                let mentioned = mentions::find(self.program, project);
                mentioned.iter().any(|mention| mazes.contains_key(&mention.path))
            };
            let may_be_own = |path: &PathBuf| !given.contains(path) || is_named_input(path);
            if mazes.keys().any(may_be_own) || is_any_mentioned() {
                self.program.is_isolated = true;
            }
            Attempts::run(self.program, &self.probes)?
        };
        let Some(first) = usual.iter().next().map(|attempt| attempt.reply.clone()) else {
            return Ok(usual);
        };
        if usual.shows_reaction() {
            return Ok(usual);
        }

        let mut on_trial = self.program.clone();
        let candidates = candidates::find(&on_trial, project, &mazes, &given, &first);
        if !candidates.is_empty() && !on_trial.is_isolated {
            // Otherwise the move to a copy could itself be what changes the program's replies.
            on_trial.is_isolated = true;
            usual = Attempts::run(&on_trial, &self.probes)?;
        }
        let Some(way) = input::find(&on_trial, &self.probes, &candidates, &usual)? else {
            let being_solved = candidates.into_iter().find(Candidate::is_being_solved);
            self.program.unreachable_input = being_solved.map(|candidate| candidate.path);
            return Ok(usual);
        };
        self.program.commands = way.program.commands;
        self.program.settings.input_file = way.program.settings.input_file;
        self.note(&way.description);
        Ok(way.attempts)
    }

    fn settle_saving(&mut self, attempts: Attempts<'a>) -> Result<Attempts<'a>> {
        let Some(resaved) = guess::saving(self.program, &self.probes, &attempts)? else {
            return Ok(attempts);
        };
        *self.program = resaved.program;
        self.note(&format!(
            "fails on a maze as the site serves it, so it gets each as with --saved-with {}",
            resaved.words
        ));
        Ok(resaved.attempts)
    }

    fn settle_puzzle(&mut self, attempts: &Attempts<'_>) {
        let has_probes = |puzzle| self.probes.iter().any(|probe| probe.solution.puzzle == puzzle);
        if has_probes(Puzzle::Pipe)
            && has_probes(Puzzle::Donut)
            && let Some(puzzle) = guess::puzzle(self.program, attempts)
        {
            self.program.settings.puzzle = Some(puzzle);
            self.note(&format!(
                "seems to solve the {puzzle} puzzle, so it gets no other mazes; --puzzle settles that"
            ));
        }
    }

    fn settle_part(&mut self, attempts: &Attempts<'_>) {
        let Some(part) = guess::only_part(self.program, attempts) else { return };
        self.program.narrow_to(part);
        self.note(&format!("seems to answer only {part}, so that is checked; --part settles that"));
    }

    /// Fails with [`CannotRun`] if the program crashes for a reason that is not in the mazes.
    fn ensure_it_runs(&self, attempts: &Attempts<'_>) -> Result<()> {
        let program = &*self.program;
        let own = attempts.iter().filter(|it| program.takes(it.probe.solution.puzzle));
        let replies: Vec<&Reply> = own.map(|attempt| &attempt.reply).collect();
        let have_crashed = replies.iter().all(|reply| matches!(reply.ending, Ending::Crashed(_)));
        if replies.len() < ENOUGH_CRASHES || !have_crashed {
            return Ok(());
        }
        let first = replies[0];
        let hints: HashSet<_> = replies.iter().map(|it| hints::for_reply(program, it)).collect();
        let has_known_cause = hints.len() == 1 && !hints.contains(&None);
        if !has_known_cause {
            let on_nothing = Runner::new(program)?.ask(Input::Text(b""))?;
            if replies.iter().any(|reply| trace(reply) != trace(&on_nothing)) {
                return Ok(());
            }
        }
        let Ending::Crashed(status) = first.ending else { return Ok(()) };
        let headline = complaint::headline(first.error_output());
        Err(CannotRun {
            stage: Stage::Run,
            reason: format!("it fails whatever the maze, with {status}: {headline}"),
            output: complaint::excerpt(first.error_output()),
            hint: hints::for_reply(program, first),
        }
        .into())
    }
}

fn is_named_input(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().contains("input"))
}

/// The error of a crash with its place, but without the number of the thread that Rust adds.
fn trace(reply: &Reply) -> Vec<String> {
    let mut lines = complaint::excerpt(reply.error_output());
    lines.retain(|line| !line.starts_with("thread '"));
    lines.push(complaint::headline(reply.error_output()));
    lines
}
