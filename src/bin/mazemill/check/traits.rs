//! Naming the traits that go with a program's failures, if need be after trying further mazes.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use mazemill::Puzzle;
use mazemill::facts::Facts;

use super::evidence::Evidence;
use super::group::Group;
use super::judge::Judge;
use super::symptom::Symptom;
use super::test_maze::TestMaze;
use super::trial::Trial;
use crate::output::units;
use crate::programs::Ending;
use crate::reports::check::{Cause, Findings};

/// Where the mazes at hand are too few to show a cause, others are tried for about this long.
const TIME_FOR_FURTHER_MAZES: Duration = Duration::from_secs(10);

/// The trials of one puzzle.
pub struct Sample<'a> {
    puzzle: Puzzle,
    trials: Vec<&'a Trial<'a>>,
}

impl<'a> Sample<'a> {
    pub fn of(trials: &'a [Trial<'a>], puzzle: Puzzle) -> Self {
        let trials = trials.iter().filter(|trial| trial.maze.puzzle() == puzzle).collect();
        Self { puzzle, trials }
    }

    fn mazes_where(&self, is_wanted: impl Fn(&Trial<'_>) -> bool) -> Vec<&'a Facts> {
        let wanted = self.trials.iter().filter(|trial| is_wanted(trial));
        wanted.map(|trial| &trial.maze.facts).collect()
    }

    fn passed(&self) -> Vec<&'a Facts> {
        self.mazes_where(|trial| !trial.fails_on_clean_text())
    }

    pub fn seldom_passes(&self) -> bool {
        /// That is, at most one trial in this many.
        const SELDOM: usize = 5;

        self.passed().len() * SELDOM <= self.trials.len()
    }

    fn account_of_all_failures(&self) -> Option<String> {
        let failed = self.mazes_where(|trial| trial.fails_on_clean_text());
        Evidence::new(failed, self.passed()).exact_account()
    }

    fn account_of(&self, symptom: &Symptom) -> Option<String> {
        let failed = self.mazes_where(|trial| trial.symptom.as_ref() == Some(symptom));
        let is_only_symptom = failed.len() + self.passed().len() == self.trials.len();
        let evidence = Evidence::new(failed, self.passed());
        if is_only_symptom && let Some(account) = evidence.exact_account() {
            return Some(account);
        }
        evidence.rough_account()
    }
}

/// Adds to `findings` which traits go with the failures in `sample`.
pub fn name_causes(
    judge: &Judge<'_>,
    sample: &Sample<'_>,
    groups: &[Group<'_>],
    findings: &mut Findings,
) -> Result<()> {
    let mut causes: Vec<(&Group<'_>, &mut Cause)> =
        groups.iter().zip(&mut findings.causes).collect();
    causes.retain(|(group, _)| {
        group.puzzle == sample.puzzle && group.example().fails_on_clean_text()
    });

    // One bug may show in several ways, such as a crash here and a wrong answer there.
    if causes.len() > 1
        && let Some(account) = sample.account_of_all_failures()
    {
        findings.remarks.push(format!("in all, it {account}"));
        return Ok(());
    }

    let mut unexplained = Vec::new();
    for (group, cause) in causes {
        match sample.account_of(group.symptom) {
            Some(account) => cause.remarks.push(account),
            // To look for more timeouts would take too long.
            None if *group.symptom == Symptom::TimedOut => {}
            None => unexplained.push((group, cause)),
        }
    }
    if unexplained.is_empty() {
        return Ok(());
    }

    let suite = TestMaze::suite(sample.puzzle, judge.program.settings.parts)?;
    let further = try_further_mazes(judge, sample, &suite)?;
    let trials = sample.trials.iter().copied().chain(&further).collect();
    let larger_sample = Sample { puzzle: sample.puzzle, trials };
    for (group, cause) in unexplained {
        if let Some(account) = larger_sample.account_of(group.symptom) {
            let mazes = units::count(further.len(), "further maze");
            cause.remarks.push(format!("counting {mazes} that it was tried on: {account}"));
        }
    }
    Ok(())
}

/// Tries the mazes of the `suite` that are not in `sample` yet, for as long as there is time.
fn try_further_mazes<'m>(
    judge: &Judge<'_>,
    sample: &Sample<'_>,
    suite: &'m [TestMaze],
) -> Result<Vec<Trial<'m>>> {
    let tried: HashSet<u64> = sample.trials.iter().map(|trial| trial.maze.facts.id).collect();
    let mut untried: Vec<&TestMaze> =
        suite.iter().filter(|maze| !tried.contains(&maze.facts.id)).collect();
    untried.sort_by_key(|maze| maze.area());

    let began = Instant::now();
    let mut trials = Vec::new();
    for maze in untried {
        let trial = judge.try_maze(maze)?;
        if trial.reply.ending == Ending::TimedOut || began.elapsed() > TIME_FOR_FURTHER_MAZES {
            break;
        }
        trials.push(trial);
    }
    Ok(trials)
}
