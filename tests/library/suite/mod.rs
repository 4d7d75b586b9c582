//! The suite keeps its promises, passes every right solver and catches every bug.

mod donut_solver;
mod mutants;
mod pipe_solver;
mod plane;

use std::collections::HashSet;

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

const IN_ALL_REAL_INPUTS: [Trait; 6] = [
    Trait::EnclosedByBends,
    Trait::JunkInside,
    Trait::JunkLoops,
    Trait::LongLoop,
    Trait::Squeeze,
    Trait::UsesLevels,
];

/// Those of each puzzle that some real inputs have and others lack.
fn varies_among_real_inputs(puzzle: Puzzle) -> &'static [Trait] {
    match puzzle {
        Puzzle::Pipe => &[
            Trait::Clockwise,
            Trait::LoopOnBorder,
            Trait::StartIsVertical,
            Trait::StartIsHorizontal,
            Trait::StartIsL,
            Trait::StartIsJ,
            Trait::StartIs7,
            Trait::StartIsF,
            Trait::StartLeadsNorth,
            Trait::StartLeadsSouth,
            Trait::StartLeadsWest,
            Trait::StartLeadsEast,
        ],
        Puzzle::Donut => &[
            Trait::DoubledLetter,
            Trait::OuterPortalInPart1,
            Trait::ReversedLabels,
            Trait::StartAndEndInOneRow,
            Trait::StartAndEndInOneColumn,
            Trait::TallerThanWide,
            Trait::WiderThanTall,
        ],
    }
}

/// Each trait must be in all of `mazes`, in some or in none, as it is among real inputs.
fn check_traits_of_real_inputs(puzzle: Puzzle, mazes: &[Facts]) {
    for each in Trait::ALL.iter().filter(|each| each.applies_to(puzzle)) {
        let count = mazes.iter().filter(|facts| facts.traits.contains(each)).count();
        if IN_ALL_REAL_INPUTS.contains(each) {
            assert_eq!(count, mazes.len(), "{each}");
        } else if varies_among_real_inputs(puzzle).contains(each) {
            assert!((1..mazes.len()).contains(&count), "{each}: {count}");
        } else {
            assert_eq!(count, 0, "{each}");
        }
    }
}

#[test]
fn the_mazes_that_are_like_real_inputs_have_their_traits_and_depth() {
    for puzzle in PUZZLES {
        let mazes = suite(puzzle);
        let like_real: Vec<Facts> =
            mazes.iter().filter(|maze| maze.is_like_real_input).map(facts).collect();
        check_traits_of_real_inputs(puzzle, &like_real);
        if puzzle == Puzzle::Donut {
            assert!(like_real.iter().all(|facts| facts.depth == Some(25)));
            assert!(like_real.iter().all(|facts| facts.portals == Some(27)));
        }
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

/// The clean text of each different real input of `puzzle`.
fn real_inputs(puzzle: Puzzle) -> HashSet<String> {
    let folders = cases::folders();
    let folder = folders.iter().find(|folder| folder.ends_with("real")).expect("real inputs");
    let mut solver = Solver::new().with_puzzle(Some(puzzle));
    cases::load(folder).iter().filter_map(|case| solver.clean_text(&case.bytes).ok()).collect()
}

#[test]
#[ignore = "it needs real inputs, in a folder `real` below MAZEMILL_CASES"]
fn real_inputs_have_the_traits_that_they_are_said_to() {
    for puzzle in PUZZLES {
        let describe = |text: &String| Solver::new().facts(text.as_bytes()).unwrap().1;
        let all_facts: Vec<Facts> = real_inputs(puzzle).iter().map(describe).collect();
        check_traits_of_real_inputs(puzzle, &all_facts);
    }
}

#[test]
#[ignore = "it needs real inputs, in a folder `real` below MAZEMILL_CASES"]
fn each_bug_fails_on_the_real_inputs_that_it_is_said_to() {
    let mut misses = Vec::new();
    for puzzle in PUZZLES {
        let inputs = real_inputs(puzzle);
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
