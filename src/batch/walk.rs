//! Finding the files below the given paths, depth first and in sorted order.

use std::collections::{HashSet, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::ThreadPool;

use super::Exclusions;
use super::job::{Action, Job, JobGroup};
use super::lister::Lister;
use super::listing::{Kind, Listing, is_hidden};
use super::source::STANDARD_INPUT;
use crate::repair::Origin;

/// Where jobs are wanted one by one, this many are made at a time.
const JOBS_AT_A_TIME: usize = 256;

pub struct Walk<I> {
    arguments: I,
    lister: Lister,
    /// The folders from the current argument down to the one that is being walked.
    open_folders: Vec<Listing>,
    /// The real paths of the current argument and of the folders that links have led to.
    roots: HashSet<PathBuf>,
    /// Groups of one job, which [`Self::has_several_jobs`] has found ahead of time.
    peeked: VecDeque<JobGroup>,
}

impl<I: Iterator<Item = PathBuf>> Walk<I> {
    pub fn new(arguments: I, excluded: Exclusions) -> Self {
        Self {
            arguments,
            lister: Lister::new(excluded),
            open_folders: Vec::new(),
            roots: HashSet::new(),
            peeked: VecDeque::new(),
        }
    }

    /// From now on, `pool` helps to list the folders.
    pub fn use_pool(&mut self, pool: Arc<ThreadPool>) {
        self.lister.use_pool(pool);
    }

    pub fn into_jobs(mut self) -> impl Iterator<Item = Job> {
        std::iter::from_fn(move || self.next_group(JOBS_AT_A_TIME)).flat_map(JobGroup::into_jobs)
    }

    pub fn has_several_jobs(&mut self) -> bool {
        while self.peeked.len() < 2 {
            let Some(group) = self.advance(1) else { return false };
            self.peeked.push_back(group);
        }
        true
    }

    /// The next jobs: at least one, and no more than `most_jobs`.
    pub fn next_group(&mut self, most_jobs: usize) -> Option<JobGroup> {
        self.peeked.pop_front().or_else(|| self.advance(most_jobs))
    }

    fn advance(&mut self, most_jobs: usize) -> Option<JobGroup> {
        loop {
            let group = if self.open_folders.is_empty() {
                let argument = self.arguments.next()?;
                self.visit_argument(argument).map(JobGroup::One)
            } else {
                self.advance_in_folder(most_jobs)
            };
            if group.is_some() {
                return group;
            }
        }
    }

    /// A step that only enters or leaves a folder gives no job.
    fn advance_in_folder(&mut self, most_jobs: usize) -> Option<JobGroup> {
        let listing = self.open_folders.last_mut()?;
        let names = listing.take_files(most_jobs);
        if !names.is_empty() {
            return Some(JobGroup::Files { folder: listing.folder().into(), names });
        }
        let Some((path, kind)) = listing.take_item() else {
            self.open_folders.pop();
            return None;
        };
        self.visit_item(path, kind).map(JobGroup::One)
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
        match self.lister.list(&folder, &self.open_folders) {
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
