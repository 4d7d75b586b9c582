//! What must not outlive the command, even when a signal ends it: drafts, and other programs.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

pub use system::kill_group;

use crate::status::Status;

struct Leftovers {
    folders: Vec<PathBuf>,
    groups: Vec<u32>,
}

static LEFTOVERS: Mutex<Leftovers> =
    Mutex::new(Leftovers { folders: Vec::new(), groups: Vec::new() });

/// While this is held, a signal waits.
fn leftovers() -> MutexGuard<'static, Leftovers> {
    static WATCH: Once = Once::new();
    WATCH.call_once(|| system::on_signal(clean_up));
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clean_up() -> ! {
    let leftovers = LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner);
    leftovers.groups.iter().copied().for_each(kill_group);
    for folder in &leftovers.folders {
        // Another thread may still be putting files there.
        _ = (0..100).find(|_| std::fs::remove_dir_all(folder).is_ok() || !folder.exists());
    }
    _ = io::Write::write_all(&mut io::stderr(), b"error: interrupted\n");
    std::process::exit(Status::Unusable as i32)
}

/// Does `work` before any signal takes effect. It must not make or drop a [`Scratch`].
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held = leftovers();
    work()
}

/// A hidden folder that goes when it is dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        Self::within(&std::env::temp_dir())
    }

    pub fn within(folder: &Path) -> io::Result<Self> {
        let mut leftovers = leftovers();
        // The crate's own errors would name the hidden folder, which means nothing to a user.
        let made = tempfile::Builder::new().prefix(".mazemill-").tempdir_in(folder);
        let path = made.map_err(|error| io::Error::from(error.kind()))?.keep();
        leftovers.folders.push(path.clone());
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut leftovers = leftovers();
        _ = std::fs::remove_dir_all(&self.0);
        leftovers.folders.retain(|folder| *folder != self.0);
    }
}

/// A program with all its children, which are killed when this is dropped.
pub struct Group(pub Child);

impl Group {
    /// Takes `command` so as to close this process's copies of the program's streams.
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut leftovers = leftovers();
        let child = command.spawn()?;
        leftovers.groups.push(child.id());
        Ok(Self(child))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        kill_group(self.0.id());
        leftovers().groups.retain(|&group| group != self.0.id());
    }
}
