//! Mazes as people save them.

use mazemill::generate::Style;
use mazemill::{Solver, WarningKind};

use crate::support::{PUZZLES, answers, cases, mazes, tiny, variants};

#[test]
fn saved_cases_warn_exactly_where_they_should() {
    use WarningKind::*;
    for case in cases::load(&cases::own("saved")) {
        let expected: &[_] = match case.path.file_stem().unwrap().to_str().unwrap() {
            "donut-guard-column" => &[(IgnoredMarks, 1, 38)],
            "donut-hash-in-corner" => &[(IgnoredMarks, 1, 1)],
            "donut-stray-letters" => &[(IgnoredMarks, 3, 36)],
            "donut-whole-text-trimmed" => &[(RestoredIndent, 1, 1)],
            "donut-title" | "pipe-title" => &[(IgnoredLine, 1, 1)],
            "donut-markdown" => &[(IgnoredLine, 1, 1), (IgnoredLine, 3, 1), (IgnoredLine, 35, 1)],
            "pipe-markdown" => &[(IgnoredLine, 1, 1), (IgnoredLine, 3, 1), (IgnoredLine, 18, 1)],
            _ => &[],
        };
        let warnings = mazemill::solve(&case.bytes).unwrap().warnings;
        let found: Vec<_> =
            warnings.iter().map(|warning| (warning.kind, warning.line, warning.column)).collect();
        assert_eq!(found, expected, "{}", case.path.display());
    }
}

#[test]
fn random_combinations_of_variants_give_the_clean_answers() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(1), Solver::new());
    for puzzle in PUZZLES {
        for maze in mazes(puzzle, Style::Awkward, 5, 700)
            .chain(mazes(puzzle, Style::Official, 5, 20))
            .chain(tiny::mazes(puzzle, 1500))
        {
            let clean = solver.solve(maze.as_bytes()).unwrap();
            for _ in 0..4 {
                let saved = variants::save(&mut rng, puzzle, &maze);
                let shown = String::from_utf8_lossy(&saved.bytes)
                    .replace(['\0'], "")
                    .replace("\r\n", "\n")
                    .replace('\r', "\n");
                let solution =
                    solver.solve(&saved.bytes).unwrap_or_else(|error| panic!("{error}\n{shown}"));
                assert_eq!(answers(&solution), answers(&clean), "\n{shown}");
                // An underline as wide as a Pipe Maze is also a legal row of it.
                if !shown.contains("---\n") && !shown.contains("77") {
                    assert_eq!(solver.clean_text(&saved.bytes).unwrap(), maze, "\n{shown}");
                }
                let warned = !solution.warnings.is_empty();
                assert!(
                    if warned { saved.may_warn } else { !saved.must_warn },
                    "{solution:?}\n{shown}"
                );
            }
        }
    }
}

#[test]
fn titles_that_look_a_little_like_rows_are_passed_over() {
    let pipe = "S----7\n|....|\n|....|\nL----J\n";
    let donut = std::fs::read_to_string(cases::own("saved/donut-clean.txt")).unwrap();
    for title in [
        "Solo",
        "---",
        "----------",
        "===",
        "~~~",
        "### Day 10",
        "##########\n# Day 20 #\n##########\n",
        "// input",
    ] {
        for maze in [pipe, &donut] {
            let clean = mazemill::solve(maze.as_bytes()).unwrap();
            for text in [format!("{title}\n{maze}"), format!("{maze}{title}\n")] {
                let solution = mazemill::solve(text.as_bytes())
                    .unwrap_or_else(|error| panic!("{error}\n{text}"));
                assert_eq!(answers(&solution), answers(&clean));
                assert_eq!(solution.warnings[0].kind, WarningKind::IgnoredLine);
            }
        }
    }
}
