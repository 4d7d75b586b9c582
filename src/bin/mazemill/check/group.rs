//! Sorting a program's failures into groups, each of which is taken for one bug.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use mazemill::Puzzle;

use super::symptom::Symptom;
use super::trial::Trial;

/// Failures on one puzzle with one symptom. The first of them is the best example.
pub struct Group<'a> {
    pub puzzle: Puzzle,
    pub symptom: &'a Symptom,
    pub failures: Vec<&'a Trial<'a>>,
}

impl<'a> Group<'a> {
    /// One that is like a real input, or else one that is fair, and of those the smallest.
    pub fn example(&self) -> &'a Trial<'a> {
        self.failures[0]
    }

    pub fn smallest(&self) -> &'a Trial<'a> {
        let smallest = self.failures.iter().min_by_key(|trial| trial.maze.area());
        smallest.unwrap_or(&self.failures[0])
    }
}

/// Those that concern real inputs come first, and then the largest.
pub fn by_symptom<'a>(trials: &'a [Trial<'a>]) -> Vec<Group<'a>> {
    let mut alike: BTreeMap<(Puzzle, &Symptom), Vec<&Trial<'_>>> = BTreeMap::new();
    for trial in trials {
        if let Some(symptom) = &trial.symptom {
            alike.entry((trial.maze.puzzle(), symptom)).or_default().push(trial);
        }
    }
    let mut groups = Vec::new();
    for ((puzzle, symptom), mut failures) in alike {
        failures.sort_by_key(|trial| {
            let maze = trial.maze;
            (Reverse(maze.is_like_real_input()), Reverse(maze.facts.is_fair()), maze.area())
        });
        groups.push(Group { puzzle, symptom, failures });
    }
    groups.sort_by_key(|group| {
        Reverse((group.example().maze.is_like_real_input(), group.failures.len()))
    });
    groups
}
