//! Which traits tell the mazes that a program fails from those that it passes, beyond chance.

use std::collections::HashSet;
use std::fmt;

use mazemill::facts::{Facts, Trait};

use crate::output::units;

/// A trait is named only if chance would fit the failures as well this seldom. Some 50 conditions
/// are tried for a puzzle, so at most one report in twenty has a false lead.
const CHANCE: f64 = 0.001;

/// An exact account of the failures has at most this many conditions.
const MOST_CONDITIONS: usize = 3;

/// Every real input has at least this many tiles.
const REAL_SIZE: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    /// Some traits go with size, and would take the blame for a slow program or a fixed array.
    RealSize,
    Trait(Trait),
}

/// That a maze has something, or that it lacks it.
#[derive(Clone, Copy, PartialEq)]
struct Condition {
    subject: Subject,
    is_present: bool,
}

impl Condition {
    fn all() -> Vec<Self> {
        let mut conditions = Vec::new();
        for is_present in [true, false] {
            conditions.push(Self { subject: Subject::RealSize, is_present });
        }
        for is_present in [true, false] {
            conditions.extend(
                Trait::ALL.iter().map(|&it| Self { subject: Subject::Trait(it), is_present }),
            );
        }
        conditions
    }

    fn holds_for(self, maze: &Facts) -> bool {
        let has_subject = match self.subject {
            Subject::RealSize => maze.rows * maze.columns >= REAL_SIZE,
            Subject::Trait(subject) => maze.traits.contains(&subject),
        };
        has_subject == self.is_present
    }

    fn count_in(self, mazes: &[&Facts]) -> usize {
        mazes.iter().filter(|maze| self.holds_for(maze)).count()
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preposition = if self.is_present { "with" } else { "without" };
        let description = match self.subject {
            Subject::RealSize => "the size of a real input",
            Subject::Trait(subject) => subject.description(),
        };
        write!(f, "{preposition} {description}")
    }
}

/// The distinct mazes that a program failed, and those that it passed.
pub struct Evidence<'a> {
    failed: Vec<&'a Facts>,
    passed: Vec<&'a Facts>,
}

impl<'a> Evidence<'a> {
    pub fn new(failed: Vec<&'a Facts>, passed: Vec<&'a Facts>) -> Self {
        Self { failed: distinct(failed), passed: distinct(passed) }
    }

    /// A sentence, if a few conditions account for all of the failures and for none of the passes.
    pub fn exact_account(&self) -> Option<String> {
        let mut fatal = Condition::all();
        fatal.retain(|condition| condition.count_in(&self.passed) == 0);
        let chosen = self.cover_failures(&fatal)?;
        let mazes = units::count(self.failed.len(), "maze");
        let mut sentence = format!("fails on all {mazes} {}, and on no other", either(&chosen));
        let rivals = self.rivals(&fatal, &chosen);
        if !rivals.is_empty() {
            sentence += &format!("; those are also all the mazes {}", either(&rivals));
        }
        Some(sentence)
    }

    /// A sentence, if all of the failures meet a condition that few of the passes meet.
    pub fn rough_account(&self) -> Option<String> {
        let mut shared = Condition::all();
        shared.retain(|condition| condition.count_in(&self.failed) == self.failed.len());
        let rarest = shared.into_iter().min_by_key(|condition| condition.count_in(&self.passed))?;
        let passes = rarest.count_in(&self.passed);
        let all_passes = self.passed.len();
        if chance_of_fit(self.failed.len(), passes, all_passes) > CHANCE {
            return None;
        }
        Some(format!(
            "all of these are mazes {rarest}, as are {passes} of the {all_passes} that pass"
        ))
    }

    /// Picks conditions, each for the most failures that are left, until none is left. Each must
    /// be beyond chance by itself, or a stray failure would get whatever is rare about its maze.
    fn cover_failures(&self, conditions: &[Condition]) -> Option<Vec<Condition>> {
        let mut left = self.failed.clone();
        let mut chosen = Vec::new();
        while chosen.len() < MOST_CONDITIONS {
            // Of equals, `max_by_key` takes the last, and the first is wanted.
            let best = *conditions.iter().rev().max_by_key(|it| it.count_in(&left))?;
            if chance_of_fit(best.count_in(&left), 0, self.passed.len()) > CHANCE {
                return None;
            }
            left.retain(|maze| !best.holds_for(maze));
            chosen.push(best);
            if left.is_empty() {
                return Some(chosen);
            }
        }
        None
    }

    /// The other conditions that fit every failure just as well, so that the cause may be any.
    fn rivals(&self, fatal: &[Condition], chosen: &[Condition]) -> Vec<Condition> {
        let mut rivals = fatal.to_vec();
        rivals.retain(|it| !chosen.contains(it) && it.count_in(&self.failed) == self.failed.len());
        rivals
    }
}

/// Suppose that some `failures` and some `passes` meet a condition, and the rest of `all_passes` do
/// not. This is how likely it is that failures drawn at random would all have met it.
fn chance_of_fit(failures: usize, passes: usize, all_passes: usize) -> f64 {
    (1..=failures).map(|drawn| (passes + drawn) as f64 / (all_passes + drawn) as f64).product()
}

/// Ten copies of one maze prove no more than one does.
fn distinct(mut mazes: Vec<&Facts>) -> Vec<&Facts> {
    let mut seen = HashSet::new();
    mazes.retain(|maze| seen.insert(maze.id));
    mazes
}

fn either(conditions: &[Condition]) -> String {
    conditions.iter().map(Condition::to_string).collect::<Vec<String>>().join(" or ")
}

#[cfg(test)]
mod tests {
    use mazemill::generate::{Generator, Style};
    use mazemill::{Puzzle, Solver};

    use super::*;

    fn fair_pipes(count: u64) -> Vec<Facts> {
        let generator = Generator::new(Puzzle::Pipe, Style::Fair);
        (0..count).map(|number| Solver::new().facts(&generator.maze(number)).unwrap().1).collect()
    }

    fn account(mazes: &[Facts], mut fails: impl FnMut(&Facts) -> bool) -> Option<String> {
        let (failed, passed) = mazes.iter().partition(|maze| fails(maze));
        let evidence = Evidence::new(failed, passed);
        evidence.exact_account().or_else(|| evidence.rough_account())
    }

    #[test]
    fn a_trait_that_decides_every_failure_is_named() {
        let mazes = fair_pipes(60);
        let sentence = account(&mazes, |maze| maze.traits.contains(&Trait::StartIsJ)).unwrap();
        assert!(sentence.ends_with("mazes with J under S, and on no other"), "{sentence}");
    }

    #[test]
    fn size_is_named_before_a_trait_that_goes_with_it() {
        let official = Generator::new(Puzzle::Pipe, Style::Official);
        let mut mazes = fair_pipes(60);
        mazes.retain(|maze| !maze.traits.contains(&Trait::LongLoop));
        mazes.extend((0..5).map(|number| Solver::new().facts(&official.maze(number)).unwrap().1));
        let sentence = account(&mazes, |maze| maze.rows == 140).unwrap();
        assert!(sentence.starts_with("fails on all 5 mazes with the size of a real"), "{sentence}");
    }

    #[test]
    fn one_failure_gets_no_cause_however_many_copies_of_it_there_are() {
        for count in 2..40 {
            for odd_one in fair_pipes(count) {
                let mut mazes = fair_pipes(count);
                mazes.extend(vec![odd_one.clone(); 10]);
                assert_eq!(account(&mazes, |maze| maze.id == odd_one.id), None);
            }
        }
    }

    #[test]
    fn failures_at_random_seldom_get_a_cause() {
        let mazes = fair_pipes(60);
        let mut random = fastrand::Rng::with_seed(1);
        let false_leads = (0..400).filter_map(|_| account(&mazes, |_| random.u8(..10) == 0));
        assert!(false_leads.count() <= 400 / 20);
    }
}
