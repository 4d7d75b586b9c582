//! The exit statuses.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    /// An input was invalid, an answer differed or a timing regressed.
    Failure = 1,
    /// The command was wrong, found nothing to do, or could not write its output.
    Unusable = 2,
}

impl Status {
    pub fn failure_if(failed: bool) -> Self {
        if failed { Self::Failure } else { Self::Success }
    }
}
