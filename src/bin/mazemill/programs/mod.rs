//! Another program: how it gets a maze, running it, and reading its answers.
//!
//! [`prepare`] gets a [`Program`] ready, and a [`Runner`] then gives it one maze after another.
//! `docs/running-programs.md` describes all this for users.

mod cannot_run;
mod command_line;
pub mod complaint;
mod copy;
mod countdown;
pub mod hints;
pub mod output;
mod patterns;
mod prepare;
pub mod process;
mod program;
mod reply;
mod resident;
mod runner;
pub mod saving;
pub mod solvers_file;
mod source;
mod tail;
mod workspace;

pub use cannot_run::{CannotRun, Stage};
pub use command_line::CommandLine;
pub use prepare::{Probe, prepare};
pub use program::{Program, Settings};
pub use reply::{Ending, Reply};
pub use runner::{Input, Runner};
