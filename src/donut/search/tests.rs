//! Each method on its own, and with a budget of zero, against the reference solver.

use super::*;
use crate::donut::DonutSolver;
use crate::generate::{Generator, Style};
use crate::simd::{Engine, dispatch};
use crate::{Parts, Puzzle};

#[path = "../../../tests/support/reference.rs"]
#[allow(dead_code, reason = "only the donut is needed here")]
mod reference;

/// Calls `check` with each maze under each part's rules, and the right answer.
fn for_each_maze(mut check: impl FnMut(Maze<'_>, Rules, Option<u64>)) {
    let mut solver = DonutSolver::default();
    let series = [Style::Awkward, Style::Fair].map(|style| Generator::new(Puzzle::Donut, style));
    for text in (0..300).flat_map(|number| series.iter().map(move |series| series.maze(number))) {
        let (flat, recursive) = reference::donut(str::from_utf8(&text).unwrap()).unwrap();
        let (text, stopwatch) = (crate::text::trim(&text), &mut Default::default());
        dispatch!(Engine::fastest(), simd => {
            solver.solve(simd, text, Parts::Both, stopwatch).unwrap().unwrap();
            // Also where it is not worthwhile.
            solver.corridors.connect(simd, &solver.skeleton, &solver.doors);
            solver.graph.build(simd, &solver.corridors, &solver.doors);
        });
        solver.has_graph = true;
        check(solver.searchable().1, Rules::Flat, flat);
        check(solver.searchable().1, Rules::RECURSIVE, recursive);
    }
}

fn both_terrains(maze: Maze<'_>) -> [Maze<'_>; 2] {
    [maze, Maze { graph: None, ..maze }]
}

/// A method may give up, but only on a search that needs more, and never gives another answer.
fn assert_exact_within_budget(mut search: impl FnMut(Maze<'_>, Rules, usize) -> Outcome) {
    let mut gave_up = 0;
    for_each_maze(|maze, rules, expected| {
        for budget in [0, 1, 3, 5000] {
            match search(maze, rules, budget) {
                Err(OverBudget) if budget < 5000 || rules != Rules::Flat && expected.is_none() => {
                    gave_up += 1
                }
                outcome => assert_eq!(outcome, Ok(expected)),
            }
        }
    });
    assert!(gave_up > 100);
}

#[test]
fn dijkstra_is_exact_within_any_budget() {
    let mut dijkstra = Dijkstra::default();
    assert_exact_within_budget(
        |maze, rules, budget| dispatch!(Engine::fastest(), simd => dijkstra.shortest(simd, maze.graph.unwrap().1, rules, 20 * budget)),
    );
}

#[test]
fn bellman_ford_is_exact_within_any_budget() {
    let mut bellman_ford = BellmanFord::default();
    assert_exact_within_budget(|maze, rules, budget| match rules {
        Rules::Flat => Flood::default().shortest(maze, rules, 1),
        _ => {
            dispatch!(Engine::fastest(), simd => bellman_ford.shortest(simd, maze.graph.unwrap().1, budget))
        }
    });
}

#[test]
fn the_flood_is_exact_within_any_budget() {
    let mut flood = Flood::default();
    assert_exact_within_budget(|maze, rules, budget| flood.shortest(maze, rules, budget.min(100)));
}

#[test]
fn brackets_and_union_find_are_exact_on_corridors_and_on_tiles() {
    let Search { mut distances, mut brackets, .. } = Search::default();
    for_each_maze(|maze, rules, expected| {
        for maze in both_terrains(maze) {
            distances.forget();
            assert!(
                rules == Rules::Flat
                    || union_find::has_route(maze, &mut distances) == expected.is_some()
            );
            assert_eq!(brackets.shortest(maze, &mut distances, rules), expected);
        }
    });
}

#[test]
fn the_policy_is_exact_with_a_graph_and_without() {
    let (mut search, mut flat) = (Search::default(), None);
    for_each_maze(|maze, rules, expected| {
        flat = if rules == Rules::Flat { expected } else { flat };
        let rules =
            if rules == Rules::Flat { rules } else { Rules::Recursive { flat: flat.unwrap_or(0) } };
        for maze in both_terrains(maze) {
            assert_eq!(
                dispatch!(Engine::fastest(), simd => search.shortest(simd, maze, rules)),
                expected
            );
        }
    });
}
