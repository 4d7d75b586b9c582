//! The whole command, on a single maze.

use std::fs;
use std::hint::black_box;
use std::path::Path;

use mazemill::Solver;
use mazemill::generate::Style;

use crate::command::{self, MAZEMILL, print_speed_up, solve, timed};
use crate::corpus::{Corpus, LARGE_SIDE};
use crate::measure::{self, print_ratio, print_row, print_skipped};
use crate::memory::{self, MEBIBYTE};
use crate::support::{self, shapes};

pub fn start_up(corpus: &Corpus) {
    for puzzle in support::PUZZLES {
        let name = format!("one official {puzzle}");
        let file = corpus.file(&name, || support::mazes(puzzle, Style::Official, 1, 1).collect());
        print_speed_up(&name, &file, || {});

        let name = format!("{name}, `solve` against `cat`");
        let mut cat = command::silent("/bin/cat");
        if cat.arg(&file).status().is_ok() {
            print_ratio(&name, timed(solve(MAZEMILL, &[], &file)), timed(cat));
        } else {
            print_skipped(&name, "needs /bin/cat");
        }
    }
}

pub fn large(corpus: &Corpus) {
    for puzzle in support::PUZZLES {
        let name = format!("a {puzzle} of {LARGE_SIDE} a side");
        let file = corpus.large(puzzle);
        print_speed_up(&name, &file, || {});
        print_peak(&name, &[], &file);
    }
}

pub fn large_details(corpus: &Corpus) {
    for puzzle in support::PUZZLES {
        let name = format!("a {puzzle} of {LARGE_SIDE} a side, `--details`");
        print_peak(&name, &["--details"], &corpus.large(puzzle));
    }
}

/// The route leads through two rooms full of pillars, with hundreds of doors between them.
pub fn pillars(corpus: &Corpus) {
    let maze = shapes::pillars(2_000_000, 400);
    let file = corpus.file("pillars", || maze.clone());
    print_ratio(
        "rooms of pillars, `solve --details` against `solve`",
        timed(solve(MAZEMILL, &["--details"], &file)),
        timed(solve(MAZEMILL, &[], &file)),
    );
    // Most of the time of `show` goes into its picture, so this part of it is timed in memory.
    print_ratio(
        "rooms of pillars, finding the route against solving",
        || measure::time(|| drop(black_box(Solver::new().trace(maze.as_bytes()).unwrap()))),
        || measure::time(|| drop(black_box(Solver::new().solve(maze.as_bytes()).unwrap()))),
    );
}

fn print_peak(name: &str, options: &[&str], file: &Path) {
    let file_size = fs::metadata(file).unwrap().len() as f64 / MEBIBYTE;
    let peak = memory::peak(options, file);
    let result = format!("{:.2}x the file ({peak:.0} MiB)", peak / file_size);
    print_row(&format!("{name}, peak memory"), &result);
}
