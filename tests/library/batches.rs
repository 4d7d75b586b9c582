//! Many mazes at once give the results that each gives alone, in order, on any number of threads.

use std::fs;
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use mazemill::batch::{self, Batch, Entry, Exclusions, Outcome};
use mazemill::generate::Style;
use mazemill::{ErrorKind, Parts, Puzzle, Solver};
use rayon::ThreadPoolBuilder;
use tempfile::TempDir;

use crate::support::{PUZZLES, mazes};

const THREAD_COUNTS: [usize; 4] = [1, 2, 3, 16];

fn batch_on(threads: usize) -> Batch {
    Batch::new(Solver::new()).with_threads(NonZeroUsize::new(threads))
}

fn entries(batch: &Batch, path: &Path) -> Vec<Entry> {
    let mut all = Vec::new();
    let collect = |entries| {
        all.extend(entries);
        Ok(())
    };
    batch.run([path.into()], collect).unwrap();
    all
}

/// A rectangular loop of three rows, which encloses `inside` tiles.
fn long_loop(inside: usize) -> String {
    format!("S{0}7\n|{1}|\nL{0}J\n", "-".repeat(inside), ".".repeat(inside))
}

/// A folder of such loops, whose names sort in the order of `sizes`.
fn folder_of_loops(sizes: &[usize]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (number, &inside) in sizes.iter().enumerate() {
        fs::write(folder.path().join(format!("{number:04}")), long_loop(inside)).unwrap();
    }
    folder
}

fn enclosed(entry: &Entry) -> usize {
    let Outcome::Solved(solution) = &entry.outcome else { panic!("{entry:?}") };
    solution.part2.unwrap() as usize
}

#[test]
fn mazes_in_memory_are_solved_in_order_with_the_solvers_settings() {
    let mut texts: Vec<String> =
        PUZZLES.into_iter().flat_map(|puzzle| mazes(puzzle, Style::Awkward, 1, 200)).collect();
    texts.extend(["", "hello", "S-7\n|?|\nL-J\n"].map(String::from));
    Rng::with_seed(1).shuffle(&mut texts);

    let alone: Vec<_> = texts.iter().map(|text| mazemill::solve(text.as_bytes())).collect();
    assert_eq!(batch::solve_many(&texts), alone);

    let mut solver = Solver::new().with_puzzle(Some(Puzzle::Donut)).with_parts(Parts::One);
    let alone: Vec<_> = texts.iter().map(|text| solver.solve(text.as_bytes())).collect();
    for threads in THREAD_COUNTS {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(|| solver.solve_many(&texts)), alone);
    }
}

#[test]
fn large_files_keep_their_place_among_small_ones() {
    let mut sizes: Vec<usize> = (1..=600).collect();
    // These are over the size at which a file becomes a task of its own.
    for position in [0, 1, 300, 301, 302, 305, 599] {
        sizes[position] += 400_000;
    }
    // These are also read in parallel.
    for position in [2, 303, 450] {
        sizes[position] += 3_000_000;
    }
    let folder = folder_of_loops(&sizes);
    for threads in THREAD_COUNTS {
        let batch = batch_on(threads);
        let found: Vec<usize> = entries(&batch, folder.path()).iter().map(enclosed).collect();
        assert_eq!(found, sizes, "{threads} threads");
        assert_eq!(enclosed(&entries(&batch, &folder.path().join("0002"))[0]), sizes[2]);
    }
}

#[test]
fn the_size_limit_is_exact_for_files_of_any_size() {
    for inside in [1, 21_842, 21_843, 400_000, 3_000_000] {
        let folder = folder_of_loops(&[inside]);
        let size = long_loop(inside).len() as u64;
        let at_the_limit = entries(&batch_on(2).with_max_size(size), folder.path());
        assert_eq!(enclosed(&at_the_limit[0]), inside);

        let over_the_limit = entries(&batch_on(2).with_max_size(size - 1), folder.path());
        let Outcome::Failed(error) = &over_the_limit[0].outcome else { panic!("{inside}") };
        assert_eq!(error.kind(), ErrorKind::TooLarge);
        assert!(!error.hint().unwrap().contains("--"), "the library has no flags");
    }
}

#[test]
fn a_failed_delivery_ends_even_an_endless_run() {
    let folder = folder_of_loops(&[1]);
    for threads in THREAD_COUNTS {
        let paths = std::iter::repeat(folder.path().join("0000"));
        let outcome = batch_on(threads).run(paths, |_| Err(io::ErrorKind::BrokenPipe.into()));
        assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::BrokenPipe);
    }
}

#[test]
#[should_panic = "cannot prepare"]
fn a_panic_on_a_worker_reaches_the_caller() {
    let folder = folder_of_loops(&[1, 2, 3]);
    _ = batch_on(2).run_with([folder.path().into()], |_| panic!("cannot prepare"), |()| Ok(()));
}

#[test]
fn files_come_in_the_byte_order_of_their_whole_paths() {
    let mut rng = Rng::with_seed(1);
    let mut name = || {
        let start = rng.choice(["a", "a-long-shared-p", "a-long-shared-prefix"]).unwrap();
        let end = rng.choice(["", "-", "-1", ".1", "0", "a", "~"]).unwrap();
        format!("{start}{end}")
    };
    let folder = tempfile::tempdir().unwrap();
    let mut expected = Vec::new();
    for _ in 0..100 {
        let subfolder = name();
        fs::create_dir_all(folder.path().join(&subfolder)).unwrap();
        expected.push(format!("{}.txt", name()));
        expected.push(format!("{subfolder}/{}", name()));
    }
    expected.sort();
    expected.dedup();
    let expected: Vec<PathBuf> = expected.iter().map(|file| folder.path().join(file)).collect();
    for path in &expected {
        fs::write(path, "").unwrap();
    }
    assert_eq!(batch::files([folder.path().into()]).collect::<Vec<_>>(), expected);
}

/// The tree has more items than two or three threads list ahead at one time.
#[test]
fn a_tree_of_many_folders_is_walked_alike_on_any_number_of_threads() {
    let mut rng = Rng::with_seed(1);
    let root = tempfile::tempdir().unwrap();
    let mut expected = Vec::new();
    for number in 0..3_000 {
        let mut folder = root.path().to_path_buf();
        for _ in 0..rng.usize(..4) {
            folder.push(rng.u8(10..40).to_string());
        }
        fs::create_dir_all(&folder).unwrap();
        let file = folder.join(format!("file {number}"));
        fs::write(&file, "").unwrap();
        let levels: Vec<_> = file.strip_prefix(root.path()).unwrap().iter().collect();
        if levels.get(1).is_none_or(|&name| name != "17") {
            expected.push(file);
        }
    }
    expected.sort();
    for threads in THREAD_COUNTS {
        let batch = batch_on(threads).with_exclusions(Exclusions::new(["/*/17"]).unwrap());
        let paths: Vec<PathBuf> =
            entries(&batch, root.path()).into_iter().map(|entry| entry.path).collect();
        assert_eq!(paths, expected, "{threads} threads");
    }
}
