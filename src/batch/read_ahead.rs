//! Keeping the disk busy when the files are not in the page cache.
//!
//! A worker that reads one file at a time spends most of its time waiting, and so does the disk,
//! which could serve many requests at once. So a worker that finds itself waiting asks the kernel
//! for all the remaining files of its chunk. They arrive while it solves the first of them.
//!
//! ```text
//! one at a time   wait solve wait solve wait solve wait solve wait solve
//! read ahead      wait solve wait solve ask solve solve solve
//! ```
//!
//! Asking costs three system calls for each file, which is why cached files are spared it.

use std::path::Path;
use std::time::Duration;

use crate::repair::Origin;

/// The page cache delivers a first block in under half of this, and hardly any disk is as quick.
const SLOW_READ: Duration = Duration::from_micros(25);

/// A single slow read may only mean that the thread was interrupted.
const SLOW_READS_IN_A_ROW: usize = 2;

/// Tells from the time that reads take whether they come from the disk. Unlike the system calls
/// that ask the page cache, this works on every file system. A wrong guess only costs time.
#[derive(Default)]
pub struct DiskDetector {
    slow_reads: usize,
}

impl DiskDetector {
    pub fn record(&mut self, read_time: Duration) {
        if read_time >= SLOW_READ {
            self.slow_reads += 1;
        } else {
            self.slow_reads = 0;
        }
    }

    pub fn is_waiting_for_disk(&self) -> bool {
        self.slow_reads >= SLOW_READS_IN_A_ROW
    }
}

/// Has the kernel start to read the first block of `path`, and does not wait for it. Errors are
/// left for the real read to report.
#[cfg(target_os = "linux")]
pub fn request(path: &Path, origin: Origin) {
    use std::num::NonZeroU64;

    use rustix::fs::{Advice, fadvise};

    use super::read::FIRST_BLOCK;
    use super::source::open_without_waiting;

    // A named path may be a pipe, whose writer would notice it being opened and closed.
    if origin == Origin::Named && !path.is_file() {
        return;
    }
    if let Ok(file) = open_without_waiting(path) {
        _ = fadvise(&file, 0, NonZeroU64::new(FIRST_BLOCK as u64), Advice::WillNeed);
    }
}

/// macOS and Windows have no `posix_fadvise`.
#[cfg(not(target_os = "linux"))]
pub fn request(_: &Path, _: Origin) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_slow_reads_in_a_row_mean_a_disk() {
        let mut detector = DiskDetector::default();
        for (microseconds, is_disk) in
            [(5, false), (900, false), (5, false), (90, false), (90, true)]
        {
            detector.record(Duration::from_micros(microseconds));
            assert_eq!(detector.is_waiting_for_disk(), is_disk);
        }
    }
}
