//! Loops and routes, replayed tile by tile against the rules.

use std::collections::{HashMap, HashSet};

use mazemill::generate::Style;
use mazemill::trace::{DonutRoutes, Door, Findings, PipeLoop, Position, Route, Step, Trace};
use mazemill::{Puzzle, Solution, Solver};

use crate::support::reference::{self, LabelledTile, Point};
use crate::support::{cases, mazes, shapes};

fn point(position: Position) -> Point {
    (position.row as i32, position.column as i32)
}

fn character(rows: &[String], at: Position) -> u8 {
    rows[at.row].as_bytes()[at.column]
}

fn replay(bytes: &[u8]) {
    let Trace { solution, rows, findings, .. } = Solver::new().trace(bytes).unwrap();
    match findings {
        Findings::Pipe(found) => replay_loop(&rows, &found, &solution),
        Findings::Donut(found) => replay_routes(&rows, &found, &solution),
    }
}

fn replay_loop(rows: &[String], found: &PipeLoop, solution: &Solution) {
    let has_arm = |from: Position, to: Position| {
        let step = (point(to).0 - point(from).0, point(to).1 - point(from).1);
        reference::pipe_arms(character(rows, from)).contains(&step)
    };
    assert_eq!(character(rows, found.tiles[0]), b'S');
    for (index, &tile) in found.tiles.iter().enumerate() {
        let next = found.tiles[(index + 1) % found.tiles.len()];
        assert!(has_arm(tile, next) && has_arm(next, tile));
    }
    let distinct: HashSet<_> = found.tiles.iter().chain(&found.enclosed).collect();
    assert_eq!(distinct.len(), found.tiles.len() + found.enclosed.len());
    assert_eq!(Some(found.tiles.len() as u64 / 2), solution.part1);
    assert_eq!(Some(found.enclosed.len() as u64), solution.part2);
}

fn replay_routes(rows: &[String], found: &DonutRoutes, solution: &Solution) {
    let labels = reference::labels(&rows.join("\n"));
    let flat = Donut { rows, labels: &labels, doors: &found.doors, has_levels: false };
    flat.replay(found.part1.as_ref().unwrap(), solution.part1);
    let recursive = Donut { has_levels: true, ..flat };
    recursive.replay(found.part2.as_ref().unwrap(), solution.part2);
}

/// A Donut Maze under the rules of one part.
struct Donut<'a> {
    rows: &'a [String],
    labels: &'a HashMap<String, Vec<LabelledTile>>,
    doors: &'a [Door],
    has_levels: bool,
}

impl Donut<'_> {
    fn replay(&self, route: &Route, answer: Option<u64>) {
        match route {
            Route::Found(steps) => {
                assert_eq!(answer, Some(steps.len() as u64 - 1));
                self.assert_at(steps[0], "AA");
                self.assert_at(steps[steps.len() - 1], "ZZ");
                for pair in steps.windows(2) {
                    self.assert_legal(pair[0], pair[1]);
                }
            }
            Route::Blocked(reached) => {
                assert_eq!(answer, None);
                assert!(reached.iter().all(|&at| character(self.rows, at) == b'.'));
                let reaches = |label| reached.iter().any(|&at| point(at) == self.tile_of(label));
                assert!(reaches("AA"));
                // In part 2 it may be reached on another level.
                assert!(self.has_levels || !reaches("ZZ"));
            }
        }
    }

    fn tile_of(&self, label: &str) -> Point {
        self.labels[label][0].tile
    }

    fn assert_at(&self, step: Step, label: &str) {
        assert_eq!(point(step.tile), self.tile_of(label));
        assert_eq!(step.level, 0);
    }

    fn assert_legal(&self, from: Step, to: Step) {
        assert_eq!(character(self.rows, to.tile), b'.');
        let Some(door) = to.through else {
            let rows_apart = from.tile.row.abs_diff(to.tile.row);
            let columns_apart = from.tile.column.abs_diff(to.tile.column);
            assert_eq!(rows_apart + columns_apart, 1);
            assert_eq!(to.level, from.level);
            return;
        };
        let door = &self.doors[door];
        let ends = &self.labels[&door.label];
        assert!(ends.contains(&LabelledTile { tile: point(from.tile), is_outer: !door.is_inner }));
        assert!(ends.contains(&LabelledTile { tile: point(to.tile), is_outer: door.is_inner }));
        if !self.has_levels {
            assert_eq!(to.level, 0);
        } else if door.is_inner {
            assert_eq!(to.level, from.level + 1);
        } else {
            assert_eq!(to.level + 1, from.level);
        }
    }
}

#[test]
fn generated_mazes_replay() {
    for puzzle in [Puzzle::Pipe, Puzzle::Donut] {
        let awkward = mazes(puzzle, Style::Awkward, 9, 1500);
        let official = mazes(puzzle, Style::Official, 9, 10);
        for maze in awkward.chain(official) {
            replay(maze.as_bytes());
        }
    }
}

#[test]
fn routes_through_hard_shapes_replay() {
    let shapes = [
        shapes::deep_donut(),
        shapes::pillars(20_000, 20),
        shapes::doors_all_round(90, 24, 10),
        shapes::deep_route_through_a_hub(20, 40),
        shapes::open_rooms_without_route(600, 40),
    ];
    for maze in shapes {
        replay(maze.as_bytes());
    }
}

#[test]
fn recorded_mazes_replay() {
    for case in cases::folders().into_iter().flat_map(|folder| cases::load(&folder)) {
        let has_no_error = case.recorded.ends_with(',');
        if has_no_error {
            replay(&case.bytes);
        }
    }
}

#[test]
fn the_route_of_part_2_is_the_shallowest_of_the_shortest() {
    let rooms_of_pillars = (40..100).map(|size| shapes::doors_all_round(size, 8, 10));
    for maze in mazes(Puzzle::Donut, Style::Awkward, 10, 1000).chain(rooms_of_pillars) {
        let mut solver = Solver::new();
        let Findings::Donut(found) = solver.trace(maze.as_bytes()).unwrap().findings else {
            panic!("this is a donut:\n{maze}");
        };
        let depth = match found.part2.unwrap() {
            Route::Found(steps) => steps.iter().map(|step| step.level).max(),
            Route::Blocked(_) => None,
        };
        assert_eq!(depth, reference::donut_depth(&maze), "\n{maze}");
        assert_eq!(depth, solver.facts(maze.as_bytes()).unwrap().1.depth, "\n{maze}");
    }
}
