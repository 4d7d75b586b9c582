//! The whole command, with its files in the page cache.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use mazemill::Puzzle;
use mazemill::generate::Style;
use tempfile::TempDir;

use crate::print_ratio;
use crate::support;

const MAZEMILL: &str = env!("CARGO_BIN_EXE_mazemill");

pub fn times() {
    let count = 20_000;
    let folder = official_mazes(count);
    let (one, two) = (&mut solve(folder.path(), "1"), &mut solve(folder.path(), "2"));
    let only_read = &mut || read_all(folder.path());
    print_ratio("folder, one thread against only reading", 21, [(one, count), (only_read, count)]);
    print_ratio("folder, one thread against two", 21, [(one, count), (two, count)]);

    for puzzle in support::PUZZLES {
        let file = &files(&folder.path().join(puzzle.to_string()))[1];
        for line in ["solve", "solve --format jsonl"] {
            let ours = &mut || run(Command::new(MAZEMILL).args(line.split(' ')).arg(file));
            let cat = &mut || run(Command::new("/bin/cat").arg(file));
            print_ratio(
                &format!("{puzzle}, `{line}` on one file against cat"),
                1001,
                [(ours, 1), (cat, 1)],
            );
        }
    }

    for number in 0..4 {
        let huge = support::sized(Puzzle::Pipe, Style::Official, 10_000, number);
        fs::write(folder.path().join(format!("pipe/pipe-0{}-huge.txt", 2 * number)), huge).unwrap();
    }
    print_ratio("with 4 huge mazes, one thread against two", 11, [(one, count), (two, count)]);
    print_peak("with 4 huge mazes", folder.path());
}

pub fn peak_memory() {
    let folder = TempDir::new().unwrap();
    for puzzle in support::PUZZLES {
        let file = folder.path().join("maze.txt");
        fs::write(&file, support::sized(puzzle, Style::Official, 10_000, 0)).unwrap();
        print_peak(
            &format!("{puzzle}, a file of {} MiB", file.metadata().unwrap().len() >> 20),
            &file,
        );
    }
    print_peak("200,000 mazes", official_mazes(200_000).path());
}

/// Half of each puzzle.
fn official_mazes(count: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    for puzzle in support::PUZZLES.map(|puzzle| puzzle.to_string()) {
        let mut generate = Command::new(MAZEMILL);
        generate.args(["generate", &puzzle, "--count", &(count / 2).to_string(), "--out"]);
        run(generate.arg(folder.path().join(puzzle)));
    }
    // Otherwise writing them to the disk would take a core during the timing.
    run(&mut Command::new("sync"));
    folder
}

fn run(command: &mut Command) {
    // Cargo's library folders would slow the start of both sides, and so flatter the ratio.
    command.env_remove("LD_LIBRARY_PATH");
    assert!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success());
}

fn solve(path: &Path, threads: &str) -> impl FnMut() {
    move || {
        run(Command::new(MAZEMILL).args(["solve", "--format", "jsonl", "-j", threads]).arg(path))
    }
}

fn files(folder: &Path) -> Vec<PathBuf> {
    mazemill::batch::files([folder.into()]).collect()
}

fn read_all(folder: &Path) {
    let mut buffer = vec![0; 1 << 16];
    for path in files(folder) {
        let mut file = File::open(path).unwrap();
        while file.read(&mut buffer).unwrap() > 0 {}
    }
}

fn print_peak(name: &str, path: &Path) {
    let mut timed = Command::new("time");
    timed.args(["--format", "%M", MAZEMILL, "solve", "--quiet"]).arg(path).stdout(Stdio::null());
    let report = timed.output().expect("GNU time is needed").stderr;
    let kibibytes: u64 = String::from_utf8(report).unwrap().trim().parse().unwrap();
    println!("{:52} {:6} MiB", format!("peak memory, {name}"), kibibytes >> 10);
}
