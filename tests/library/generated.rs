//! Generated mazes: the solver against the self, and the generator against its promises.

use mazemill::generate::{Generator, Style};
use mazemill::trace::{Findings, Route};
use mazemill::{Puzzle, Solver};

use crate::support::shapes::transposed;
use crate::support::{self, PUZZLES, answers, mazes, sized, solvers, to_grid, to_text};

fn assert_agreement(puzzle: Puzzle, mazes: impl Iterator<Item = String>) {
    let mut solvers = solvers();
    for maze in mazes {
        let expected =
            support::expected(puzzle, &maze).unwrap_or_else(|| panic!("illegal:\n{maze}"));
        for solver in &mut solvers {
            let solution =
                solver.solve(maze.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{maze}"));
            assert_eq!(
                (solution.puzzle, answers(&solution)),
                (puzzle, expected),
                "{solver:?}\n{maze}"
            );
            assert_eq!(solution.warnings, []);
        }
    }
}

#[test]
fn awkward_pipes_agree_with_the_reference() {
    assert_agreement(Puzzle::Pipe, mazes(Puzzle::Pipe, Style::Awkward, 1, 6000));
}

#[test]
fn awkward_donuts_agree_with_the_reference() {
    assert_agreement(Puzzle::Donut, mazes(Puzzle::Donut, Style::Awkward, 1, 4000));
}

#[test]
fn tiny_and_thin_mazes_agree_with_the_reference() {
    PUZZLES
        .into_iter()
        .for_each(|puzzle| assert_agreement(puzzle, support::tiny::mazes(puzzle, 3000)));
}

#[test]
fn fair_mazes_keep_the_promises_and_have_every_other_trait() {
    let (mut solver, mut seen) = (Solver::new(), std::collections::BTreeSet::new());
    for puzzle in PUZZLES {
        assert_agreement(puzzle, mazes(puzzle, Style::Fair, 1, 300));
        for maze in mazes(puzzle, Style::Fair, 1, 300) {
            let facts = solver.facts(maze.as_bytes()).unwrap().1;
            assert!(facts.is_fair(), "{facts:?}\n{maze}");
            seen.extend(facts.traits);
        }
    }
    assert!(seen.len() >= 28, "{seen:?}");
}

/// One more open tile may cost a maze its half-size skeleton, or give it a shortcut.
#[test]
fn donuts_that_nearly_keep_to_every_other_line_agree_with_the_reference() {
    let mut rng = fastrand::Rng::with_seed(1);
    let changed = (0..600).map(|number| {
        let mut grid =
            to_grid(&sized(Puzzle::Donut, Style::Official, 25 + number as usize % 50, number));
        for _ in 0..number % 4 {
            let (row, column) = (rng.usize(3..grid.len() - 3), rng.usize(3..grid.len() - 3));
            if grid[row - 1..=row + 1]
                .iter()
                .all(|row| row[column - 1..=column + 1].iter().all(|tile| b"#.".contains(tile)))
            {
                grid[row][column] ^= b'#' ^ b'.';
            }
        }
        to_text(&grid)
    });
    assert_agreement(Puzzle::Donut, changed);
}

#[test]
fn mazes_of_every_size_agree_with_the_reference() {
    for (puzzle, style, smallest) in [
        (Puzzle::Pipe, Style::Official, 2),
        (Puzzle::Pipe, Style::Awkward, 2),
        (Puzzle::Donut, Style::Official, 25),
        (Puzzle::Donut, Style::Awkward, 13),
        (Puzzle::Donut, Style::Fair, 13),
    ] {
        assert!(Generator::new(puzzle, style).with_size(smallest - 1).is_err());
        assert_agreement(
            puzzle,
            (smallest..140)
                .chain([255, 512, 700])
                .map(|size| sized(puzzle, style, size, size as u64)),
        );
    }
}

fn mirrored(puzzle: Puzzle, maze: &str) -> String {
    let mut grid = to_grid(maze);
    grid.iter_mut().for_each(|row| row.reverse());
    if puzzle == Puzzle::Pipe {
        for tile in grid.iter_mut().flatten() {
            *tile = b"LJ7F"
                .iter()
                .position(|corner| corner == tile)
                .map_or(*tile, |index| b"JLF7"[index]);
        }
        return to_text(&grid);
    }
    // Labels that run across now read backwards.
    for row in &mut grid {
        let before = row.clone();
        for (column, cells) in before.windows(3).enumerate() {
            match cells {
                [b'.', b'A'..=b'Z', b'A'..=b'Z'] => row.swap(column + 1, column + 2),
                [b'A'..=b'Z', b'A'..=b'Z', b'.'] => row.swap(column, column + 1),
                _ => {}
            }
        }
    }
    to_text(&grid)
}

#[test]
fn rotating_or_mirroring_keeps_the_answers() {
    let mut solver = Solver::new();
    for puzzle in PUZZLES {
        for mut maze in
            mazes(puzzle, Style::Awkward, 2, 400).chain(mazes(puzzle, Style::Official, 2, 8))
        {
            let expected = solver.solve(maze.as_bytes()).unwrap();
            // Alternating the two reflections visits all eight orientations.
            for turn in 0..7 {
                maze = if turn % 2 == 0 {
                    mirrored(puzzle, &maze)
                } else {
                    transposed(&maze, puzzle == Puzzle::Pipe)
                };
                assert_eq!(solver.solve(maze.as_bytes()).as_ref(), Ok(&expected), "\n{maze}");
            }
        }
    }
}

#[test]
fn official_pipes_are_as_hard_as_real_ones() {
    for maze in mazes(Puzzle::Pipe, Style::Official, 3, 200) {
        let solution = mazemill::solve(maze.as_bytes()).unwrap();
        assert_eq!(maze.len(), 140 * 141);
        assert!((13_000..=14_300).contains(&(2 * solution.part1.unwrap())), "{solution:?}");
        assert!((200..=700).contains(&solution.part2.unwrap()), "{solution:?}");
    }
}

#[test]
fn official_donuts_are_as_hard_as_real_ones() {
    for maze in mazes(Puzzle::Donut, Style::Official, 3, 200) {
        let trace = Solver::new().trace(maze.as_bytes()).unwrap();
        let Findings::Donut(found) = trace.findings else { panic!("not a donut") };
        let Some(Route::Found(steps)) = found.part2 else { panic!("no route") };
        let deepest = steps.iter().map(|step| step.level).max().unwrap();
        assert!(
            [trace.rows.len(), trace.rows[0].len()].iter().all(|side| (105..=135).contains(side))
        );
        assert_eq!(found.doors.len(), 2 * 27 + 2);
        assert!((23..=28).contains(&deepest), "{deepest} levels");
        assert!((4000..=10_000).contains(&steps.len()), "{} steps", steps.len());
    }
}

#[test]
fn awkward_donuts_have_every_kind_of_answer() {
    let mut counts = [0; 4];
    for maze in mazes(Puzzle::Donut, Style::Awkward, 4, 500) {
        counts[match answers(&mazemill::solve(maze.as_bytes()).unwrap()) {
            (None, _) => 0,
            (_, None) => 1,
            (flat, recursive) if flat == recursive => 2,
            _ => 3,
        }] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 25), "{counts:?}");
}
