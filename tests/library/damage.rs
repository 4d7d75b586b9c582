//! Damaged mazes: an error, or the right answer to whatever legal maze is left.

use fastrand::Rng;
use mazemill::generate::Style;
use mazemill::{ErrorKind, Puzzle, Solver};

use crate::support::variants::{self, Pick};
use crate::support::{self, PUZZLES, answers, mazes, solvers, to_grid, to_text};

/// Cuts `maze` short, loses or repeats a row, or loses, adds or changes a character.
fn damage(rng: &mut Rng, maze: &str) -> String {
    let mut bytes = maze.as_bytes().to_vec();
    let mut grid = to_grid(maze);
    let at = rng.usize(..bytes.len());
    let row = rng.usize(..grid.len());
    match rng.u8(..7) {
        0 => bytes.truncate(at),
        1 => bytes = to_text(&[&grid[..row], &grid[row + 1..]].concat()).into_bytes(),
        2 => {
            grid.insert(row, grid[row].clone());
            bytes = to_text(&grid).into_bytes();
        }
        3 => {
            bytes.remove(at);
        }
        4 => bytes.insert(at, rng.pick(b"#. A|7\n")),
        _ => bytes[at] = rng.pick(b"#.. AZQ|-LJ7FS?\n\t\0"),
    }
    String::from_utf8(bytes).unwrap()
}

/// `None` for an error that names a fault. One that cannot means that the two paths disagree.
fn solve_or_explain(solver: &mut Solver, bytes: &[u8]) -> Option<mazemill::Solution> {
    let outcome = solver.solve(bytes);
    let kind = outcome.as_ref().err().map(mazemill::Error::kind);
    let shown = String::from_utf8_lossy(bytes);
    assert!(
        !matches!(kind, Some(ErrorKind::Internal | ErrorKind::TooLarge)),
        "{outcome:?}\n{shown}"
    );
    outcome.ok()
}

#[test]
fn damage_gives_an_error_or_the_reference_answer() {
    let mut rng = Rng::with_seed(2);
    let mut solver = Solver::new();
    for puzzle in PUZZLES {
        let mut solved = 0;
        let mut refused = 0;
        for maze in mazes(puzzle, Style::Awkward, 6, 1200) {
            for _ in 0..8 {
                let damaged = damage(&mut rng, &maze);
                let Some(solution) = solve_or_explain(&mut solver, damaged.as_bytes()) else {
                    refused += 1;
                    continue;
                };
                solved += 1;
                let mut expected = support::expected(puzzle, &damaged.replace("\n\n", "\n"));
                if expected.is_none() && !solution.warnings.is_empty() {
                    // What a warning has put back or left out is as it was before the damage.
                    expected = support::expected(puzzle, &maze);
                }
                assert_eq!(Some(answers(&solution)), expected, "{solution:?}\n{damaged}");
            }
        }
        assert!(solved > 500 && refused > 500, "{solved} solved, {refused} refused");
    }
}

#[test]
fn a_shifted_row_or_a_lost_character_in_a_donut_is_always_an_error() {
    let mut rng = Rng::with_seed(3);
    let mut solver = Solver::new();
    let awkward = mazes(Puzzle::Donut, Style::Awkward, 7, 300);
    let official = mazes(Puzzle::Donut, Style::Official, 7, 3);
    for maze in awkward.chain(official) {
        let grid = to_grid(&maze);
        for row in (0..grid.len()).filter(|&row| !grid[row].trim_ascii().is_empty()) {
            let mut shifted = grid.clone();
            shifted[row].splice(..0, vec![b' '; rng.usize(1..=3)]);
            let mut shortened = grid.clone();
            // Blanks after the last mark are not part of the maze.
            shortened[row].remove(rng.usize(..grid[row].trim_ascii_end().len()));
            for damaged in [to_text(&shifted), to_text(&shortened)] {
                assert!(
                    solve_or_explain(&mut solver, damaged.as_bytes()).is_none(),
                    "row {row}\n{damaged}"
                );
            }
        }
    }
}

#[test]
fn back_ends_agree_on_mangled_files_and_none_panics() {
    let mut rng = Rng::with_seed(4);
    let mut solvers = solvers();
    for puzzle in PUZZLES {
        for maze in mazes(puzzle, Style::Awkward, 8, 2000).chain(support::tiny::mazes(puzzle, 2000))
        {
            let mut bytes = variants::save(&mut rng, puzzle, &maze).bytes;
            for _ in 0..rng.u8(1..4) {
                // A piece of the file is written over some other stretch of it.
                let from = rng.usize(..bytes.len());
                let to = rng.usize(..bytes.len());
                let piece = bytes[from..bytes.len().min(from + rng.usize(1..80))].to_vec();
                bytes.splice(to..bytes.len().min(to + rng.usize(..80)), piece);
            }
            solve_or_explain(&mut solvers[0], &bytes);
            let outcomes: Vec<_> = solvers.iter_mut().map(|solver| solver.solve(&bytes)).collect();
            assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]));
        }
    }
}
