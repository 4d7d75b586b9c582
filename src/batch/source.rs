//! Where an input's bytes come from: a file, or standard input.

use std::fs::{File, OpenOptions};
use std::io::{self, Read};
use std::path::Path;

use crate::repair::Origin;

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// The smallest unit in which a file system transfers data.
const SECTOR: usize = 512;

pub enum Source {
    File(File),
    StandardInput(io::Stdin),
}

impl Source {
    pub fn open(path: &Path, origin: Origin) -> io::Result<Self> {
        match origin {
            Origin::Named if path.as_os_str() == STANDARD_INPUT => {
                Ok(Self::StandardInput(io::stdin()))
            }
            Origin::Named => File::open(path).map(Self::File),
            Origin::Found => open_without_waiting(path).map(Self::File),
        }
    }

    /// `None` for a stream.
    pub fn size(&self) -> Option<u64> {
        let Self::File(file) = self else { return None };
        let metadata = file.metadata().ok()?;
        metadata.is_file().then_some(metadata.len())
    }

    /// Reads until `buffer` is full or the input ends, and returns the number of bytes.
    pub fn fill(&mut self, buffer: &mut [u8], origin: Origin) -> io::Result<usize> {
        let mut length = 0;
        while length < buffer.len() {
            let count = match self.read(&mut buffer[length..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            length += count;
            // A folder's files are regular ones, which stop short only at their end, so a second
            // system call can be saved. But a network file system that is interrupted might stop
            // after any whole sector.
            let is_short_of_a_sector = origin == Origin::Found && count % SECTOR != 0;
            if count == 0 || is_short_of_a_sector {
                break;
            }
        }
        Ok(length)
    }
}

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.read(buffer),
            Self::StandardInput(input) => input.read(buffer),
        }
    }
}

/// A file that has become a named pipe since its folder was listed must not block the run.
pub fn open_without_waiting(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    options.read(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
    options.open(path)
}
