//! A solver whose buffers have grown allocates nothing. This is a program of its own because the
//! counter replaces the global allocator.

mod support;

use mazemill::generate::Style;
use mazemill::{Puzzle, Solver};
use support::{PUZZLES, mazes, shapes, sized, solvers};

/// Mazes that take the fast path, in each of the forms that it accepts.
fn clean_inputs() -> Vec<String> {
    let mut inputs = vec![shapes::two_cycles([20, 24], 11, (1, 1)), shapes::open_rooms(40, 4, 20)];
    for puzzle in PUZZLES {
        inputs.extend(mazes(puzzle, Style::Awkward, 1, 200));
        for maze in mazes(puzzle, Style::Official, 1, 8) {
            let trimmed_lines: Vec<&str> = maze.lines().map(str::trim_end).collect();
            inputs.push(trimmed_lines.join("\n"));
            inputs.push(maze.replace('\n', "\r\n"));
            inputs.push(format!("\u{FEFF}{maze}"));
            inputs.push(maze);
        }
    }
    inputs
}

fn allocations_to_solve(solver: &mut Solver, inputs: &[String]) -> u64 {
    let measured = allocation_counter::measure(|| {
        for maze in inputs {
            solver.solve(maze.as_bytes()).unwrap();
        }
    });
    measured.count_total
}

#[test]
fn a_reused_solver_allocates_nothing_for_clean_input() {
    let inputs = clean_inputs();
    for mut solver in solvers() {
        assert!(allocations_to_solve(&mut solver, &inputs) > 0);
        assert_eq!(allocations_to_solve(&mut solver, &inputs), 0);
    }
}

#[test]
fn describing_a_large_maze_takes_less_memory_than_a_copy_of_it() {
    for puzzle in [Puzzle::Pipe, Puzzle::Donut] {
        let maze = sized(puzzle, Style::Official, 1001, 0);
        let mut solver = Solver::new();
        solver.solve(maze.as_bytes()).unwrap();
        let measured = allocation_counter::measure(|| {
            solver.facts(maze.as_bytes()).unwrap();
        });
        assert!(measured.bytes_max < maze.len() as u64, "{puzzle}: {}", measured.bytes_max);
    }
}
