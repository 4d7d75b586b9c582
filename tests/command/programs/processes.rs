//! Time limits and signals.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::time::Duration;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::sandbox::{BINARY, PIPE, Sandbox, finish, wait_for};

/// Writes its process id to `pid`, and answers once there is a file `go`.
const WAITS: &str = "echo $$ > draft; mv draft pid; until [ -e go ]; do sleep 0.05; done; echo 4 1";

/// The first letter of the state that `ps` shows, if the process exists.
fn state(pid: &str) -> Option<u8> {
    let output = Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
    output.stdout.trim_ascii().first().copied()
}

fn has_ended(pid: &str) -> bool {
    matches!(state(pid), None | Some(b'Z'))
}

fn send(signal: &str, child: &Child) {
    let status =
        Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", child.id())).status();
    assert!(status.unwrap().success());
}

/// Starts `check` after the shell commands in `before`, with its temporary folders in `tmp/`.
fn start_check(sandbox: &Sandbox, before: &str, options: &str) -> Child {
    // If the tests run with these signals ignored, a child would inherit that. A handler it does not.
    let _handler = signal_hook::iterator::Signals::new([SIGHUP, SIGINT]).unwrap();
    std::fs::create_dir(sandbox.path("tmp")).unwrap();
    let line = format!("{before} exec {BINARY} check in {options} --solver 'sh solver.sh {{}}'");
    sandbox.shell(&line).env("TMPDIR", sandbox.path("tmp")).spawn().unwrap()
}

fn temporary_files(sandbox: &Sandbox) -> usize {
    sandbox.path("tmp").read_dir().unwrap().count()
}

#[test]
#[cfg(target_os = "linux")]
fn no_descendant_outlives_the_timeout_wherever_it_has_gone() {
    let sleeper = "sh -c 'echo $$ >> pids; exec sleep 600'";
    let script = format!(
        "timeout 600 {sleeper} &\n(setsid {sleeper} &)\nenv -i PATH=\"$PATH\" setsid {sleeper} &\nwait"
    );
    let sandbox = Sandbox::with(&[("in/a", PIPE), ("solver.sh", &script), ("pids", "")]);
    let mut command = sandbox.command("check in --timeout 2 --solver");
    finish(command.arg("sh solver.sh {}"), b"").exits(1).says("timed out");
    let pids = sandbox.read("pids");
    assert!(pids.lines().count() >= 3);
    wait_for(|| pids.lines().all(has_ended));
}

#[test]
#[cfg(target_os = "linux")]
fn what_a_right_program_leaves_in_the_background_is_ended_too() {
    let script = "setsid sleep 600 & echo $! >> pids
        setsid sleep 600 > /dev/null 2>&1 & echo $! >> pids
        sleep 0.1; echo 4 1";
    let sandbox = Sandbox::with(&[("in/a", PIPE), ("solver.sh", script)]);
    finish(sandbox.command("check in --solver").arg("sh solver.sh {}"), b"").exits(0);
    wait_for(|| sandbox.read("pids").lines().all(has_ended));
}

#[test]
fn a_signal_ends_the_program_and_then_the_command_by_that_signal() {
    for (name, signal) in [("INT", SIGINT), ("TERM", SIGTERM), ("HUP", SIGHUP)] {
        let sandbox = Sandbox::with(&[("in/a", PIPE), ("solver.sh", WAITS)]);
        let mut child = start_check(&sandbox, "", "--junit tmp/out.xml --timeout 100");
        wait_for(|| sandbox.path("pid").exists());
        send(name, &child);
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        wait_for(|| has_ended(&sandbox.read("pid")));
        assert_eq!(temporary_files(&sandbox), 0);
    }
}

#[test]
fn a_signal_that_is_ignored_as_under_nohup_stays_so() {
    let sandbox = Sandbox::with(&[("in/a", PIPE), ("solver.sh", WAITS)]);
    let mut child = start_check(&sandbox, "trap '' HUP;", "--timeout 100");
    wait_for(|| sandbox.path("pid").exists());
    send("HUP", &child);
    sandbox.write("go", "");
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_interruption_while_the_project_is_copied_leaves_no_copy() {
    let sandbox = Sandbox::with(&[("in/a", PIPE), ("solver.sh", "sleep 600")]);
    for number in 0..300 {
        sandbox.write(format!("data/{number}/file"), "");
    }
    for delay in 0..10 {
        let mut child = start_check(&sandbox, "", "--input-file input.txt --timeout 100");
        wait_for(|| temporary_files(&sandbox) > 0);
        std::thread::sleep(Duration::from_millis(3 * delay));
        send("INT", &child);
        assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
        // This fails unless the folder is empty.
        std::fs::remove_dir(sandbox.path("tmp")).unwrap();
    }
}

#[test]
fn an_interruption_while_a_maze_is_shrunk_leaves_no_copy() {
    let maze = "S---7\n|...|\n|...|\nL---J\n";
    // It is wrong on that maze, and hangs on any smaller one.
    let script = format!(
        "[ $(wc -c < input.txt) -ge {} ] || {{ touch \"$STARTED\"; sleep 600; }}; echo 99 99",
        maze.len()
    );
    let sandbox = Sandbox::with(&[("in/a", maze), ("solver.sh", &script)]);
    let options = "--input-file input.txt --shrink small --timeout 100";
    let mut child = start_check(&sandbox, "export STARTED=\"$PWD/started\";", options);
    wait_for(|| sandbox.path("started").exists());
    send("INT", &child);
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
    assert_eq!(temporary_files(&sandbox), 0);
}

#[test]
fn time_for_which_the_command_is_suspended_does_not_count() {
    const TIMEOUT: Duration = Duration::from_secs(4);
    // Only the run that is judged waits. A probe's maze has another name.
    let script = format!("case $1 in */a) {WAITS} ;; *) echo 4 1 ;; esac");
    let sandbox = Sandbox::with(&[("in/a", PIPE), ("solver.sh", &script)]);
    let mut child = start_check(&sandbox, "", &format!("--timeout {}", TIMEOUT.as_secs()));
    wait_for(|| sandbox.path("pid").exists());
    send("TSTP", &child);
    wait_for(|| state(&child.id().to_string()) == Some(b'T'));
    std::thread::sleep(TIMEOUT);
    send("CONT", &child);
    sandbox.write("go", "");
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_resident_may_warm_up_for_longer_than_the_timeout() {
    let script = "sleep 2; while read path; do [ -z \"$path\" ] || echo 4 1 1000; done";
    let sandbox = Sandbox::with(&[("in/a", PIPE), ("solver.sh", script)]);
    finish(sandbox.command("check in --resident --timeout 1 --solver").arg("sh solver.sh"), b"")
        .exits(0);
}
