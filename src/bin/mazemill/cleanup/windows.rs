//! Ctrl-C and process trees on Windows.

use std::process::Command;

pub fn on_signal(end: fn() -> !) {
    _ = ctrlc::set_handler(move || end());
}

pub fn kill_group(leader: u32) {
    // This fails only if the program has ended already.
    _ = Command::new("taskkill").args(["/T", "/F", "/PID", &leader.to_string()]).output();
}
