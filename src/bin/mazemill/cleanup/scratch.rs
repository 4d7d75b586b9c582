//! Temporary folders.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use super::{leftovers, system, watch_signals};

/// A program that has just been killed may still add a file, so removal is tried for a second.
const REMOVAL_ATTEMPTS: usize = 50;
const REMOVAL_PAUSE: Duration = Duration::from_millis(20);

/// A hidden folder that is removed when this is dropped, or when a signal ends the command.
pub struct Scratch(PathBuf);

impl Scratch {
    /// How the name of every such folder starts.
    pub const PREFIX: &str = ".mazemill-";

    /// In the system's temporary folder, and closed to other users.
    pub fn new() -> io::Result<Self> {
        let scratch = Self::within(&std::env::temp_dir())?;
        system::give_to_owner(scratch.path())?;
        Ok(scratch)
    }

    pub fn within(folder: &Path) -> io::Result<Self> {
        watch_signals();
        let mut leftovers = leftovers();
        // The crate's own errors would name the hidden folder, which means nothing to a user.
        let made = tempfile::Builder::new().prefix(Self::PREFIX).tempdir_in(folder);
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
        // It stays on the list until it is gone, in case a signal comes in between.
        remove(&self.0);
        leftovers().folders.retain(|folder| *folder != self.0);
    }
}

pub(super) fn remove(folder: &Path) {
    for _ in 0..REMOVAL_ATTEMPTS {
        match fs::remove_dir_all(folder) {
            Ok(()) => return,
            Err(_) if !folder.exists() => return,
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => make_writable(folder),
            Err(_) => thread::sleep(REMOVAL_PAUSE),
        }
    }
}

/// Some build tools make their folders read-only.
fn make_writable(folder: &Path) {
    for entry in walkdir::WalkDir::new(folder).into_iter().flatten() {
        if entry.file_type().is_dir() {
            _ = system::give_to_owner(entry.path());
        }
    }
}
