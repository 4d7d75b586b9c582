//! Finding the traits that part the mazes on which a program fails from those that it passes.

use mazemill::facts::{Facts, Trait};

use crate::output::units;

/// A trait that parts them only roughly is named if chance would do as well this seldom. Some 50
/// are tried, so that is one false lead in twenty.
const CHANCE: f64 = 0.001;

/// With or without a trait.
#[derive(Clone, Copy)]
struct Sign(Trait, bool);

impl Sign {
    fn holds(self, facts: &Facts) -> bool {
        facts.traits.contains(&self.0) == self.1
    }

    fn count(self, mazes: &[&Facts]) -> usize {
        mazes.iter().filter(|facts| self.holds(facts)).count()
    }

    fn phrase(self) -> String {
        format!("{} {}", if self.1 { "with" } else { "without" }, self.0.description())
    }
}

/// How likely it is that `failed` mazes, drawn from `all`, are among `some` given ones.
fn chance(failed: usize, some: usize, all: usize) -> f64 {
    (0..failed).map(|drawn| (some - drawn) as f64 / (all - drawn) as f64).product()
}

fn distinct(mut traits: Vec<Trait>) -> Vec<Trait> {
    traits.sort_unstable();
    traits.dedup();
    traits
}

fn signs(mazes: &[&[&Facts]]) -> Vec<Sign> {
    let traits = distinct(mazes.concat().iter().flat_map(|facts| facts.traits.clone()).collect());
    [true, false].into_iter().flat_map(|has| traits.iter().map(move |&it| Sign(it, has))).collect()
}

/// A sentence, if up to three traits account for exactly the `failed` mazes.
pub fn exactly(failed: &[&Facts], passed: &[&Facts]) -> Option<String> {
    let mut fatal = signs(&[failed, passed]);
    fatal.retain(|sign| sign.count(passed) == 0);
    let (mut left, mut chosen) = (failed.to_vec(), Vec::new());
    while !left.is_empty() && chosen.len() < 3 {
        let sign = *fatal.iter().rev().max_by_key(|sign| sign.count(&left))?;
        left.retain(|facts| !sign.holds(facts));
        chosen.push(sign);
    }
    let luck = chance(failed.len(), failed.len(), failed.len() + passed.len());
    // One trait may be named on thin evidence if it is the only one that fits.
    let is_sole = chosen.len() == 1
        && fatal.iter().filter(|sign| sign.count(failed) == failed.len()).count() == 1;
    let is_sound = left.is_empty()
        && !passed.is_empty()
        && (luck <= CHANCE.powi(chosen.len() as i32 - 1) * 0.02 || is_sole);
    let phrases: Vec<String> = chosen.into_iter().map(Sign::phrase).collect();
    let mazes = if failed.len() == 1 {
        "the only maze".into()
    } else {
        format!("all {}", units::count(failed.len(), "maze"))
    };
    is_sound.then(|| format!("fails on {mazes} {}, and on no other", phrases.join(" or ")))
}

/// A sentence, if all `failed` mazes share a trait that few of the `passed` have.
pub fn roughly(failed: &[&Facts], passed: &[&Facts]) -> Option<String> {
    let shared =
        signs(&[failed, passed]).into_iter().filter(|sign| sign.count(failed) == failed.len());
    let sign = shared.min_by_key(|sign| sign.count(passed))?;
    let (with, all) = (failed.len() + sign.count(passed), failed.len() + passed.len());
    let sentence = format!(
        "all of these are mazes {}, as are {} of the {} that pass",
        sign.phrase(),
        sign.count(passed),
        passed.len()
    );
    (chance(failed.len(), with, all) <= CHANCE).then_some(sentence)
}

/// A sentence, if the puzzle's statement rules out some of the `failed` mazes.
pub fn ruled_out(failed: &[&Facts]) -> Option<String> {
    let unfair: Vec<&&Facts> = failed.iter().filter(|facts| !facts.is_fair()).collect();
    let first = |facts: &&&Facts| facts.traits.iter().copied().find(|it| it.is_ruled_out());
    let traits = distinct(unfair.iter().filter_map(first).collect());
    let traits = traits.into_iter().map(Trait::description).collect::<Vec<&str>>().join(" or ");
    match unfair.len() {
        0 => None,
        count if count == failed.len() => Some(format!(
            "the puzzle's statement rules out a maze with {traits}, so the program is not at fault"
        )),
        count => Some(format!(
            "{count} of them have {traits}, which the puzzle's statement rules out; the others are fair"
        )),
    }
}
