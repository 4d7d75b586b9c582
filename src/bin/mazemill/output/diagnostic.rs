//! Errors and warnings as a compiler shows them.
//!
//! ```text
//! error[bad-character]: '?' is not a pipe tile
//!  --> in/b.txt:2:2
//!   |
//! 2 | |?|
//!   |  ^
//!   = hint: a Pipe Maze has only | - L J 7 F . and S; download the input again
//! ```

use std::path::Path;

use mazemill::{Error, Location, Warning};

use super::console::{BLUE, RED, YELLOW};
use super::names;

pub fn error(path: &Path, error: &Error) -> String {
    let (kind, path) = (error.kind(), names::path(path));
    let gutter = " ".repeat(error.line().map_or(1, |line| line.to_string().len()));
    let mut text = format!("{RED}error[{kind}]{RED:#}: {}\n", error.message());
    text += &format!("{gutter}{BLUE}-->{BLUE:#} {path}");
    if let Some(Location { line, column, excerpt, caret, .. }) = error.location() {
        text += &format!(":{line}:{column}\n{gutter} {BLUE}|{BLUE:#}\n");
        text += &format!("{BLUE}{line} |{BLUE:#} {excerpt}\n");
        text += &format!("{gutter} {BLUE}|{BLUE:#} {}{RED}^{RED:#}", " ".repeat(*caret));
    }
    if let Some(hint) = error.hint() {
        text += &format!("\n{gutter} {BLUE}={BLUE:#} hint: {hint}");
    }
    text
}

pub fn warning(path: &Path, Warning { kind, message, line, column, .. }: &Warning) -> String {
    let (kind, path) = (kind.name(), names::path(path));
    format!("{YELLOW}warning[{kind}]{YELLOW:#}: {path}:{line}:{column}: {message}")
}
