//! A temporary copy of a program's project, in which it can read a test maze at its fixed path and
//! write whatever it likes.
//!
//! Every file keeps its full path, below a temporary folder:
//!
//! ```text
//! /home/me/aoc/day10/input.txt   is copied to   /tmp/.mazemill-x/home/me/aoc/day10/input.txt
//! ```
//!
//! So a relative path means the same in the copy, and `..` never leads back to the user's files. Nor
//! does a link: its target is copied too, and the link points at that copy.

mod create;
mod listing;
mod paths;
mod project;
mod redirect;

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use listing::Entry;
pub use project::Project;

use crate::cleanup::{self, Scratch};

pub struct ProjectCopy {
    project: Project,
    /// The resolved path of the temporary folder.
    top: PathBuf,
    /// How each file looked when it was copied, by its original's path.
    stamps: HashMap<PathBuf, Stamp>,
    /// Where a test maze has been written.
    input: Option<PathBuf>,
    _scratch: Scratch,
}

/// What tells that a file has changed.
#[derive(PartialEq)]
struct Stamp {
    bytes: u64,
    modified: SystemTime,
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let metadata = path.symlink_metadata().ok()?;
        Some(Self { bytes: metadata.len(), modified: metadata.modified().ok()? })
    }
}

impl ProjectCopy {
    pub fn new(project: Project) -> io::Result<Self> {
        let scratch = Scratch::new()?;
        let top = scratch.path().canonicalize()?;
        let mut copy =
            Self { project, top, stamps: HashMap::new(), input: None, _scratch: scratch };
        for (original, entry) in &copy.project.listing.entries {
            let path = copy.copy_of(original);
            cleanup::uninterrupted(|| copy.create(&path, original, entry))?;
            if *entry == Entry::File
                && let Some(stamp) = Stamp::of(&path)
            {
                copy.stamps.insert(original.clone(), stamp);
            }
        }
        Ok(copy)
    }

    /// The folder in which the program runs.
    pub fn folder(&self) -> PathBuf {
        self.copy_of(&self.project.folder)
    }

    /// Writes `maze` to the copy of `input`, which is relative to the program's folder or full.
    pub fn write_input(&mut self, input: &Path, maze: &[u8]) -> io::Result<()> {
        let path = if input.is_absolute() {
            self.copy_of(&paths::resolve(input))
        } else {
            paths::resolve(&self.folder().join(input))
        };
        cleanup::uninterrupted(|| {
            self.make_room_for(&path)?;
            fs::write(&path, maze)
        })?;
        self.input = Some(path);
        Ok(())
    }

    /// Takes the files that have changed so far, as in a build, out of the reach of `restore`.
    pub fn keep_changes(&mut self) {
        for original in self.changed_files() {
            self.stamps.remove(&original);
        }
    }

    /// Removes the test maze, and copies again each file that has been changed or deleted.
    pub fn restore(&mut self) -> io::Result<()> {
        if let Some(input) = self.input.take() {
            cleanup::uninterrupted(|| self.make_room_for(&input))?;
        }
        for original in self.changed_files() {
            let path = self.copy_of(&original);
            cleanup::uninterrupted(|| {
                self.make_room_for(&path)?;
                // Build tools must see that it has changed once more.
                create::file(&original, &path, Some(SystemTime::now()))
            })?;
            if let Some(stamp) = Stamp::of(&path) {
                self.stamps.insert(original, stamp);
            }
        }
        Ok(())
    }

    fn copy_of(&self, original: &Path) -> PathBuf {
        let names = original.components().filter(|part| matches!(part, Component::Normal(_)));
        self.top.join(names.collect::<PathBuf>())
    }

    fn changed_files(&self) -> Vec<PathBuf> {
        let mut changed = Vec::new();
        for (original, stamp) in &self.stamps {
            if Stamp::of(&self.copy_of(original)).as_ref() != Some(stamp) {
                changed.push(original.clone());
            }
        }
        changed
    }

    /// Makes the folder of `path` and removes any file there, so that a write goes through no link.
    fn make_room_for(&self, path: &Path) -> io::Result<()> {
        let folder = path.parent().unwrap_or(path);
        if !paths::resolve(folder).starts_with(&self.top) {
            return Err(io::Error::other("the path leads out of the copy"));
        }
        fs::create_dir_all(folder)?;
        _ = fs::remove_file(path);
        Ok(())
    }

    fn create(&self, path: &Path, original: &Path, entry: &Entry) -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        match entry {
            Entry::Folder => fs::create_dir_all(path),
            // With its time, so that a build tool sees no change.
            Entry::File => create::file(original, path, Stamp::of(original).map(|it| it.modified)),
            Entry::Link { target } => create::link(path, &self.copy_of(target), target.is_dir()),
            Entry::Launcher => create::launcher(path, original),
            Entry::EmptyRepository => create::empty_repository(path),
        }
    }
}
