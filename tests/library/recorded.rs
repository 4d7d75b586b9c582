//! Files with recorded answers.

use crate::support::{self, cases, solvers};

#[test]
fn every_case_gives_its_recorded_row_on_every_back_end() {
    let text = |answer: Option<u64>| answer.map_or("none".into(), |steps| steps.to_string());
    for mut solver in solvers() {
        for case in cases::folders().iter().flat_map(|folder| cases::load(folder)) {
            let row = match solver.solve(&case.bytes) {
                Ok(found) => {
                    format!("{},{},{},", found.puzzle, text(found.part1), text(found.part2))
                }
                Err(error) => format!(",,,{}", error.kind()),
            };
            assert_eq!(row, case.recorded, "{} on {}", case.path.display(), solver.backend());
        }
    }
}

#[test]
fn the_reference_solver_gives_the_recorded_answers() {
    let text = |answer: Option<u64>| answer.map_or("none".into(), |steps| steps.to_string());
    let cases = cases::folders().into_iter().flat_map(|folder| cases::load(&folder));
    for case in cases.filter(|case| case.recorded.ends_with(',')) {
        let puzzle: mazemill::Puzzle = case.recorded.split(',').next().unwrap().parse().unwrap();
        let clean = mazemill::Solver::new().clean_text(&case.bytes).unwrap();
        let (one, two) = support::expected(puzzle, &clean).unwrap();
        assert_eq!(
            format!("{puzzle},{},{},", text(one), text(two)),
            case.recorded,
            "{:?}",
            case.path
        );
    }
}
