//! What a program made of one maze.

use std::process::ExitStatus;

use super::complaint;
use super::output::Reading;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ending {
    #[default]
    Normal,
    Crashed(ExitStatus),
    TimedOut,
    /// A resident's line was not `PART1 PART2 NANOSECONDS`.
    Nonsense,
}

#[derive(Clone, Default)]
pub struct Reply {
    pub ending: Ending,
    pub reading: Reading,
    pub stdout: String,
    pub stderr: String,
    pub nanoseconds: f64,
}

impl Reply {
    /// One line on why the program has crashed.
    pub fn error_headline(&self) -> String {
        // What a program printed before a signal ended it is its output, and no explanation.
        let was_killed = matches!(self.ending, Ending::Crashed(status) if status.code().is_none());
        complaint::headline(if was_killed { &self.stderr } else { self.error_output() })
    }

    /// The stream in which a program that failed has explained itself.
    pub fn error_output(&self) -> &str {
        if self.stderr.trim().is_empty() { &self.stdout } else { &self.stderr }
    }
}
