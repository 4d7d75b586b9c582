//! Reading an input into a reused buffer, and no more of it than is worth reading.

use std::fs::{File, OpenOptions};
use std::io::{self, Read};
use std::path::Path;

use super::walk::{Origin, STANDARD_INPUT};
use crate::{Error, ErrorKind, repair};

/// An official maze fits in this, and it is enough to tell that a larger file is no maze.
const FIRST_BLOCK: usize = 64 << 10;

/// Reads `path` into the start of `buffer`, and returns its length. An input that outgrows the
/// first block is announced to `before_large` with its size, before any memory is taken for it.
pub fn read(
    path: &Path,
    origin: Origin,
    max_size: u64,
    buffer: &mut Vec<u8>,
    before_large: impl FnOnce(u64),
) -> Result<usize, Error> {
    let mut source = Source::open(path, origin).map_err(unreadable)?;
    if buffer.is_empty() {
        // Asked for as zeros, the pages that a small file leaves unused are never touched.
        *buffer = vec![0; FIRST_BLOCK];
    }
    buffer.resize(FIRST_BLOCK, 0);
    let length = fill(&mut source, buffer).map_err(unreadable)?;
    let is_whole = length < FIRST_BLOCK;
    if is_whole && length as u64 <= max_size {
        return Ok(length);
    }

    let head = &buffer[..length];
    let is_foreign =
        if is_whole { !repair::is_a_maze(head) } else { !repair::could_begin_a_maze(head) };
    let known_size = if is_whole { Some(length as u64) } else { source.size() };
    let mut rest = source.take(max_size.saturating_add(1).saturating_sub(length as u64));
    if is_foreign && origin == Origin::Found {
        return Err(repair::not_a_maze(head));
    }
    let size = match known_size {
        Some(size) if is_foreign || size > max_size => size,
        // Only counted, so that an endless stream of something else takes no memory.
        None if is_foreign => {
            length as u64 + io::copy(&mut rest, &mut io::sink()).map_err(unreadable)?
        }
        _ => {
            before_large(known_size.unwrap_or(0));
            let more = known_size.unwrap_or(0).saturating_sub(length as u64) + 1;
            buffer
                .try_reserve_exact(more.try_into().unwrap_or(usize::MAX))
                .map_err(|error| unreadable(error.into()))?;
            rest.read_to_end(buffer).map_err(unreadable)?;
            buffer.len() as u64
        }
    };
    if size > max_size {
        return Err(Error::new(
            ErrorKind::TooLarge,
            format!("the input is over the limit of {max_size} bytes"),
        )
        .with_hint("if it is really a maze, raise the limit with `--max-size`"));
    }
    if is_foreign { Err(repair::not_a_maze(buffer)) } else { Ok(buffer.len()) }
}

pub fn unreadable(error: io::Error) -> Error {
    let hint = match error.kind() {
        io::ErrorKind::NotFound => Some("check the path; the file may have been moved or deleted"),
        io::ErrorKind::PermissionDenied => Some("check its permissions, and those of its folders"),
        _ => None,
    };
    let error = Error::new(ErrorKind::Io, format!("cannot read it: {error}"));
    hint.into_iter().fold(error, Error::with_hint)
}

/// Reads until `buffer` is full or the input ends. A short read alone proves neither.
fn fill(source: &mut Source, buffer: &mut [u8]) -> io::Result<usize> {
    let mut length = 0;
    while length < buffer.len() {
        match source.read(&mut buffer[length..]) {
            Ok(0) => break,
            Ok(count) => length += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(length)
}

enum Source {
    File(File),
    StandardInput(io::StdinLock<'static>),
}

impl Source {
    fn open(path: &Path, origin: Origin) -> io::Result<Self> {
        if origin == Origin::Named && path.as_os_str() == STANDARD_INPUT {
            return Ok(Self::StandardInput(io::stdin().lock()));
        }
        let mut options = OpenOptions::new();
        // A file that became a named pipe since its folder was listed must not block the run.
        #[cfg(unix)]
        if origin == Origin::Found {
            std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
        }
        options.read(true).open(path).map(Self::File)
    }

    /// `None` for a stream.
    fn size(&self) -> Option<u64> {
        let Self::File(file) = self else { return None };
        file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len())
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
