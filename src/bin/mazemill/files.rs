//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cleanup::Scratch;
use crate::output::names;

/// A file to be written. Open it before the work, so that a bad path fails before time is spent.
pub struct OutputFile {
    path: PathBuf,
    /// A device, a pipe or a file that the shell has opened: written to, and never replaced.
    stream: Option<File>,
}

impl OutputFile {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || -> io::Result<Self> {
            if let Some(stream) = stream(path)? {
                return Ok(Self { path: path.into(), stream: Some(stream) });
            }
            Draft::new(path, b"")?;
            Ok(Self { path: path.into(), stream: None })
        };
        open().with_context(|| cannot_write(path))
    }

    pub fn finish(self, content: &[u8]) -> Result<()> {
        let written = match self.stream {
            Some(mut stream) => stream.write_all(content),
            None => Draft::new(&self.path, content).and_then(|draft| draft.publish()),
        };
        written.with_context(|| cannot_write(&self.path))
    }
}

/// The whole content of a file, hidden beside it until it takes the file's name.
pub struct Draft {
    scratch: Scratch,
    path: PathBuf,
}

impl Draft {
    pub fn new(path: &Path, content: &[u8]) -> io::Result<Self> {
        // Writing through a link keeps the link.
        let path =
            if path.is_symlink() { path.canonicalize()? } else { std::path::absolute(path)? };
        let scratch = Scratch::within(path.parent().ok_or(io::ErrorKind::IsADirectory)?)?;
        let mut file = File::create_new(scratch.path().join("draft"))?;
        file.write_all(content)?;
        if let Ok(existing) = fs::metadata(&path) {
            file.set_permissions(existing.permissions())?;
        }
        Ok(Self { scratch, path })
    }

    pub fn publish(&self) -> io::Result<()> {
        fs::rename(self.scratch.path().join("draft"), &self.path)
    }
}

fn stream(path: &Path) -> io::Result<Option<File>> {
    let Ok(existing) = fs::metadata(path) else { return Ok(None) };
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;
        use std::os::unix::fs::MetadataExt;

        // A copy of the handle shares its place in the file, so neither writes over the other.
        let own =
            [io::stdout().as_fd().try_clone_to_owned(), io::stderr().as_fd().try_clone_to_owned()];
        let is_same = |own: &File| {
            own.metadata()
                .is_ok_and(|own| (own.dev(), own.ino()) == (existing.dev(), existing.ino()))
        };
        if let Some(own) = own.into_iter().flatten().map(File::from).find(is_same) {
            return Ok(Some(own));
        }
    }
    let is_stream = !existing.is_file() || path.starts_with("/dev/fd") || path.starts_with("/proc");
    is_stream.then(|| File::options().append(true).open(path)).transpose()
}

/// Opens the file of an option such as `--save`, if that was given.
pub fn open_if_asked(path: Option<&Path>) -> Result<Option<OutputFile>> {
    path.map(OutputFile::open).transpose()
}

pub fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot make {}", names::path(path)))
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", names::path(path))
}
