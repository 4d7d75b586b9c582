//! Asking for memory before a large job, since an allocation that fails ends the whole process.

use crate::{Error, ErrorKind};

/// Less than this is taken for granted.
const LITTLE: usize = 1 << 20;

/// The most memory that a file takes for each of its bytes, itself included.
pub const MOST_PER_BYTE: usize = 6;

/// Whether `bytes` could be allocated now. Their pages are never touched, so asking is cheap.
#[inline]
pub fn has_room(bytes: usize) -> bool {
    if bytes < LITTLE {
        return true;
    }
    let mut trial: Vec<u8> = Vec::new();
    let fits = trial.try_reserve_exact(bytes).is_ok();
    // Otherwise the compiler may drop the allocation, and assume that it succeeded.
    std::hint::black_box(&trial);
    fits
}

pub fn ensure_room(bytes: usize) -> Result<(), Error> {
    if has_room(bytes) { Ok(()) } else { Err(exhausted()) }
}

/// Like [`Vec::with_capacity`], but a lack of memory is an error.
pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    list.try_reserve_exact(capacity).map_err(|_| exhausted())?;
    Ok(list)
}

/// Like [`Vec::reserve`], but a lack of memory is an error.
#[inline]
pub fn reserve<T>(list: &mut Vec<T>, additional: usize) -> Result<(), Error> {
    list.try_reserve(additional).map_err(|_| exhausted())
}

/// The error for a lack of memory.
pub fn exhausted() -> Error {
    Error::new(ErrorKind::TooLarge, "there is not enough memory for an input of this size")
        .with_hint("a clean maze needs up to three times its size, and any other file up to six")
}

pub fn too_many_tiles() -> Error {
    Error::new(ErrorKind::TooLarge, "the maze has too many tiles to number in 32 bits")
}
