//! All back ends agree, and so does the slow path, which line ends of CR alone lead to.

#![no_main]

use mazemill::{Backend, Solver};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let expected = mazemill::solve(bytes);
    for backend in Backend::available() {
        assert_eq!(Solver::new().with_backend(backend).unwrap().solve(bytes), expected);
    }
    if let Ok(text) = str::from_utf8(bytes)
        && let Ok(solution) = expected
        && !text.contains('\r')
    {
        // A tiny maze that only the fast path accepts may be taken for something else.
        if let Ok(slow) = mazemill::solve(text.replace('\n', "\r").as_bytes()) {
            assert_eq!(slow, solution);
        }
    }
});
