//! How a file came to be read, which decides whether it may be skipped.

use crate::Error;

/// How a file came to be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// It was asked for, so it must be a maze.
    Named,
    /// It lies in a folder, which may hold anything.
    Found,
}

impl Origin {
    /// The refusal of a file that is no maze.
    pub fn refuse(self, reason: Error) -> Refusal {
        match self {
            Self::Named => Refusal::Failed(reason),
            Self::Found => Refusal::Skipped(reason),
        }
    }
}

/// Why a file has no answers.
pub enum Refusal {
    Failed(Error),
    /// Only for a file that was found. The reason never quotes it.
    Skipped(Error),
}

impl Refusal {
    pub fn into_error(self) -> Error {
        match self {
            Self::Failed(error) | Self::Skipped(error) => error,
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
