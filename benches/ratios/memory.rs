//! The most memory that the command has in use at one time.
//!
//! Linux counts the peak of a process's parent as its own, and this benchmark holds large mazes. So
//! it starts a fresh copy of itself, and that small process runs the command and reports its peak.

use std::env;
use std::path::Path;
use std::process::Command;

use wait4::Wait4;

use crate::command::{self, MAZEMILL};

/// The first argument of the copy. The others are for the command.
pub const REPORT_FLAG: &str = "--report-peak-memory";

pub const MEBIBYTE: f64 = (1 << 20) as f64;

/// The peak of `solve`, in MiB.
pub fn peak(options: &[&str], path: &Path) -> f64 {
    let mut copy = Command::new(env::current_exe().unwrap());
    let output = copy.args([REPORT_FLAG, "solve"]).args(options).arg(path).output().unwrap();
    assert!(output.status.success(), "{copy:?}: {output:?}");
    let bytes: f64 = String::from_utf8(output.stdout).unwrap().trim().parse().unwrap();
    bytes / MEBIBYTE
}

/// The work of the copy: runs the command, and prints its peak in bytes.
pub fn report_peak(arguments: &[String]) {
    let usage = command::silent(MAZEMILL).args(arguments).spawn().unwrap().wait4().unwrap();
    assert!(usage.status.success(), "{arguments:?}: {}", usage.status);
    println!("{}", usage.rusage.maxrss);
}
