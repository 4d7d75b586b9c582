//! Reading one large file on all the threads of a pool.
//!
//! Even from the page cache, reading is real work: the kernel clears each fresh page of the buffer,
//! and then copies into it. Both are done on the thread that asks, so they can be shared out.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};

use rayon::prelude::*;

/// From this size on, one file has enough work in it to pay for starting or waking threads.
pub const SMALLEST_FILE: usize = 8 << 20;

/// What one thread reads at a time. It spans two huge pages, so two threads seldom fault on the
/// same page.
const BAND: usize = 4 << 20;

/// Only a pool's own threads read in parallel, so a run without a pool stays on one core.
pub fn is_worthwhile(size: usize) -> bool {
    size >= SMALLEST_FILE && rayon::current_thread_index().is_some()
}

/// Returns the first `size` bytes of `file`, and leaves its position after them.
pub fn read(file: &mut File, size: usize) -> io::Result<Vec<u8>> {
    let mut bytes = bytemuck::try_zeroed_vec(size).map_err(|()| io::ErrorKind::OutOfMemory)?;
    bytes
        .par_chunks_mut(BAND)
        .enumerate()
        .try_for_each(|(index, band)| read_band(file, band, (index * BAND) as u64))?;
    file.seek(SeekFrom::Start(size as u64))?;
    Ok(bytes)
}

fn read_band(file: &File, mut band: &mut [u8], mut offset: u64) -> io::Result<()> {
    while !band.is_empty() {
        match read_at(file, band, offset) {
            Ok(0) => return Err(io::Error::other("it became shorter while it was being read")),
            Ok(count) => {
                band = &mut band[count..];
                offset += count as u64;
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(file, buffer, offset)
}

#[cfg(windows)]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    std::os::windows::fs::FileExt::seek_read(file, buffer, offset)
}

/// The library also builds for targets that have no files, such as WebAssembly.
#[cfg(not(any(unix, windows)))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}
