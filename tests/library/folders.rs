//! The three ways in which a file of a folder can end.

use std::path::Path;

use mazemill::batch::{Batch, Outcome};
use mazemill::generate::Style;
use mazemill::{ErrorKind, Solver};

use crate::support::{PUZZLES, cases, mazes};

fn outcomes(folder: &Path) -> Vec<(String, Outcome)> {
    let mut all = Vec::new();
    let batch = Batch::new(Solver::new());
    batch
        .run([folder.into()], |entries| {
            all.extend(entries.into_iter().map(|entry| {
                (entry.path.file_name().unwrap().display().to_string(), entry.outcome)
            }));
            Ok(())
        })
        .unwrap();
    all
}

#[test]
fn lookalikes_are_skipped_and_other_days_are_not_mazes_when_named() {
    let folder = cases::own("lookalikes");
    assert_eq!(outcomes(&folder).len(), 10);
    for (name, outcome) in outcomes(&folder) {
        assert!(
            matches!(outcome, Outcome::Skipped(ref reason) if reason.location().is_none()),
            "{name}: {outcome:?}"
        );
        let error = mazemill::solve(&std::fs::read(folder.join(&name)).unwrap()).unwrap_err();
        if name.starts_with("other-day") {
            assert_eq!(error.kind(), ErrorKind::NotAMaze, "{name}");
            assert!(!error.hint().unwrap().contains("download"));
        }
    }
}

#[test]
fn mazes_in_a_folder_end_as_they_do_when_named() {
    for folder in ["invalid", "field", "saved"].map(cases::own) {
        for (name, outcome) in outcomes(&folder) {
            match (outcome, mazemill::solve(&std::fs::read(folder.join(&name)).unwrap())) {
                (Outcome::Solved(found), Ok(named)) => assert_eq!(found, named),
                (Outcome::Failed(found), Err(named)) => assert_eq!(found, named),
                (Outcome::Skipped(_), Err(_)) => {
                    assert!(!name.starts_with("pipe") && !name.starts_with("donut"), "{name}")
                }
                other => panic!("{name}: {other:?}"),
            }
        }
    }
}

#[test]
fn no_damaged_maze_of_the_official_size_is_skipped() {
    let folder = tempfile::tempdir().unwrap();
    for (number, maze) in
        PUZZLES.into_iter().flat_map(|puzzle| mazes(puzzle, Style::Official, 1, 6)).enumerate()
    {
        let middle = maze.len() / 2 + maze[maze.len() / 2..].find('.').unwrap();
        let wrapped = |width: usize| {
            maze.lines()
                .flat_map(|line| line.as_bytes().chunks(width))
                .collect::<Vec<_>>()
                .join(&b'\n')
        };
        let (head, tail) = maze.split_at(middle);
        for (name, damaged) in [
            ("cut", head.into()),
            ("cut early", maze[..maze.len() / 10].into()),
            ("shifted", format!("{head} {tail}").into_bytes()),
            ("doubled", maze.repeat(2).into_bytes()),
            ("foreign", format!("{head}é{}", &tail[1..]).into_bytes()),
            ("wrapped at 40", wrapped(40)),
            ("wrapped at 80", wrapped(80)),
            ("wrapped at 100", wrapped(100)),
            ("joined", maze.replace('\n', "").into_bytes()),
            ("joined by spaces", maze.replace('\n', " ").into_bytes()),
            ("NULs", format!("{head}{}", "\0".repeat(tail.len())).into_bytes()),
            ("many NULs", format!("{head}{}", "\0".repeat(200_000)).into_bytes()),
        ] {
            std::fs::write(folder.path().join(format!("{number} {name}")), damaged).unwrap();
        }
    }
    for (name, outcome) in outcomes(folder.path()) {
        assert!(
            matches!(&outcome, Outcome::Failed(error) if error.kind() != ErrorKind::Internal),
            "{name}: {outcome:?}"
        );
    }
}
