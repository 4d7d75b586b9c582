//! The contents of one folder, sorted.
//!
//! A general walker that sorts keeps a full entry for each file. A listing keeps only the name,
//! which is what lets a folder of 200,000 files fit in a few megabytes.

use std::ffi::OsStr;
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A regular file, or a link to one.
    File,
    Folder,
    LinkToFolder,
    BrokenLink,
    /// A pipe, a socket or a device.
    Special,
}

impl Kind {
    pub fn is_folder(self) -> bool {
        matches!(self, Self::Folder | Self::LinkToFolder)
    }
}

/// The items of a folder that have not been taken yet. Hidden ones are left out.
pub struct Listing {
    folder: PathBuf,
    items: std::vec::IntoIter<Item>,
}

struct Item {
    /// A folder's name ends in a slash here, so that whole paths come out in byte order.
    name: Box<OsStr>,
    kind: Kind,
}

impl Listing {
    pub fn read(folder: &Path, is_excluded: impl Fn(&OsStr, Kind) -> bool) -> io::Result<Self> {
        let mut items = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let mut name = entry.file_name();
            if is_hidden(&name) {
                continue;
            }
            let kind = kind_of(&entry);
            if is_excluded(&name, kind) {
                continue;
            }
            if kind.is_folder() {
                name.push("/");
            }
            items.push(Item { name: name.into_boxed_os_str(), kind });
        }
        sort_by_name(&mut items);
        Ok(Self { folder: folder.into(), items: items.into_iter() })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Takes the names of the next items, as long as they are regular files, up to `most`.
    pub fn take_files(&mut self, most: usize) -> Vec<Box<OsStr>> {
        let upcoming = self.items.as_slice().iter().take(most);
        let count = upcoming.take_while(|item| item.kind == Kind::File).count();
        self.items.by_ref().take(count).map(|item| item.name).collect()
    }

    /// Takes the next item, and returns its path and its kind.
    pub fn take_item(&mut self) -> Option<(PathBuf, Kind)> {
        let item = self.items.next()?;
        Some((self.path_of(&item), item.kind))
    }

    pub fn item_count(&self) -> usize {
        self.items.len()
    }

    /// The paths of the remaining folders. Links to folders are not among them.
    pub fn subfolders(&self) -> impl DoubleEndedIterator<Item = PathBuf> + Send {
        let folders = self.items.as_slice().iter().filter(|item| item.kind == Kind::Folder);
        folders.map(|item| self.path_of(item))
    }

    fn path_of(&self, item: &Item) -> PathBuf {
        let mut path = self.folder.clone();
        // Taking a folder's name apart drops its slash.
        path.extend(Path::new(&item.name).components());
        path
    }
}

pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// Where the kind cannot be found out, it is `File`, and opening the file will report the reason.
fn kind_of(entry: &DirEntry) -> Kind {
    let Ok(file_type) = entry.file_type() else { return Kind::File };
    if file_type.is_file() {
        return Kind::File;
    }
    if file_type.is_dir() {
        return Kind::Folder;
    }
    if !file_type.is_symlink() {
        return Kind::Special;
    }
    match fs::metadata(entry.path()) {
        Ok(target) if target.is_file() => Kind::File,
        Ok(target) if target.is_dir() => Kind::LinkToFolder,
        Ok(_) => Kind::Special,
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Kind::File,
        Err(_) => Kind::BrokenLink,
    }
}

/// No worker can start until this is done. Numbers compare several times faster than strings, so
/// the names are sorted by their first bytes, and compared whole only where those are equal.
fn sort_by_name(items: &mut [Item]) {
    items.sort_by_cached_key(first_bytes);
    for tied in items.chunk_by_mut(|a, b| first_bytes(a) == first_bytes(b)) {
        tied.sort_unstable_by(|a, b| a.name.cmp(&b.name));
    }
}

/// The start of the name, as a number that sorts as the name does.
fn first_bytes(item: &Item) -> u128 {
    let name = item.name.as_encoded_bytes();
    let mut bytes = [0; size_of::<u128>()];
    let length = name.len().min(bytes.len());
    bytes[..length].copy_from_slice(&name[..length]);
    u128::from_be_bytes(bytes)
}
