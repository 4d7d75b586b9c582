//! Reading an input into a reused buffer, and no more of it than is worth reading.

use std::fs::{File, OpenOptions};
use std::io::{self, Read};
use std::path::Path;

use super::walk::STANDARD_INPUT;
use crate::repair::{self, Origin, Refusal};
use crate::{Error, ErrorKind, memory};

/// An official maze fits in this, and it is enough to tell that a larger file is no maze.
const FIRST_BLOCK: usize = 64 << 10;

/// A named file up to this size is read whole in any case, so that its error can say more.
const WORTH_EXPLAINING: u64 = 16 << 20;

/// Reads `path` into the start of `buffer`, and returns its length. An input that outgrows the
/// first block is announced to `before_large` with its size, before any memory is taken for it.
pub fn read(
    path: &Path,
    origin: Origin,
    max_size: u64,
    buffer: &mut Vec<u8>,
    before_large: impl FnOnce(u64),
) -> Result<usize, Refusal> {
    let mut source = Source::open(path, origin).map_err(Error::unreadable)?;
    if buffer.is_empty() {
        // Asked for as zeros, the pages that a small file leaves unused are never touched.
        *buffer = vec![0; FIRST_BLOCK];
    }
    buffer.resize(FIRST_BLOCK, 0);
    let length = fill(&mut source, origin, buffer).map_err(Error::unreadable)?;
    if length < FIRST_BLOCK && length as u64 <= max_size {
        return Ok(length);
    }

    let head = &buffer[..length];
    let size = if length < FIRST_BLOCK { Some(length as u64) } else { source.size() };
    let is_explained = origin == Origin::Named && size.is_some_and(|size| size <= WORTH_EXPLAINING);
    let reason =
        (!is_explained && !repair::could_begin_a_maze(head)).then(|| repair::not_a_maze(head));
    let mut rest = source.take(max_size.saturating_add(1).saturating_sub(length as u64));
    let size = match (size, &reason) {
        (_, Some(_)) if origin == Origin::Found => 0,
        (Some(size), _) if size > max_size || reason.is_some() => size,
        // Only counted, so that an endless stream of something else takes no memory.
        (None, Some(_)) => length as u64 + io::copy(&mut rest, &mut io::sink()).map_err(failed)?,
        _ => {
            before_large(size.unwrap_or(0));
            let more = size.unwrap_or(0).saturating_sub(length as u64) + 1;
            buffer
                .try_reserve_exact(more.try_into().unwrap_or(usize::MAX))
                .map_err(|_| memory::exhausted())?;
            rest.read_to_end(buffer).map_err(failed)?;
            buffer.len() as u64
        }
    };
    if size > max_size {
        let message = format!("the input is over the limit of {max_size} bytes");
        let hint = "if it is really a maze, raise the limit with `--max-size`";
        return Err(Error::new(ErrorKind::TooLarge, message)
            .with_hint(hint)
            .over_size_limit()
            .into());
    }
    reason.map_or(Ok(buffer.len()), |reason| Err(origin.refuse(reason)))
}

fn failed(error: io::Error) -> Error {
    if error.kind() == io::ErrorKind::OutOfMemory {
        memory::exhausted()
    } else {
        Error::unreadable(error)
    }
}

/// Reads until `buffer` is full or the input ends.
fn fill(source: &mut Source, origin: Origin, buffer: &mut [u8]) -> io::Result<usize> {
    let mut length = 0;
    while length < buffer.len() {
        match source.read(&mut buffer[length..]) {
            Ok(0) => break,
            // A folder's files are regular ones, which stop short only at their end. A network file
            // system that is interrupted might stop at a sector, so there the next read must say.
            Ok(count) if origin == Origin::Found && count % 512 != 0 => return Ok(length + count),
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
