//! A solver whose buffers have grown allocates nothing. This is a program of its own because the
//! counter replaces the global allocator.

mod support;

use mazemill::generate::Style;
use support::{PUZZLES, mazes, shapes, solvers};

#[test]
fn a_reused_solver_allocates_nothing_for_clean_input() {
    let mut inputs = vec![shapes::two_cycles([20, 24], 11, (1, 1)), shapes::open_rooms(40, 4, 20)];
    for puzzle in PUZZLES {
        inputs.extend(mazes(puzzle, Style::Awkward, 1, 200));
        for maze in mazes(puzzle, Style::Official, 1, 8) {
            let trimmed = maze.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
            inputs.extend([maze.replace('\n', "\r\n"), format!("\u{FEFF}{maze}"), trimmed, maze]);
        }
    }
    for mut solver in solvers() {
        let mut solve_all =
            || inputs.iter().for_each(|maze| _ = solver.solve(maze.as_bytes()).unwrap());
        assert!(allocation_counter::measure(&mut solve_all).count_total > 0);
        assert_eq!(allocation_counter::measure(&mut solve_all).count_total, 0);
    }
}
