//! The `mazemill` command.

mod answers;
mod check;
mod child;
mod commands;
mod options;
mod output;
mod picture;
mod status;
mod timing;

use std::process::ExitCode;

use crate::commands::Cli;
use crate::status::Status;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let status = Cli::read().run().unwrap_or_else(|error| {
        output::console::error(&format!("{error:#}"));
        Status::Unusable
    });
    ExitCode::from(status as u8)
}
