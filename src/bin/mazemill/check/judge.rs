//! Running another program on mazes, and judging each reply.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, anyhow};
use mazemill::batch::{Batch, threads};
use mazemill::{Puzzle, Solver};
use rayon::prelude::*;

use super::symptom::{RightAnswers, Symptom};
use super::test_maze::{Source, TestMaze};
use super::trial::Trial;
use crate::output::names;
use crate::output::progress::Progress;
use crate::programs::saving::Saving;
use crate::programs::{Ending, Input, Program, Reply, Runner};

/// After this many timeouts on the suite's mazes of one kind, the others of that kind are not run.
/// A program that hangs on all of them would otherwise take a quarter of an hour.
pub const MOST_TIMEOUTS: usize = 3;

pub struct Judge<'a> {
    pub program: &'a Program,
    /// It reads the files, within the limit on their size.
    batch: &'a Batch,
    /// Runners are used again, since each may have copied and built a project.
    idle_runners: Mutex<Vec<Runner<'a>>>,
}

impl<'a> Judge<'a> {
    pub fn new(program: &'a Program, batch: &'a Batch) -> Self {
        Self { program, batch, idle_runners: Mutex::default() }
    }

    /// The trials come in the order of `mazes`. See [`MOST_TIMEOUTS`] for those that are missing.
    pub fn try_all<'m>(
        &self,
        mazes: &[&'m TestMaze],
        thread_count: NonZeroUsize,
    ) -> Result<Vec<Trial<'m>>> {
        let total = mazes.len();
        let progress = Progress::new(true, move || total);
        let timeouts = SuiteTimeouts::default();
        let try_unless_hopeless = |maze: &&'m TestMaze| {
            let count = timeouts.count_for(maze);
            if count.is_some_and(|count| count.load(Ordering::Relaxed) >= MOST_TIMEOUTS) {
                return Ok(None);
            }
            let trial = self.try_maze(maze)?;
            if let Some(count) = count
                && trial.reply.ending == Ending::TimedOut
            {
                count.fetch_add(1, Ordering::Relaxed);
            }
            progress.advance(1);
            Ok(Some(trial))
        };
        let trials: Result<Vec<Option<Trial<'m>>>> = threads::install(Some(thread_count), || {
            mazes.par_iter().with_max_len(1).map(try_unless_hopeless).collect()
        });
        Ok(trials?.into_iter().flatten().collect())
    }

    pub fn try_maze<'m>(&self, maze: &'m TestMaze) -> Result<Trial<'m>> {
        let parts = self.program.settings.parts;
        let right = RightAnswers::new(&maze.solution, Some(&maze.facts), parts);
        let is_given_as_saved = matches!(maze.source, Source::File) && !self.program.wants_clean();
        let reply = if is_given_as_saved {
            self.ask(Input::File(&maze.path))?
        } else {
            self.ask(Input::Text(self.clean_text(maze)?.as_bytes()))?
        };
        let symptom = right.symptom(&reply);
        let mut trial = Trial { maze, right, reply, symptom };
        if is_given_as_saved
            && trial.has_failed()
            && let Some(difference) = self.saving_to_blame(&trial)?
        {
            trial.symptom = Some(Symptom::AsSaved(difference));
        }
        Ok(trial)
    }

    pub fn ask(&self, input: Input<'_>) -> Result<Reply> {
        let idle_runner = self.idle_runners().pop();
        let mut runner = match idle_runner {
            Some(runner) => runner,
            None => Runner::new(self.program)?,
        };
        let reply = runner.ask(input)?;
        self.idle_runners().push(runner);
        Ok(reply)
    }

    /// The maze as the site would serve it.
    pub fn clean_text(&self, maze: &TestMaze) -> Result<String> {
        match &maze.source {
            Source::Suite { text, .. } => Ok(text.clone()),
            Source::File => {
                let mut solver = Solver::new().with_parts(self.program.settings.parts);
                Ok(solver.clean_text(&self.read_file(maze)?)?)
            }
        }
    }

    fn read_file(&self, maze: &TestMaze) -> Result<Vec<u8>> {
        self.batch.read(&maze.path).map_err(|error| anyhow!("{}: {error}", names::path(&maze.path)))
    }

    fn idle_runners(&self) -> MutexGuard<'_, Vec<Runner<'a>>> {
        self.idle_runners.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// If the program passes on the clean text of the file that it `failed` on, this says which
    /// difference between the two is to blame.
    fn saving_to_blame(&self, failed: &Trial<'_>) -> Result<Option<String>> {
        let saved = self.read_file(failed.maze)?;
        let clean = self.clean_text(failed.maze)?;
        if saved == clean.as_bytes() || !self.passes_on(clean.as_bytes(), failed)? {
            return Ok(None);
        }
        let mut to_blame = Vec::new();
        for way in Saving::ALL {
            if way.is_in(&saved, &clean) {
                let text = way.apply(&clean);
                if text == saved || !self.passes_on(&text, failed)? {
                    to_blame.push(way.name());
                }
            }
        }
        if to_blame.is_empty() {
            to_blame.push("its title, marks, indentation, blank lines or spelling");
        }
        Ok(Some(to_blame.join(" and ")))
    }

    /// Whether the program passes on `text`, which is another form of the maze that it `failed` on.
    pub fn passes_on(&self, text: &[u8], failed: &Trial<'_>) -> Result<bool> {
        let reply = self.ask(Input::Text(text))?;
        // A program that needs nearly all of its time passes or fails by luck.
        let half_the_timeout = self.program.settings.timeout.as_nanos() as f64 / 2.0;
        let may_be_luck =
            failed.reply.ending == Ending::TimedOut && reply.nanoseconds >= half_the_timeout;
        Ok(failed.right.symptom(&reply).is_none() && !may_be_luck)
    }
}

/// Each puzzle has its own counts, and so have the mazes like real inputs, since a slow program may
/// still get through the small ones.
#[derive(Default)]
struct SuiteTimeouts {
    pipe: TimeoutsOfPuzzle,
    donut: TimeoutsOfPuzzle,
}

#[derive(Default)]
struct TimeoutsOfPuzzle {
    like_real_inputs: AtomicUsize,
    others: AtomicUsize,
}

impl SuiteTimeouts {
    /// `None` for a file, since every file that the user has named is run.
    fn count_for(&self, maze: &TestMaze) -> Option<&AtomicUsize> {
        let counts = if maze.puzzle() == Puzzle::Pipe { &self.pipe } else { &self.donut };
        Some(if maze.is_like_real_input()? { &counts.like_real_inputs } else { &counts.others })
    }
}
