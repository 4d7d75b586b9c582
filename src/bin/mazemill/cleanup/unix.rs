//! Signals and process groups on Unix.

use std::sync::mpsc;

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

/// Calls `end` on a signal that would end the process. One that is ignored, as under `nohup`, stays
/// so, also for the programs that are started. If no thread can be started, nothing changes.
pub fn on_signal(end: fn() -> !) {
    let (sender, is_ready) = mpsc::channel::<()>();
    _ = std::thread::Builder::new().spawn(move || {
        let deadly = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ];
        let signals = Signals::new(deadly.into_iter().filter(|&signal| !is_ignored(signal)));
        drop(sender);
        // Past the limit of a file's size, the write fails too, and its error says more.
        if signals.is_ok_and(|mut signals| signals.forever().any(|signal| signal != SIGXFSZ)) {
            end();
        }
    });
    _ = is_ready.recv();
}

#[allow(
    unsafe_code,
    reason = "no safe interface tells how a signal is handled without changing it"
)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only writes to it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

pub fn kill_group(leader: u32) {
    // This fails only if the whole group has ended already.
    _ = Pid::from_raw(leader as i32).map(|leader| kill_process_group(leader, Signal::KILL));
}
