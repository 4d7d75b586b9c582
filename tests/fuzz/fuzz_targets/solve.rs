//! Any bytes give answers or an error, and any answers can be traced.

#![no_main]

use mazemill::{ErrorKind, Solver};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match mazemill::solve(bytes) {
        Ok(solution) => assert_eq!(Solver::new().trace(bytes).unwrap().solution, solution),
        Err(error) => {
            // An input this small gets that kind only if repair and solver disagree about it.
            assert_ne!(error.kind(), ErrorKind::TooLarge);
            let excerpt = error.location().map_or("", |location| &location.excerpt);
            assert!(!format!("{error}{excerpt}").contains(char::is_control));
        }
    }
});
