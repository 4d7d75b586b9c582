//! Writing to the two standard streams, in colour only where it is wanted, and without panics.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};

use super::names;

pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub const BLUE: Style = AnsiColor::Blue.on_default().bold();

/// Writes to standard output.
pub fn print(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    unless_closed(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

/// A reader that has gone away is no error, and must not change the verdict of the command.
pub fn unless_closed(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write the results"),
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn note(text: &str) {
    _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

pub fn warning(text: &str) {
    note(&format!("{YELLOW}warning{YELLOW:#}: {}", names::text(text)));
}

pub fn error(text: &str) {
    note(&format!("{RED}error{RED:#}: {}", names::text(text)));
}
