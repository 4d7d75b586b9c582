//! Running the command: this build of it, and the baseline that it is compared with.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::measure::{self, print_ratio, print_skipped};

pub const MAZEMILL: &str = env!("CARGO_BIN_EXE_mazemill");

const BASELINE_VARIABLE: &str = "MAZEMILL_BASELINE";

/// The path of another build of the command, if one was given.
pub fn baseline() -> Option<PathBuf> {
    std::env::var_os(BASELINE_VARIABLE).map(PathBuf::from)
}

/// A command whose output is discarded.
pub fn silent(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    // Cargo's library folders would slow the start of both sides, and so flatter a ratio.
    command.env_remove("LD_LIBRARY_PATH");
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}

pub fn solve(binary: impl AsRef<OsStr>, options: &[&str], path: &Path) -> Command {
    let mut command = silent(binary);
    command.arg("solve").args(options).arg(path);
    command
}

pub fn run(command: &mut Command) {
    let status = command.status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(status.success(), "{command:?}: {status}");
}

/// One side of a ratio, which runs `command` in each of its turns.
pub fn timed(mut command: Command) -> impl FnMut() -> f64 {
    move || measure::time(|| run(&mut command))
}

/// Prints how many times as fast as the baseline this build solves `path`, with default options.
/// `prepare` is called before every run, and is not timed.
pub fn print_speed_up(name: &str, path: &Path, prepare: impl Fn()) {
    let name = format!("{name}, the baseline against this build");
    let Some(baseline) = baseline() else {
        return print_skipped(&name, &format!("set {BASELINE_VARIABLE} to a mazemill binary"));
    };
    let time_of = |binary: &Path| {
        prepare();
        measure::time(|| run(&mut solve(binary, &[], path)))
    };
    print_ratio(&name, || time_of(&baseline), || time_of(MAZEMILL.as_ref()));
}
