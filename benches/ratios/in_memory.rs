//! Other spellings, sizes and shapes against clean mazes of the official size, per byte.

use std::hint::black_box;

use mazemill::Solver;
use mazemill::generate::Style;

use crate::print_ratio;
use crate::support::{self, shapes, variants};

pub fn times() {
    for puzzle in support::PUZZLES {
        let texts: Vec<String> = support::mazes(puzzle, Style::Official, 1, 128).collect();
        let official: Vec<Vec<u8>> = texts.iter().map(|maze| maze.clone().into()).collect();
        let compare = |name: &str, rounds: usize, mazes: &[Vec<u8>], bytes: usize| {
            let sides = (&mut pass(mazes), &mut pass(&official));
            print_ratio(
                &format!("{puzzle}, {name}"),
                rounds,
                [(sides.0, bytes), (sides.1, size(&official))],
            );
        };
        for (name, save) in variants::COMMON {
            let saved: Vec<Vec<u8>> = texts.iter().map(|maze| save(maze).into()).collect();
            compare(name, 101, &saved, size(&official));
        }
        let utf16 = |maze: &String| {
            format!("\u{FEFF}{maze}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        };
        compare("UTF-16", 101, &texts.iter().map(utf16).collect::<Vec<_>>(), size(&official));
        for (side, count) in [(1_400, 8), (10_000, 1)] {
            let large: Vec<Vec<u8>> = (0..count)
                .map(|number| support::sized(puzzle, Style::Official, side, number).into())
                .collect();
            compare(&format!("size {side}"), 21, &large, size(&large));
        }
        for (name, maze) in shapes::hard(puzzle) {
            let mazes = [maze.into()];
            compare(name, 21, &mazes, size(&mazes));
        }
    }
}

fn size(mazes: &[Vec<u8>]) -> usize {
    mazes.iter().map(Vec::len).sum()
}

/// One pass through `mazes`, by a solver whose buffers have grown.
fn pass(mazes: &[Vec<u8>]) -> impl FnMut() {
    let mut solver = Solver::new();
    let mut pass = move || mazes.iter().for_each(|maze| _ = black_box(solver.solve(maze).unwrap()));
    pass();
    pass
}
