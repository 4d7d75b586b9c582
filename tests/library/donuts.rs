//! Donuts that take the solver's less common paths, against the reference solver.

use mazemill::generate::Style;
use mazemill::{Puzzle, Solver};

use crate::support::{answers, mazes, reference, shapes, to_grid, to_text};

fn assert_agrees(solver: &mut Solver, maze: &str) {
    let solution = solver.solve(maze.as_bytes()).unwrap();
    assert_eq!(Some(answers(&solution)), reference::donut(maze), "\n{maze}");
}

/// Opening walls at random makes cycles and rooms, and so mazes with and without a portal graph.
#[test]
fn mazes_with_walls_knocked_out_agree_with_the_reference() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut solver = Solver::new();
    for maze in mazes(Puzzle::Donut, Style::Fair, 11, 400) {
        let mut grid = to_grid(&maze);
        let percent = rng.u8(1..60);
        for row in 1..grid.len() - 1 {
            for column in 1..grid[row].len() - 1 {
                let around = [
                    grid[row - 1][column],
                    grid[row + 1][column],
                    grid[row][column - 1],
                    grid[row][column + 1],
                ];
                let is_on_an_edge = around.iter().any(|tile| !b"#.".contains(tile));
                if grid[row][column] == b'#' && !is_on_an_edge && rng.u8(..100) < percent {
                    grid[row][column] = b'.';
                }
            }
        }
        assert_agrees(&mut solver, &to_text(&grid));
    }
}

#[test]
fn rooms_with_ever_more_pillars_agree_with_the_reference() {
    let mut solver = Solver::new();
    for size in 40..80 {
        for percent_pillars in [5, 20, 35, 42] {
            assert_agrees(
                &mut solver,
                &shapes::doors_all_round(size, 1 + size % 7, percent_pillars),
            );
        }
    }
}

/// Such a maze is parsed, and loses its dead ends, band by band.
#[test]
fn large_mazes_agree_with_the_reference_on_a_pool_and_off_it() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    for maze in [shapes::spiral(2101, true), shapes::doors_all_round(2100, 0, 30)] {
        let expected = reference::donut(&maze).unwrap();
        let trimmed: Vec<&str> = maze.lines().map(str::trim_end).collect();
        for text in [&maze, &trimmed.join("\r\n")] {
            let solve = || answers(&mazemill::solve(text.as_bytes()).unwrap());
            assert_eq!(solve(), expected);
            assert_eq!(pool.install(solve), expected);
        }
    }
}
