//! Hard shapes and odd corners of the rules.

use mazemill::generate::Style;
use mazemill::{Parts, Puzzle, Solver};

use crate::support::shapes::*;
use crate::support::{self, answers, sized, solvers};

fn check(puzzle: Puzzle, maze: &str) -> (Option<u64>, Option<u64>) {
    let expected = support::expected(puzzle, maze).unwrap();
    for maze in [maze, &transposed(maze, puzzle == Puzzle::Pipe)] {
        for mut solver in solvers() {
            assert_eq!(answers(&solver.solve(maze.as_bytes()).unwrap()), expected);
        }
    }
    expected
}

#[test]
fn open_rooms_with_many_portals() {
    for (pairs, rooms) in [(600, 1), (600, 12), (674, 100), (40, 20)] {
        check(Puzzle::Donut, &open_rooms(pairs, rooms, 20));
    }
}

#[test]
fn an_end_that_lies_only_below_level_0_has_no_recursive_route() {
    let (flat, recursive) = check(Puzzle::Donut, &open_rooms_without_route(20, 12));
    assert!(flat.is_some() && recursive.is_none());
    let large = mazemill::solve(open_rooms_without_route(600, 400).as_bytes()).unwrap();
    assert!(large.part1.is_some() && large.part2.is_none());
}

#[test]
fn deep_routes_and_none_through_corridors_and_open_rooms() {
    for room in [(1, 1), (6, 4)] {
        assert!(check(Puzzle::Donut, &two_cycles([22, 23], 11, room)).1.is_some());
        assert_eq!(check(Puzzle::Donut, &two_cycles([20, 24], 11, room)).1, None);
    }
}

/// Around 96 levels, the search hands over from its rows of levels to Dijkstra's algorithm.
#[test]
fn routes_of_every_depth() {
    for cycle in 4..26 {
        for lead in (1..cycle - 2).step_by(2) {
            assert!(
                check(Puzzle::Donut, &two_cycles([cycle, cycle + 1], lead, (1, 1))).1.is_some()
            );
        }
    }
}

#[test]
fn a_route_ten_thousand_levels_deep() {
    assert!(check(Puzzle::Donut, &deep_donut()).1 > Some(2 * 10_000 * 3));
}

#[test]
fn long_corridors_and_thin_grids() {
    assert_eq!(check(Puzzle::Donut, &spiral(203, false)).0, Some(4));
    assert!(check(Puzzle::Donut, &spiral(203, true)).0 > Some(20_000));
    check(Puzzle::Donut, &thin_donut(70_000));
    check(Puzzle::Pipe, &three_rows(20_000));
}

#[test]
fn a_tile_may_have_two_doors_and_a_ring_may_be_one_tile_thick() {
    let maze = [
        "  A    B   ", //
        "  A    C   ",
        "DE.####.#  ",
        "  #     #  ",
        "  .DE   #  ",
        "  .BC   #  ",
        "ZZ.     #  ",
        "  #######  ",
    ];
    assert_eq!(check(Puzzle::Donut, &maze.join("\n")), (Some(3), None));
}

#[test]
fn nested_junk_loops_longer_than_the_true_one_are_erased() {
    let maze = [
        "F-------7", //
        "|F-----7|",
        "||S---7||",
        "|||F-7|||",
        "|||L-J|||",
        "||L---J||",
        "|L-----J|",
        "L-------J",
    ];
    assert_eq!(check(Puzzle::Pipe, &maze.join("\n")), (Some(7), Some(6)));
}

#[test]
fn a_part_that_is_not_asked_for_is_left_out() {
    for maze in [three_rows(2), thin_donut(9)] {
        let (one, two) = answers(&mazemill::solve(maze.as_bytes()).unwrap());
        let only =
            |parts| answers(&Solver::new().with_parts(parts).solve(maze.as_bytes()).unwrap());
        assert_eq!((only(Parts::One), only(Parts::Two)), ((one, None), (None, two)));
    }
}

#[test]
fn many_junk_loops_in_mazes_that_the_sweep_takes_in_many_batches() {
    for (number, size) in (90..400).step_by(13).enumerate() {
        let maze = sized(Puzzle::Pipe, Style::Awkward, size, number as u64);
        // Side by side with copies that have no S, and so hold only junk.
        let junk = |row: &str| row.replace('S', ".");
        let wide: Vec<_> = maze.lines().map(|row| junk(row) + row + &junk(row)).collect();
        check(Puzzle::Pipe, &wide.join("\n"));
    }
}

/// Some loops sink away in the outline, and others reach the sweep far from where they were.
#[test]
fn loops_of_every_size_beside_and_within_each_other() {
    for seed in 0..600 {
        check(Puzzle::Pipe, &islands(seed, 8 + seed as usize % 83, 1 + seed as usize % 7));
    }
    check(Puzzle::Pipe, &islands(0, 600, 5));
}

#[test]
fn long_straight_loops_beside_each_other() {
    for (loops, length) in [(2, 9000), (40, 700), (3000, 3)] {
        let sides = "|.|".repeat(loops) + "\n";
        let maze = format!(
            "{}S-7\n{}{}",
            "F-7".repeat(loops - 1),
            sides.repeat(length),
            "L-J".repeat(loops)
        );
        assert_eq!(check(Puzzle::Pipe, &maze), (Some(length as u64 + 3), Some(length as u64)));
    }
}

/// Around 60 strands, the sweep hands over from one word to its queue.
#[test]
fn nested_loops_of_every_depth() {
    for depth in 1..40 {
        let top = (0..depth).map(|ring| {
            let sides = "|".repeat(ring);
            format!("{sides}F{}7{sides}", "-".repeat(2 * (depth - ring) - 1))
        });
        let bottom = top.clone().rev().map(|row| row.replace('F', "L").replace('7', "J"));
        let rings = top.chain(bottom).collect::<Vec<_>>().join("\n");
        for (at, _) in rings.match_indices('F').step_by(7) {
            check(Puzzle::Pipe, &format!("{}S{}", &rings[..at], &rings[at + 1..]));
        }
    }
}

#[test]
fn doors_all_round_a_room_with_and_without_pillars() {
    for pillars in [0, 1, 30] {
        check(Puzzle::Donut, &doors_all_round(90, 24, pillars));
    }
}
