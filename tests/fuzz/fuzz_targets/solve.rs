//! Any bytes give answers or an error, and any answers can be traced, cleaned and described.

#![no_main]

use mazemill::{ErrorKind, Solver};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match mazemill::solve(bytes) {
        Ok(solution) => {
            let mut solver = Solver::new();
            assert_eq!(solver.trace(bytes).unwrap().solution, solution);
            let clean = solver.clean_text(bytes).unwrap();
            let (again, facts) = solver.facts(clean.as_bytes()).unwrap();
            assert_eq!((again.part1, again.part2), (solution.part1, solution.part2));
            assert_eq!(solver.facts(bytes).unwrap().1, facts);
        }
        Err(error) => {
            assert!(!matches!(error.kind(), ErrorKind::Internal | ErrorKind::TooLarge));
            let excerpt = error.location().map_or("", |location| &location.excerpt);
            assert!(!format!("{error}{excerpt}").contains(char::is_control));
        }
    }
});
