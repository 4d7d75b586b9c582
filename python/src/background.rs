//! Long work runs on a thread of its own, so that the caller can wait for it and for Ctrl-C at once.
//!
//! No thread is kept for later calls. That is why the module works in the child of a `fork`, which
//! inherits no threads.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// How often a waiting call lets Python handle its signals.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// After Ctrl-C this returns at once, and `work` runs to its end unheeded.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (sender, mut receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || _ = sender.send(work()))?;
    receive(py, &mut receiver)?.ok_or_else(panicked)
}

/// Waits without the GIL. `None` if the sender has gone.
pub fn receive<T: Send>(py: Python<'_>, receiver: &mut Receiver<T>) -> PyResult<Option<T>> {
    loop {
        // Only an exclusive reference to a receiver may be sent into `detach`.
        let receiver = &mut *receiver;
        match py.detach(move || receiver.recv_timeout(SIGNAL_INTERVAL)) {
            Ok(message) => return Ok(Some(message)),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
        }
    }
}

pub fn panicked() -> PyErr {
    PyRuntimeError::new_err("a thread of mazemill has panicked, which is a bug in mazemill")
}
