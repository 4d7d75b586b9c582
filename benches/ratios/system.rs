//! Measurements that need the operating system's help. Each says why if it cannot be made here.

use std::path::PathBuf;
use std::process::Command;

pub type Measurement<T> = Result<T, &'static str>;

pub fn flush_to_disk() {
    #[cfg(unix)]
    rustix::fs::sync();
}

/// Drops the contents of `files` from the page cache. Their names and inodes stay cached.
#[cfg(target_os = "linux")]
pub fn drop_from_cache(files: &[PathBuf]) -> Measurement<()> {
    use rustix::fs::{Advice, fadvise};

    for path in files {
        let file = std::fs::File::open(path).unwrap();
        fadvise(&file, 0, None, Advice::DontNeed).map_err(|_| "needs posix_fadvise")?;
    }
    Ok(())
}

/// Runs `command`, and returns its main thread's share of the CPU time of all its threads.
#[cfg(target_os = "linux")]
pub fn main_thread_share(command: &mut Command) -> Measurement<f64> {
    use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
    use wait4::Wait4;

    let mut child = command.spawn().unwrap();
    // The main thread's statistics can be read until the process is reaped.
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    waitid(WaitId::Pid(Pid::from_child(&child)), options).unwrap();
    let statistics = std::fs::read_to_string(format!("/proc/{0}/task/{0}/schedstat", child.id()));
    let usage = child.wait4().unwrap();
    assert!(usage.status.success(), "{command:?}: {}", usage.status);

    let statistics = statistics.map_err(|_| "needs /proc/PID/schedstat")?;
    let nanoseconds: f64 = statistics.split(' ').next().unwrap().parse().unwrap();
    let total = usage.rusage.utime + usage.rusage.stime;
    Ok(nanoseconds / total.as_nanos() as f64)
}

#[cfg(not(target_os = "linux"))]
pub fn drop_from_cache(_: &[PathBuf]) -> Measurement<()> {
    Err("needs Linux")
}

#[cfg(not(target_os = "linux"))]
pub fn main_thread_share(_: &mut Command) -> Measurement<f64> {
    Err("needs Linux")
}
