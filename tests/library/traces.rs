//! Loops and routes, replayed tile by tile against the rules.

use std::collections::HashSet;

use mazemill::generate::Style;
use mazemill::trace::{Findings, Position, Route, Trace};
use mazemill::{Puzzle, Solver};

use crate::support::{cases, mazes, reference, shapes};

fn point(position: Position) -> (i32, i32) {
    (position.row as i32, position.column as i32)
}

fn replay(bytes: &[u8]) {
    let Trace { solution, rows, findings, .. } = Solver::new().trace(bytes).unwrap();
    let tile = |at: Position| rows[at.row].as_bytes()[at.column];
    match findings {
        Findings::Pipe(found) => {
            assert_eq!(tile(found.tiles[0]), b'S');
            for (&from, &to) in found.tiles.iter().zip(found.tiles.iter().cycle().skip(1)) {
                let step = (point(to).0 - point(from).0, point(to).1 - point(from).1);
                assert!(reference::pipe_arms(tile(from)).contains(&step));
                assert!(reference::pipe_arms(tile(to)).contains(&(-step.0, -step.1)));
            }
            let distinct: HashSet<_> = found.tiles.iter().chain(&found.enclosed).collect();
            assert_eq!(distinct.len(), found.tiles.len() + found.enclosed.len());
            assert_eq!(Some(found.tiles.len() as u64 / 2), solution.part1);
            assert_eq!(Some(found.enclosed.len() as u64), solution.part2);
        }
        Findings::Donut(found) => {
            let labels = reference::labels(&rows.join("\n"));
            for (route, answer, level_step) in
                [(found.part1, solution.part1, 0), (found.part2, solution.part2, 1)]
            {
                let steps = match route.unwrap() {
                    Route::Found(steps) => steps,
                    Route::Blocked(reached) => {
                        let reaches =
                            |label: &str| reached.iter().any(|&at| point(at) == labels[label][0].0);
                        assert!(
                            answer.is_none()
                                && reaches("AA")
                                && (level_step == 1 || !reaches("ZZ"))
                        );
                        assert!(reached.iter().all(|&at| tile(at) == b'.'));
                        continue;
                    }
                };
                let ends =
                    [steps[0], steps[steps.len() - 1]].map(|step| (point(step.tile), step.level));
                assert_eq!(ends, [(labels["AA"][0].0, 0), (labels["ZZ"][0].0, 0)]);
                assert_eq!(Some(steps.len() as u64 - 1), answer);
                for pair in steps.windows(2) {
                    let (from, to) = (point(pair[0].tile), point(pair[1].tile));
                    let descent = pair[1].level as i32 - pair[0].level as i32;
                    assert_eq!(tile(pair[1].tile), b'.');
                    let Some(door) = pair[1].through.map(|door| &found.doors[door]) else {
                        assert_eq!(
                            (from.0.abs_diff(to.0) + from.1.abs_diff(to.1), descent),
                            (1, 0)
                        );
                        continue;
                    };
                    let ends = &labels[&door.label];
                    assert!(
                        ends.contains(&(from, !door.is_inner))
                            && ends.contains(&(to, door.is_inner))
                    );
                    assert_eq!(descent, if door.is_inner { level_step } else { -level_step });
                }
            }
        }
    }
}

#[test]
fn generated_mazes_replay() {
    for puzzle in [Puzzle::Pipe, Puzzle::Donut] {
        let mazes =
            mazes(puzzle, Style::Awkward, 9, 1500).chain(mazes(puzzle, Style::Official, 9, 10));
        mazes.for_each(|maze| replay(maze.as_bytes()));
    }
    replay(shapes::deep_donut().as_bytes());
}

#[test]
fn recorded_mazes_replay() {
    let cases = cases::folders().into_iter().flat_map(|folder| cases::load(&folder));
    cases.filter(|case| case.recorded.ends_with(',')).for_each(|case| replay(&case.bytes));
}
