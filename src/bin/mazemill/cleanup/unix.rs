//! Signals, process groups and permissions on Unix.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc;
use std::{io, thread};

use rustix::process::{self, Pid, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{GroupId, descendants, interrupt, leftovers};

/// Starts the thread that handles signals. A signal that is ignored, as under `nohup`, stays so,
/// also for the programs that are started. If no thread can be started, nothing changes.
pub fn watch_signals() {
    let (ready, is_ready) = mpsc::channel::<()>();
    _ = thread::Builder::new().spawn(move || {
        let watched = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ];
        let signals = Signals::new(watched.into_iter().filter(|&signal| !is_ignored(signal)));
        drop(ready);
        if let Ok(mut signals) = signals {
            signals.forever().for_each(handle);
        }
    });
    _ = is_ready.recv();
}

fn handle(signal: libc::c_int) {
    match signal {
        // Past the limit of a file's size, the write fails too, and its error says more.
        SIGXFSZ => {}
        SIGTSTP => suspend(),
        _ => {
            interrupt();
            // A shell leaves a loop only if the command in it was ended by the signal itself.
            _ = emulate_default_handler(signal);
        }
    }
}

/// Ctrl-Z reaches only this process's own group, so it is passed on to the programs.
fn suspend() {
    let leftovers = leftovers();
    for &group in &leftovers.running {
        signal_group(group, Signal::STOP);
    }
    // This returns once the shell lets the command continue.
    _ = emulate_default_handler(SIGTSTP);
    for &group in &leftovers.running {
        signal_group(group, Signal::CONT);
    }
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

pub fn start_own_group(command: &mut Command, number: u64) {
    command.process_group(0);
    descendants::mark(command, number);
}

pub fn kill_process_group(group: GroupId) {
    signal_group(group, Signal::KILL);
}

pub fn kill(group: GroupId) {
    descendants::kill(&[group], |number| number == group.number);
    kill_process_group(group);
}

pub fn kill_orphans(group: GroupId) {
    descendants::kill(&[], |number| number == group.number);
}

/// Kills the `running` programs, and whatever any program has left behind.
pub fn kill_all(running: &[GroupId]) {
    descendants::kill(running, |_| true);
    running.iter().copied().for_each(kill_process_group);
}

fn signal_group(group: GroupId, signal: Signal) {
    if let Some(leader) = Pid::from_raw(group.leader.cast_signed()) {
        // This fails only if the whole group has ended already.
        _ = process::kill_process_group(leader, signal);
    }
}

/// Gives the owner of `folder` every permission, and others none.
pub fn give_to_owner(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, Permissions::from_mode(0o700))
}
