//! Where a program's project begins and ends.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use indicatif::{HumanBytes, HumanCount};
use mazemill::batch::Exclusions;
use memchr::memmem;

use super::listing::{self, Entry, Listing, Size, TooLarge};
use super::paths;
use crate::output::names;
use crate::programs::source::read_small;

/// A larger project is refused, since each thread makes a copy of it.
const LARGEST: Size = Size { entries: 100_000, bytes: 1 << 30 };

/// Without a repository, nothing marks the top of a project, and a program may still use `../utils`.
/// So the folders beside it are copied too, up to this many levels up, as far as they fit this size.
const SURROUNDING_LEVELS: usize = 2;
const SURROUNDINGS: Size = Size { entries: 5_000, bytes: 64 << 20 };

pub struct Project {
    /// The folder in which the program runs, as a resolved path.
    pub folder: PathBuf,
    /// The folders that certainly belong to the project.
    roots: Vec<PathBuf>,
    pub(super) listing: Listing,
}

impl Project {
    /// `input` is the fixed file that the program reads, and `named` are the words of its commands
    /// that may be paths. Both are relative to `folder`.
    pub fn list(
        folder: &Path,
        input: Option<&Path>,
        named: &[&Path],
        excluded: &Exclusions,
    ) -> Result<Self> {
        let folder = folder.canonicalize()?;
        let levels_up = named.iter().copied().chain(input).map(paths::levels_up).max().unwrap_or(0);
        let root = find_root(&folder, levels_up);
        let mut roots = vec![root.clone()];
        if let Some(input) = input
            && input.is_absolute()
            && let Some(input_folder) = paths::resolve_folder(input).parent()
            && !is_shared(input_folder)
        {
            roots.push(input_folder.to_path_buf());
        }

        let is_excluded = |path: &Path| {
            !folder.starts_with(path)
                && (excluded.leaves_out(&folder, path) || excluded.leaves_out(&root, path))
        };
        let too_large = |TooLarge| too_large(&root);
        let mut listing = Listing::default();
        // The program's own folder may lie in a build cache, which the walk from the root skips.
        for top in roots.iter().chain([&folder]) {
            listing.add_tree(top, LARGEST, &is_excluded).map_err(too_large)?;
            for own in listing::beside_environment(top) {
                listing.add_tree(&own, LARGEST, &is_excluded).map_err(too_large)?;
            }
        }
        // So may what the command names.
        for word in named {
            let path = paths::resolve_folder(&folder.join(word));
            if path.starts_with(&root) || (word.is_relative() && path.is_file()) {
                listing.add_tree(&path, LARGEST, &|_| false).map_err(too_large)?;
            }
        }
        for neighbour in named_neighbours(&folder) {
            listing.add_tree(&neighbour, LARGEST, &is_excluded).map_err(too_large)?;
        }
        if !listing::is_repository(&root) {
            add_surroundings(&mut listing, &root, &is_excluded);
        }
        Ok(Self { folder, roots, listing })
    }

    /// The full path of each regular file.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let files = self.listing.entries.iter().filter(|(_, entry)| **entry == Entry::File);
        files.map(|(path, _)| path.as_path())
    }

    /// The way to the full `path` from the program's folder.
    pub fn way_to(&self, path: &Path) -> PathBuf {
        paths::relative(&self.folder, path)
    }

    /// The resolved form of `path`, which is relative to the program's folder or full.
    pub fn resolve(&self, path: &Path) -> PathBuf {
        paths::resolve(&self.folder.join(path))
    }

    pub(super) fn owns(&self, resolved: &Path) -> bool {
        self.roots.iter().any(|root| resolved.starts_with(root))
    }
}

/// The top of the repository that holds `folder`, but at least `levels_up` above it.
fn find_root(folder: &Path, levels_up: usize) -> PathBuf {
    let mut candidates = vec![folder];
    candidates.extend(folder.ancestors().skip(1).take_while(|above| !is_shared(above)));
    let repository = candidates.iter().position(|candidate| listing::is_repository(candidate));
    let level = repository.unwrap_or(0).max(levels_up).min(candidates.len() - 1);
    candidates[level].to_path_buf()
}

/// What lies beside `folder` and is named by a file in it, as `../utils` may be by a `Cargo.toml`.
/// That is needed even if `folder` is a repository of its own.
fn named_neighbours(folder: &Path) -> Vec<PathBuf> {
    let Some(parent) = folder.parent().filter(|parent| !is_shared(parent)) else {
        return Vec::new();
    };
    let own_files = listing::children(folder);
    let texts: Vec<Vec<u8>> = own_files.iter().filter_map(|path| read_small(path)).collect();
    let is_named = |neighbour: &PathBuf| {
        let way = [b"../", neighbour.file_name().unwrap_or_default().as_encoded_bytes()].concat();
        texts.iter().any(|text| memmem::find(text, &way).is_some())
    };
    listing::children(parent).into_iter().filter(is_named).collect()
}

fn add_surroundings(listing: &mut Listing, root: &Path, is_excluded: &dyn Fn(&Path) -> bool) {
    let limit = Size {
        entries: listing.size.entries + SURROUNDINGS.entries,
        bytes: listing.size.bytes + SURROUNDINGS.bytes,
    };
    let is_left_out = |path: &Path| is_excluded(path) || listing::is_repository(path);
    let levels = root.ancestors().skip(1).take(SURROUNDING_LEVELS);
    for above in levels.take_while(|above| !is_shared(above)) {
        let mut neighbours = listing::children(above);
        neighbours.sort_by_cached_key(|path| (path.is_dir(), path.clone()));
        for neighbour in neighbours {
            // One that is too large is taken for something else than a part of the project.
            _ = listing.add_tree(&neighbour, limit, &is_left_out);
        }
    }
}

/// Whether `folder` holds many unrelated things, as a home folder does.
fn is_shared(folder: &Path) -> bool {
    let is_home_or_above =
        env::home_dir().is_some_and(|home| paths::resolve(&home).starts_with(folder));
    let is_temporary =
        [env::temp_dir(), "/tmp".into()].iter().any(|temp| paths::resolve(temp) == folder);
    is_home_or_above || is_temporary || folder.parent().is_none()
}

fn too_large(root: &Path) -> anyhow::Error {
    anyhow!(
        "the program runs in a copy of {}, which is too large: it has over {} files or {}, with \
         what its links lead to. Leave out what the program does not need with --exclude GLOB",
        names::path(root),
        HumanCount(LARGEST.entries),
        HumanBytes(LARGEST.bytes)
    )
}
