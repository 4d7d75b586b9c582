//! Finding the files below the given paths, depth first and in sorted order.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::Exclusions;
use super::listing::{Kind, Listing, is_hidden};
use super::source::STANDARD_INPUT;
use crate::repair::Origin;

/// A path, and what a worker is to do with it. Every job becomes one entry of the results.
pub struct Job {
    pub path: PathBuf,
    pub action: Action,
}

pub enum Action {
    Read(Origin),
    /// Something in a folder that is not to be opened, described by a noun phrase.
    Skip(&'static str),
    /// A folder that cannot be listed, or a link that cannot be examined.
    Fail(io::Error),
}

pub struct Walk<I> {
    arguments: I,
    excluded: Exclusions,
    /// The folders from the current argument down to the one that is being walked.
    open_folders: Vec<Listing>,
    /// The real paths of the current argument and of the folders that links have led to.
    roots: HashSet<PathBuf>,
}

impl<I: Iterator<Item = PathBuf>> Iterator for Walk<I> {
    type Item = Job;

    fn next(&mut self) -> Option<Job> {
        loop {
            let job = match self.open_folders.last_mut().map(Listing::next) {
                Some(Some((path, kind))) => self.visit_item(path, kind),
                Some(None) => {
                    self.open_folders.pop();
                    None
                }
                None => {
                    let argument = self.arguments.next()?;
                    self.visit_argument(argument)
                }
            };
            if job.is_some() {
                return job;
            }
        }
    }
}

impl<I> Walk<I> {
    pub fn new(arguments: I, excluded: Exclusions) -> Self {
        Self { arguments, excluded, open_folders: Vec::new(), roots: HashSet::new() }
    }

    fn visit_argument(&mut self, path: PathBuf) -> Option<Job> {
        if path.as_os_str() == STANDARD_INPUT || !path.is_dir() {
            return Some(Job { path, action: Action::Read(Origin::Named) });
        }
        self.roots.clear();
        self.roots.extend(path.canonicalize());
        self.enter(path)
    }

    fn visit_item(&mut self, path: PathBuf, kind: Kind) -> Option<Job> {
        if self.excluded.matches(self.open_folders[0].folder(), &path, kind.is_folder()) {
            return None;
        }
        let action = match kind {
            Kind::File => Action::Read(Origin::Found),
            Kind::Special => Action::Skip("a pipe, socket or device"),
            Kind::BrokenLink => Action::Skip("a link that leads nowhere"),
            Kind::Folder => return self.enter(path),
            Kind::LinkToFolder => match self.add_root(&path) {
                Ok(true) => return self.enter(path),
                Ok(false) => return None,
                Err(error) => Action::Fail(error),
            },
        };
        Some(Job { path, action })
    }

    /// Makes `folder` the one that is being walked. It is a job only if that fails.
    fn enter(&mut self, folder: PathBuf) -> Option<Job> {
        match Listing::read(&folder) {
            Ok(listing) => {
                self.open_folders.push(listing);
                None
            }
            Err(error) => Some(Job { path: folder, action: Action::Fail(error) }),
        }
    }

    /// Adds the folder behind `link` to the roots, unless it is walked anyway or lies above the
    /// link, and returns whether it did. No root is entered twice, which ends every cycle.
    fn add_root(&mut self, link: &Path) -> io::Result<bool> {
        let target = link.canonicalize()?;
        let is_above_link = match link.parent() {
            Some(parent) => parent.canonicalize()?.starts_with(&target),
            None => false,
        };
        if is_above_link || self.is_walked_anyway(&target) {
            return Ok(false);
        }
        Ok(self.roots.insert(target))
    }

    /// Whether `folder` is a root, or lies below one with no hidden folder in between.
    fn is_walked_anyway(&self, folder: &Path) -> bool {
        for ancestor in folder.ancestors() {
            if self.roots.contains(ancestor) {
                return true;
            }
            if ancestor.file_name().is_some_and(is_hidden) {
                return false;
            }
        }
        false
    }
}
