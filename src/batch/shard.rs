//! Dividing the files of a corpus among several runs.

use std::num::NonZeroU64;
use std::path::{MAIN_SEPARATOR, Path};

use xxhash_rust::xxh3::xxh3_64;

/// Share `index` of `count`, counted from 0.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    pub index: u64,
    pub count: NonZeroU64,
}

impl Shard {
    /// Runs on other platforms and with other versions rely on this hash, so it must never change.
    pub fn contains(self, path: &Path) -> bool {
        let portable = path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
        xxh3_64(portable.as_bytes()) % self.count == self.index
    }
}
