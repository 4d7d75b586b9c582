//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use super::names;

/// A file on its way. Open it before the work, so that a bad path fails before time is spent.
pub struct OutputFile {
    path: PathBuf,
    target: Target,
}

enum Target {
    /// A hidden file beside the real one, which takes its name when it is complete.
    Draft { draft: NamedTempFile, may_replace: bool },
    /// A device or a pipe, such as `/dev/stdout`, which must be written to and not replaced.
    Stream(File),
}

impl OutputFile {
    pub fn open(path: &Path, may_replace: bool) -> Result<Self> {
        Self::try_open(path, may_replace).with_context(|| cannot_write(path))
    }

    fn try_open(path: &Path, may_replace: bool) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if may_replace && existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            let stream = File::options().write(true).open(path)?;
            return Ok(Self { path: path.into(), target: Target::Stream(stream) });
        }
        // Writing through a link keeps the link.
        let path = if path.is_symlink() { path.canonicalize()? } else { path.into() };
        let folder = path.parent().unwrap_or(Path::new("."));
        let create = |draft: &Path| File::create_new(draft);
        let draft = tempfile::Builder::new().prefix(".mazemill-").make_in(folder, create)?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self { path, target: Target::Draft { draft, may_replace } })
    }

    pub fn finish(self, content: &[u8]) -> Result<()> {
        self.target.finish(&self.path, content).with_context(|| cannot_write(&self.path))
    }
}

impl Target {
    fn finish(self, path: &Path, content: &[u8]) -> io::Result<()> {
        match self {
            Self::Stream(mut stream) => stream.write_all(content),
            Self::Draft { mut draft, may_replace } => {
                draft.as_file_mut().write_all(content)?;
                if may_replace {
                    draft.persist(path)?
                } else {
                    draft.persist_noclobber(path)?
                };
                Ok(())
            }
        }
    }
}

/// Opens the file of an option such as `--save`, if that was given.
pub fn open_if_asked(path: Option<&Path>) -> Result<Option<OutputFile>> {
    path.map(|path| OutputFile::open(path, true)).transpose()
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", names::path(path))
}
