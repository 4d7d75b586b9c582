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

/// Yields the path and the kind of each item of a folder, but for the hidden ones.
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
    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut items = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let mut name = entry.file_name();
            if is_hidden(&name) {
                continue;
            }
            let kind = kind_of(&entry);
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
}

impl Iterator for Listing {
    type Item = (PathBuf, Kind);

    fn next(&mut self) -> Option<Self::Item> {
        let Item { name, kind } = self.items.next()?;
        let mut path = PathBuf::with_capacity(self.folder.as_os_str().len() + 1 + name.len());
        path.push(&self.folder);
        if kind.is_folder() {
            // Taking the name apart drops its slash.
            path.extend(Path::new(&name).components());
        } else {
            path.push(&*name);
        }
        Some((path, kind))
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
