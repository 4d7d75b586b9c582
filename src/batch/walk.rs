//! Finding the files below the given paths, in sorted order, one folder in memory at a time.
//!
//! A general walker that sorts keeps a full entry for each file. This one keeps only the name,
//! which is what lets a folder of 200,000 files fit in a few megabytes.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::{self, FileType};
use std::io;
use std::path::{Path, PathBuf};

use super::Exclusions;
use crate::repair::Origin;

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

pub struct Job {
    pub path: PathBuf,
    pub task: Task,
}

pub enum Task {
    Read(Origin),
    /// Something in a folder that is not to be opened, described by a noun phrase.
    Skip(&'static str),
    /// A folder that cannot be listed, or a link that cannot be examined.
    Fail(io::Error),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    File,
    Folder,
    LinkToFolder,
    Other(&'static str),
}

struct Listing {
    folder: PathBuf,
    entries: std::vec::IntoIter<(Box<OsStr>, Kind)>,
}

pub struct Walk<I> {
    paths: I,
    excluded: Exclusions,
    open_folders: Vec<Listing>,
    /// The real paths of the current argument and of the folders that links have led to.
    trees: HashSet<PathBuf>,
}

impl<I: Iterator<Item = PathBuf>> Walk<I> {
    pub fn new(paths: I, excluded: Exclusions) -> Self {
        Self { paths, excluded, open_folders: Vec::new(), trees: HashSet::new() }
    }

    /// Whether the folder behind `link` is neither walked anyway nor above one that is. Each folder
    /// is then walked at most once for each link into it, which ends every cycle.
    fn is_new_tree(&mut self, link: &Path) -> io::Result<bool> {
        let target = link.canonicalize()?;
        let visible =
            target.ancestors().take_while(|folder| !folder.file_name().is_some_and(is_hidden));
        let is_walked =
            target.ancestors().take(visible.count() + 1).any(|tree| self.trees.contains(tree));
        let is_above =
            link.parent().map_or(Ok(PathBuf::new()), Path::canonicalize)?.starts_with(&target);
        Ok(!is_above && !is_walked && self.trees.insert(target))
    }

    /// The task for `path`, or `None` for a folder, which is opened instead.
    fn visit(&mut self, path: &Path, kind: Kind) -> io::Result<Option<Task>> {
        Ok(match kind {
            Kind::File => Some(Task::Read(Origin::Found)),
            Kind::Other(what) => Some(Task::Skip(what)),
            Kind::LinkToFolder if !self.is_new_tree(path)? => None,
            Kind::Folder | Kind::LinkToFolder => {
                self.open_folders.push(list(path)?);
                None
            }
        })
    }
}

impl<I: Iterator<Item = PathBuf>> Iterator for Walk<I> {
    type Item = Job;

    fn next(&mut self) -> Option<Job> {
        loop {
            let (path, kind) = if let Some(listing) = self.open_folders.last_mut() {
                let Some((name, kind)) = listing.entries.next() else {
                    self.open_folders.pop();
                    continue;
                };
                let mut path =
                    PathBuf::with_capacity(listing.folder.as_os_str().len() + 1 + name.len());
                path.extend([listing.folder.as_os_str(), &name]);
                let is_folder = matches!(kind, Kind::Folder | Kind::LinkToFolder);
                if self.excluded.matches(&self.open_folders[0].folder, &path, is_folder) {
                    continue;
                }
                (path, kind)
            } else {
                let path = self.paths.next()?;
                if path.as_os_str() == STANDARD_INPUT || !path.is_dir() {
                    return Some(Job { path, task: Task::Read(Origin::Named) });
                }
                self.trees = path.canonicalize().into_iter().collect();
                (path, Kind::Folder)
            };
            if let Some(task) =
                self.visit(&path, kind).unwrap_or_else(|error| Some(Task::Fail(error)))
            {
                return Some(Job { path, task });
            }
        }
    }
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

fn list(folder: &Path) -> io::Result<Listing> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name: OsString = entry.file_name();
        if !is_hidden(&name) {
            // If the type is unknown, opening the file will say why.
            let kind = entry
                .file_type()
                .map_or(Kind::File, |file_type| kind_of(file_type, || entry.path()));
            entries.push((name.into_boxed_os_str(), kind));
        }
    }
    entries.sort_unstable_by(|a, b| {
        let (a_bytes, b_bytes) = (a.0.as_encoded_bytes(), b.0.as_encoded_bytes());
        let shared = a_bytes.len().min(b_bytes.len());
        // A folder sorts as its name and a slash, so that whole paths come out in byte order.
        let next = |name: &[u8], kind: Kind| {
            name.get(shared)
                .copied()
                .or(matches!(kind, Kind::Folder | Kind::LinkToFolder).then_some(b'/'))
        };
        a_bytes[..shared]
            .cmp(&b_bytes[..shared])
            .then_with(|| next(a_bytes, a.1).cmp(&next(b_bytes, b.1)))
    });
    Ok(Listing { folder: folder.into(), entries: entries.into_iter() })
}

fn kind_of(file_type: FileType, path: impl FnOnce() -> PathBuf) -> Kind {
    let is_link = file_type.is_symlink();
    match if is_link {
        fs::metadata(path()).map(|target| target.file_type())
    } else {
        Ok(file_type)
    } {
        Ok(target) if target.is_file() => Kind::File,
        Ok(target) if target.is_dir() && is_link => Kind::LinkToFolder,
        Ok(target) if target.is_dir() => Kind::Folder,
        Ok(_) => Kind::Other("a pipe, socket or device"),
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Kind::File,
        Err(_) => Kind::Other("a link that leads nowhere"),
    }
}
