//! The files, folders and links that a copy holds.

use std::collections::BTreeMap;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

use super::paths;
use crate::cleanup::Scratch;

/// The folders in which version control systems keep their history.
const HISTORY_FOLDERS: [&str; 4] = [".git", ".hg", ".jj", ".svn"];

/// What Python puts into a virtual environment, apart from its programs.
const VENV_FILES: [&str; 8] =
    ["pyvenv.cfg", "CACHEDIR.TAG", "lib", "lib64", "Lib", "include", "Include", "share"];

/// A build cache has its finished programs this far down, as in `target/release/day10`.
const PROGRAM_DEPTH: usize = 2;

#[derive(Clone, PartialEq)]
pub enum Entry {
    Folder,
    File,
    /// Its target is resolved, and is listed too.
    Link {
        target: PathBuf,
    },
    /// A program in a virtual environment, which works only where it lies.
    Launcher,
    /// A `.git`, by which programs find the top of their project. Its history is left out.
    EmptyRepository,
}

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub entries: u64,
    pub bytes: u64,
}

pub struct TooLarge;

#[derive(Default)]
pub struct Listing {
    /// By their full paths, in which only the last name may be a link.
    pub entries: BTreeMap<PathBuf, Entry>,
    pub size: Size,
}

impl Listing {
    /// Adds `top`, all below it and all that its links lead to. If that takes the listing past
    /// `limit`, nothing is added.
    pub fn add_tree(
        &mut self,
        top: &Path,
        limit: Size,
        is_excluded: &dyn Fn(&Path) -> bool,
    ) -> Result<(), TooLarge> {
        let mut found = BTreeMap::new();
        let mut size = self.size;
        let mut to_visit = vec![top.to_path_buf()];
        while let Some(path) = to_visit.pop() {
            if self.entries.contains_key(&path) || found.contains_key(&path) || is_excluded(&path) {
                continue;
            }
            let Ok(metadata) = path.symlink_metadata() else { continue };
            let Some(entry) = classify(&path, &metadata) else { continue };
            match &entry {
                Entry::Folder => to_visit.extend(wanted_in(&path)),
                Entry::File => size.bytes += metadata.len(),
                Entry::Link { target } => to_visit.push(target.clone()),
                Entry::Launcher | Entry::EmptyRepository => {}
            }
            size.entries += 1;
            if size.entries > limit.entries || size.bytes > limit.bytes {
                return Err(TooLarge);
            }
            found.insert(path, entry);
        }
        self.entries.extend(found);
        self.size = size;
        Ok(())
    }
}

/// `None` for what is not copied, such as a socket.
fn classify(path: &Path, metadata: &Metadata) -> Option<Entry> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name == ".git" {
        Some(Entry::EmptyRepository)
    } else if HISTORY_FOLDERS.contains(&&*name) || name.starts_with(Scratch::PREFIX) {
        None
    } else if is_in_virtual_environment(path) && is_executable(path) {
        Some(Entry::Launcher)
    } else if metadata.is_symlink() {
        let target = path.parent()?.join(fs::read_link(path).ok()?);
        Some(Entry::Link { target: paths::resolve(&target) })
    } else if metadata.is_dir() {
        Some(Entry::Folder)
    } else if metadata.is_file() {
        Some(Entry::File)
    } else {
        None
    }
}

/// What is copied of the things in `folder`.
fn wanted_in(folder: &Path) -> Vec<PathBuf> {
    // Some tools tag a virtual environment as a cache too, so it is asked for first.
    if is_virtual_environment(folder) {
        vec![folder.join("bin"), folder.join("Scripts")]
    } else if folder.join("CACHEDIR.TAG").is_file() {
        let near_top = walkdir::WalkDir::new(folder).max_depth(PROGRAM_DEPTH).into_iter().flatten();
        near_top.map(walkdir::DirEntry::into_path).filter(|path| is_executable(path)).collect()
    } else {
        children(folder)
    }
}

/// After `python -m venv .`, these are the user's own files among those of the environment.
pub fn beside_environment(folder: &Path) -> Vec<PathBuf> {
    if !is_virtual_environment(folder) {
        return Vec::new();
    }
    let is_installed = |path: &PathBuf| VENV_FILES.iter().any(|name| path.ends_with(name));
    children(folder).into_iter().filter(|path| !is_installed(path)).collect()
}

/// A folder that cannot be read counts as empty.
pub fn children(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    entries.flatten().map(|entry| entry.path()).collect()
}

pub fn is_repository(folder: &Path) -> bool {
    HISTORY_FOLDERS.iter().any(|name| folder.join(name).exists())
}

pub fn is_virtual_environment(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").is_file() || folder.join("conda-meta").is_dir()
}

/// Whether `path` is among the programs of a virtual environment, as `.venv/bin/python` is.
fn is_in_virtual_environment(path: &Path) -> bool {
    let Some(folder) = path.parent() else { return false };
    let holds_programs = folder.ends_with("bin") || folder.ends_with("Scripts");
    holds_programs && folder.parent().is_some_and(is_virtual_environment)
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|extension| extension == "exe")
}
