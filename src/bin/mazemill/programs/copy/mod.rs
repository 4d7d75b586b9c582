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

mod listing;
mod paths;
mod project;

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;
use std::{env, io};

use listing::Entry;
pub use project::Project;

use super::command_line::PATH_DELIMITERS;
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
                copy_file(&original, &path, Some(SystemTime::now()))
            })?;
            if let Some(stamp) = Stamp::of(&path) {
                self.stamps.insert(original, stamp);
            }
        }
        Ok(())
    }

    /// `word` from a command, with each full path into the project turned into that of its copy.
    pub fn redirect(&self, word: &str) -> String {
        // Only as a whole word can a path have a space in it.
        if let Some(copy) = self.redirect_path(word) {
            return copy;
        }
        let mut redirected = String::new();
        for piece in word.split_inclusive(PATH_DELIMITERS) {
            let path = piece.trim_end_matches(PATH_DELIMITERS);
            redirected += self.redirect_path(path).as_deref().unwrap_or(path);
            redirected += &piece[path.len()..];
        }
        redirected
    }

    fn redirect_path(&self, word: &str) -> Option<String> {
        let path = Path::new(word);
        if path.is_relative() {
            // Windows has no launchers, so a virtual environment's program is named where it lies.
            let original = paths::resolve_folder(&self.project.folder.join(path));
            let is_launcher = self.project.listing.entries.get(&original) == Some(&Entry::Launcher);
            return if cfg!(windows) && is_launcher { text_of(original) } else { None };
        }
        // `$PWD` may itself be a link to the project.
        for original in [paths::resolve_folder(path), paths::resolve(path)] {
            let copy = self.copy_of(&original);
            if self.project.owns(&original) && copy.exists() {
                return text_of(copy);
            }
        }
        None
    }

    /// The variables that keep a program and its tools away from the user's files.
    pub fn environment(&self) -> Vec<(OsString, OsString)> {
        // A target folder that is set for all projects would get a program with a test maze in it.
        let mut variables = vec![("CARGO_TARGET_DIR".into(), self.folder().join("target").into())];
        if self.project.listing.entries.values().any(|entry| *entry == Entry::Launcher) {
            variables.push(("PYTHONDONTWRITEBYTECODE".into(), "1".into()));
            variables.push(("UV_NO_SYNC".into(), "1".into()));
        }
        for (name, value) in env::vars_os() {
            let is_search_path = name.as_encoded_bytes().ends_with(b"PATH");
            if is_search_path && let Some(value) = value.to_str() {
                variables.push((name, self.redirect_list(value)));
            }
        }
        variables
    }

    fn redirect_list(&self, list: &str) -> OsString {
        let redirect = |path: PathBuf| match path.to_str().and_then(|it| self.redirect_path(it)) {
            Some(copy) => PathBuf::from(copy),
            None => path,
        };
        env::join_paths(env::split_paths(list).map(redirect)).unwrap_or_else(|_| list.into())
    }

    /// `output` with the paths in it as the user knows them.
    pub fn with_original_paths(&self, output: &str) -> String {
        output.replace(&*self.top.to_string_lossy(), "")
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
            Entry::File => copy_file(original, path, Stamp::of(original).map(|it| it.modified)),
            Entry::Link { target } => create_link(path, &self.copy_of(target), target.is_dir()),
            Entry::Launcher => create_launcher(path, original),
            Entry::EmptyRepository => create_empty_repository(path),
        }
    }
}

fn text_of(path: PathBuf) -> Option<String> {
    path.into_os_string().into_string().ok()
}

fn copy_file(original: &Path, copy: &Path, modified: Option<SystemTime>) -> io::Result<()> {
    use io::ErrorKind::{NotFound, PermissionDenied};
    match fs::copy(original, copy) {
        Ok(_) => {}
        // The program could not read the original either.
        Err(error) if matches!(error.kind(), NotFound | PermissionDenied) => return Ok(()),
        Err(error) => return Err(error),
    }
    if let Some(modified) = modified {
        // At worst, something is built again.
        _ = File::open(copy).and_then(|file| file.set_modified(modified));
    }
    Ok(())
}

/// The least that git takes for a repository.
fn create_empty_repository(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.join("objects"))?;
    fs::create_dir_all(path.join("refs"))?;
    fs::write(path.join("HEAD"), "ref: refs/heads/main\n")
}

#[cfg(unix)]
fn create_link(path: &Path, target: &Path, _is_folder: bool) -> io::Result<()> {
    std::os::unix::fs::symlink(target, path)
}

#[cfg(windows)]
fn create_link(path: &Path, target: &Path, is_folder: bool) -> io::Result<()> {
    if is_folder {
        std::os::windows::fs::symlink_dir(target, path)
    } else {
        std::os::windows::fs::symlink_file(target, path)
    }
}

/// A script that starts the `original` program. Unlike a link, it is safe to write to.
#[cfg(unix)]
fn create_launcher(path: &Path, original: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let original = original.as_os_str().as_encoded_bytes();
    let quoted = shlex::bytes::try_quote(original).map_err(io::Error::other)?;
    fs::write(path, [b"#!/bin/sh\nexec ", &*quoted, b" \"$@\"\n"].concat())?;
    fs::set_permissions(path, fs::Permissions::from_mode(0o755))
}

#[cfg(windows)]
fn create_launcher(_path: &Path, _original: &Path) -> io::Result<()> {
    Ok(())
}
