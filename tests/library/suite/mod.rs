//! The suite keeps its promises, passes every right solver and catches every bug.

mod donut_solver;
mod mutants;
mod pipe_solver;
mod plane;

use std::collections::HashSet;
use std::path::Path;

use mazemill::facts::{Facts, Trait};
use mazemill::{Puzzle, Solver, SuiteMaze, suite};
use mutants::{Mutant, Program, RealInputs, mutants, right_programs};
use plane::{Plane, STEPS};

use crate::support::{PUZZLES, answers, cases};

/// A bug must fail on this many mazes, so that a slightly different form of it fails too.
const FEWEST_FAILURES: usize = 2;

fn facts(maze: &SuiteMaze) -> Facts {
    let (_, facts) = Solver::new().facts(maze.text.as_bytes()).unwrap();
    facts
}

fn fails(program: Program, maze: &str) -> bool {
    program.run(maze) != Some(answers(&mazemill::solve(maze.as_bytes()).unwrap()))
}

#[test]
fn it_has_at_most_100_clean_and_distinct_mazes_and_most_are_small() {
    let mut names = HashSet::new();
    let mut texts = HashSet::new();
    for puzzle in PUZZLES {
        let mazes = suite(puzzle);
        assert!(mazes.len() <= 100);
        assert_eq!(mazes, suite(puzzle));
        assert!(mazes.is_sorted_by_key(|maze| maze.is_like_real_input));
        assert!(mazes.iter().filter(|maze| maze.is_like_real_input).count() <= 12);
        for SuiteMaze { name, text, is_like_real_input, .. } in mazes {
            assert_eq!(mazemill::solve(text.as_bytes()).unwrap().puzzle, puzzle, "{name}");
            assert_eq!(Solver::new().clean_text(text.as_bytes()).unwrap(), text, "{name}");
            assert!(is_like_real_input || text.len() < 3000, "{name}");
            assert!(texts.insert(text), "{name}");
            assert!(names.insert(name));
        }
    }
}

#[test]
fn it_has_every_permitted_trait_both_ways_and_no_other() {
    for puzzle in PUZZLES {
        let all_facts: Vec<Facts> = suite(puzzle).iter().map(facts).collect();
        for each in Trait::ALL.iter().filter(|each| each.applies_to(puzzle)) {
            let count = all_facts.iter().filter(|facts| facts.traits.contains(each)).count();
            if each.is_ruled_out() || *each == Trait::DoorOnTheWay {
                assert_eq!(count, 0, "{each}");
            } else {
                assert!((2..all_facts.len() - 2).contains(&count), "{each}: {count}");
            }
        }
    }
}

#[test]
fn each_door_has_one_label_and_one_open_neighbour() {
    for maze in suite(Puzzle::Donut) {
        let text = Plane::read(&maze.text);
        for tile in text.points().filter(|&at| text.get(at) == Some(b'.')) {
            let around = STEPS.map(|step| text.get(tile + step).unwrap());
            let labels = around.iter().filter(|it| it.is_ascii_uppercase()).count();
            let open = around.iter().filter(|&&it| it == b'.').count();
            assert!(labels == 0 || (labels == 1 && open == 1), "{} at {tile:?}", maze.name);
        }
    }
}

#[test]
fn a_donut_that_is_like_a_real_input_has_their_depth_and_habits() {
    let unreal = [
        Trait::Cycles,
        Trait::TouchingLabels,
        Trait::UnevenThickness,
        Trait::EdgeWithoutDoors,
        Trait::DoorInCorner,
    ];
    for maze in suite(Puzzle::Donut).iter().filter(|maze| maze.is_like_real_input) {
        let facts = facts(maze);
        assert_eq!(facts.depth, Some(25));
        assert_eq!(facts.portals, Some(27));
        assert!(!unreal.iter().any(|each| facts.traits.contains(each)), "{facts:?}");
    }
}

#[test]
fn every_right_solver_passes() {
    for puzzle in PUZZLES {
        for maze in suite(puzzle) {
            for program in right_programs(puzzle) {
                assert!(!fails(program, &maze.text), "{program:?} on {}", maze.name);
            }
        }
    }
}

/// It stops at the last failure that it needs, since a buggy search can be slow.
fn fails_at_least(count: usize, program: Program, mazes: &[SuiteMaze]) -> bool {
    mazes.iter().filter(|maze| fails(program, &maze.text)).take(count).count() == count
}

fn check_that_every_bug_is_caught(puzzle: Puzzle) {
    let mazes = suite(puzzle);
    let like_real = &mazes[mazes.partition_point(|maze| !maze.is_like_real_input)..];
    let mut misses = Vec::new();
    for Mutant { program, fails_on } in mutants(puzzle) {
        if !fails_at_least(FEWEST_FAILURES, program, &mazes) {
            misses.push(format!("{program:?} is not caught"));
        }
        let is_as_on_real_inputs = match fails_on {
            RealInputs::All => fails_at_least(like_real.len() / 2, program, like_real),
            RealInputs::Many => fails_at_least(1, program, like_real),
            RealInputs::Few => true,
            RealInputs::None => !fails_at_least(1, program, like_real),
        };
        if !is_as_on_real_inputs {
            misses.push(format!("{program:?} does not fare as it does on real inputs"));
        }
    }
    println!("{} bugs on {} mazes", mutants(puzzle).len(), mazes.len());
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn every_bug_of_a_pipe_solver_is_caught() {
    check_that_every_bug_is_caught(Puzzle::Pipe);
}

#[test]
fn every_bug_of_a_donut_solver_is_caught() {
    check_that_every_bug_is_caught(Puzzle::Donut);
}

/// The clean text of each different maze of `puzzle` in `folder`.
fn distinct_mazes(folder: &Path, puzzle: Puzzle) -> HashSet<String> {
    let mut solver = Solver::new().with_puzzle(Some(puzzle));
    cases::load(folder).iter().filter_map(|case| solver.clean_text(&case.bytes).ok()).collect()
}

#[test]
#[ignore = "it needs real inputs, in a folder `real` below MAZEMILL_CASES"]
fn each_bug_fails_on_the_real_inputs_that_it_is_said_to() {
    let folders = cases::folders();
    let folder = folders.iter().find(|folder| folder.ends_with("real")).expect("real inputs");
    let mut misses = Vec::new();
    for puzzle in PUZZLES {
        let inputs = distinct_mazes(folder, puzzle);
        for Mutant { program, fails_on } in mutants(puzzle) {
            let failed = inputs.iter().filter(|maze| fails(program, maze)).count();
            let percent = 100 * failed / inputs.len();
            let is_as_said = match fails_on {
                RealInputs::All => percent >= 90,
                RealInputs::Many => failed > 0 && percent < 100,
                RealInputs::Few => percent < 50,
                RealInputs::None => failed == 0,
            };
            let summary = format!("{program:?}: {failed} of {} real inputs", inputs.len());
            println!("{summary}");
            if !is_as_said {
                misses.push(summary);
            }
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}
