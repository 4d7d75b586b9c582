//! The paths that `solve` is given: its arguments, then those in the list of `--files-from`.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use crate::output::names;

/// Room for millions of paths, and an end to an endless stream.
const LONGEST_LIST: u64 = 256 << 20;

#[derive(Clone)]
pub struct PathList {
    arguments: Arc<[PathBuf]>,
    /// Kept as text, which takes a third of the memory of separate paths.
    list: Arc<Vec<u8>>,
    separator: u8,
}

impl PathList {
    pub fn new(mut arguments: Vec<PathBuf>, list: Option<&Path>, has_nuls: bool) -> Result<Self> {
        if arguments.is_empty() && list.is_none() {
            ensure!(!io::stdin().is_terminal(), "name a file or a folder, or pipe a maze in");
            arguments.push("-".into());
        }
        let readers = arguments.iter().map(PathBuf::as_path).chain(list);
        let readers = readers.filter(|path| path.as_os_str() == "-").count();
        ensure!(readers <= 1, "standard input can be read only once");

        let read = |path: &Path| {
            read(path).with_context(|| format!("cannot read the list {}", names::path(path)))
        };
        let list = list.map(read).transpose()?.unwrap_or_default();
        let list = mazemill::shared::to_utf8(&list).into_owned();
        ensure!(
            has_nuls || !list.contains(&0),
            "the list holds NUL bytes; add -0, or save it as UTF-8"
        );
        Ok(Self {
            arguments: arguments.into(),
            list: list.into(),
            separator: if has_nuls { 0 } else { b'\n' },
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = PathBuf> {
        let listed =
            self.list.split(|&byte| byte == self.separator).filter_map(|entry| {
                match entry.strip_suffix(b"\r").filter(|_| self.separator == b'\n').unwrap_or(entry)
                {
                    b"" => None,
                    b"-" => Some("./-".into()),
                    name => Some(names::from_bytes(name)),
                }
            });
        self.arguments.iter().cloned().chain(listed)
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut list = Vec::new();
    source.take(LONGEST_LIST + 1).read_to_end(&mut list)?;
    ensure!(list.len() as u64 <= LONGEST_LIST, "it is over {} MiB; split it", LONGEST_LIST >> 20);
    Ok(list)
}
