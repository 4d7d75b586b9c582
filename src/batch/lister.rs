//! Listing folders for the walk: one at a time, or many ahead of time on a pool.
//!
//! Opening and listing a small folder takes about half as long as solving a maze. In a tree of such
//! folders, the one thread that walks could keep no more than a few others busy.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::ThreadPool;
use rayon::prelude::*;

use super::Exclusions;
use super::listing::{Kind, Listing};

/// The walk lists fewer folders than this itself, which is quicker than waiting for the pool.
const MANY_FOLDERS: usize = 16;

/// Listing ahead stops after this many items for each thread. That bounds memory, and is work for
/// several chunks.
const ITEMS_PER_THREAD: usize = 2048;

pub struct Lister {
    excluded: Exclusions,
    pool: Option<Arc<ThreadPool>>,
    /// The folders that were listed ahead of time, until the walk reaches them.
    ready: HashMap<PathBuf, io::Result<Listing>>,
}

impl Lister {
    pub fn new(excluded: Exclusions) -> Self {
        Self { excluded, pool: None, ready: HashMap::new() }
    }

    pub fn use_pool(&mut self, pool: Arc<ThreadPool>) {
        self.pool = Some(pool);
    }

    /// Lists `folder`. `parents` are the folders above it, starting with the one that was named.
    pub fn list(&mut self, folder: &Path, parents: &[Listing]) -> io::Result<Listing> {
        if let Some(listing) = self.ready.remove(folder) {
            return listing;
        }
        let root = parents.first().map_or(folder, Listing::folder);
        if let Some(parent) = parents.last() {
            self.list_ahead(root, parent);
        }
        self.read(root, folder)
    }

    /// Lists the next subfolders of `parent` and the trees below them, in parallel.
    fn list_ahead(&mut self, root: &Path, parent: &Listing) {
        let Some(pool) = &self.pool else { return };
        let upcoming: Vec<PathBuf> = parent.subfolders().take(MANY_FOLDERS).collect();
        if upcoming.len() < MANY_FOLDERS || self.ready.contains_key(&upcoming[0]) {
            return;
        }
        let allowance = Allowance::new(ITEMS_PER_THREAD * pool.current_num_threads());
        let tops = parent.subfolders().take_while(|_| !allowance.is_spent());
        let listings: Vec<_> = pool.install(|| {
            // Unlike a split of the list, a bridge takes the nearest folders first.
            tops.par_bridge().flat_map_iter(|top| self.read_tree(root, top, &allowance)).collect()
        });
        self.ready.extend(listings);
    }

    /// Lists `top`, and the folders below it for as long as the allowance lasts.
    fn read_tree(
        &self,
        root: &Path,
        top: PathBuf,
        allowance: &Allowance,
    ) -> Vec<(PathBuf, io::Result<Listing>)> {
        let mut listings = Vec::new();
        let mut stack = vec![top];
        while let Some(folder) = stack.pop() {
            let listing = self.read(root, &folder);
            allowance.spend(1);
            if let Ok(listing) = &listing {
                allowance.spend(listing.item_count());
                stack.extend(listing.subfolders().rev());
            }
            listings.push((folder, listing));
            if allowance.is_spent() {
                break;
            }
        }
        listings
    }

    fn read(&self, root: &Path, folder: &Path) -> io::Result<Listing> {
        let is_excluded = |name: &OsStr, kind: Kind| {
            !self.excluded.is_empty()
                && self.excluded.matches(root, &folder.join(name), kind.is_folder())
        };
        Listing::read(folder, is_excluded)
    }
}

/// A number of items that several threads may list between them.
struct Allowance {
    limit: usize,
    spent: AtomicUsize,
}

impl Allowance {
    fn new(limit: usize) -> Self {
        Self { limit, spent: AtomicUsize::new(0) }
    }

    fn spend(&self, items: usize) {
        self.spent.fetch_add(items, Ordering::Relaxed);
    }

    fn is_spent(&self) -> bool {
        self.spent.load(Ordering::Relaxed) >= self.limit
    }
}
