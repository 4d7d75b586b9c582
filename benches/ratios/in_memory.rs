//! Other spellings, sizes and shapes against clean mazes of the official size, per byte.

use std::hint::black_box;

use mazemill::Solver;
use mazemill::generate::Style;

use crate::print_ratio;
use crate::support::{self, shapes, variants};

pub fn times() {
    for puzzle in support::PUZZLES {
        let official: Vec<String> = support::mazes(puzzle, Style::Official, 1, 128).collect();
        let compare = |name: &str, rounds: usize, mazes: &[String], bytes: usize| {
            let sides = (&mut pass(mazes), &mut pass(&official));
            print_ratio(
                &format!("{puzzle}, {name}"),
                rounds,
                [(sides.0, bytes), (sides.1, size(&official))],
            );
        };
        for (name, save) in variants::COMMON {
            let saved: Vec<String> = official.iter().map(|maze| save(maze)).collect();
            compare(name, 101, &saved, size(&official));
        }
        for (side, count) in [(1_400, 8), (10_000, 1)] {
            let large: Vec<String> = (0..count)
                .map(|number| support::sized(puzzle, Style::Official, side, number))
                .collect();
            compare(&format!("size {side}"), 21, &large, size(&large));
        }
        for (name, maze) in shapes::hard(puzzle) {
            let mazes = [maze];
            compare(name, 21, &mazes, size(&mazes));
        }
    }
}

fn size(mazes: &[String]) -> usize {
    mazes.iter().map(String::len).sum()
}

/// One pass through `mazes`, by a solver whose buffers have grown.
fn pass(mazes: &[String]) -> impl FnMut() {
    let mut solver = Solver::new();
    let mut pass =
        move || mazes.iter().for_each(|maze| _ = black_box(solver.solve(maze.as_bytes()).unwrap()));
    pass();
    pass
}
