//! The `mazemill` command.

mod answers;
mod check;
mod cleanup;
mod commands;
mod files;
mod output;
mod picture;
mod programs;
mod recorded;
mod reports;
mod statistics;
mod status;
mod survey;
mod timing;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Cli;
use crate::status::Status;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let status = Cli::parse().run().unwrap_or_else(|error| {
        output::console::error(&format!("{error:#}"));
        Status::Unusable
    });
    cleanup::finish();
    ExitCode::from(status as u8)
}
