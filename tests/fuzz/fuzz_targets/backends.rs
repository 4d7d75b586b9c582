//! All back ends agree, and so does the slow path, which line ends of CR alone lead to.

#![no_main]

use std::cell::RefCell;

use mazemill::{Backend, Solver};

thread_local! {
    /// Reused, so that whatever one input leaves in the buffers meets the next.
    static SOLVERS: RefCell<Vec<Solver>> = RefCell::new(
        Backend::available().map(|backend| Solver::new().with_backend(backend).unwrap()).collect(),
    );
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let expected = mazemill::solve(bytes);
    SOLVERS.with_borrow_mut(|solvers| {
        for solver in solvers {
            assert_eq!(solver.solve(bytes), expected);
        }
    });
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
