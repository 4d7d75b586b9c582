//! Asking for memory before a large job, since an allocation that fails ends the whole process.

use crate::{Error, ErrorKind};

/// Less than this is taken for granted.
const LITTLE: usize = 1 << 20;

/// What a large allocation must leave free, for the small ones that follow it unchecked.
const HEADROOM: usize = 4 << 20;

/// The memory to allow for each byte of a file, itself included. Only extreme shapes take more.
pub const MOST_PER_BYTE: usize = 6;

/// Whether `bytes` could be allocated now, with headroom to spare. Their pages are never touched, so
/// asking is cheap.
#[inline]
pub fn has_room(bytes: usize) -> bool {
    if bytes < LITTLE {
        return true;
    }
    let mut trial: Vec<u8> = Vec::new();
    let fits = trial.try_reserve_exact(bytes.saturating_add(HEADROOM)).is_ok();
    // Otherwise the compiler may drop the allocation, and assume that it succeeded.
    std::hint::black_box(&trial);
    fits
}

pub fn ensure_room(bytes: usize) -> Result<(), Error> {
    if has_room(bytes) { Ok(()) } else { Err(exhausted()) }
}

/// Like [`Vec::with_capacity`], but a lack of memory is an error.
pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, Error> {
    ensure_room(capacity.saturating_mul(size_of::<T>()))?;
    let mut list = Vec::new();
    list.try_reserve_exact(capacity).map_err(|_| exhausted())?;
    Ok(list)
}

/// Like [`Vec::reserve`], but a lack of memory is an error.
#[inline]
pub fn reserve<T>(list: &mut Vec<T>, additional: usize) -> Result<(), Error> {
    if additional <= list.capacity() - list.len() { Ok(()) } else { grow(list, additional) }
}

/// Gives `list` this `length`. It keeps what it has, and the rest is for the caller to overwrite.
#[inline]
pub fn resize<T: Clone + Default>(list: &mut Vec<T>, length: usize) -> Result<&mut [T], Error> {
    reserve(list, length.saturating_sub(list.len()))?;
    list.resize(length, T::default());
    Ok(list)
}

#[cold]
fn grow<T>(list: &mut Vec<T>, additional: usize) -> Result<(), Error> {
    // A list that grows at least doubles.
    let capacity = list.len().saturating_add(additional).max(list.capacity().saturating_mul(2));
    ensure_room(capacity.saturating_mul(size_of::<T>()))?;
    list.try_reserve(additional).map_err(|_| exhausted())
}

/// The error for a lack of memory.
pub fn exhausted() -> Error {
    Error::new(ErrorKind::TooLarge, "there is not enough memory for an input of this size")
        .with_hint("a clean maze usually needs up to three times its size, and other files six")
}

pub fn too_many_tiles() -> Error {
    Error::new(ErrorKind::TooLarge, "the maze has too many tiles to number in 32 bits")
}
