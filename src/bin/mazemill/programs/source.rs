//! A program's source files, and an input that is pasted into one of them.

use std::fs;
use std::path::Path;

use mazemill::Solution;

const EXTENSIONS: [&str; 30] = [
    "c", "cc", "clj", "cpp", "cr", "cs", "dart", "ex", "exs", "fs", "go", "hs", "java", "jl", "js",
    "kt", "lua", "mjs", "ml", "nim", "php", "pl", "py", "r", "rb", "rs", "scala", "sh", "swift",
    "ts",
];

/// No maze has one of these in it, so a pasted one lies between two of them.
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Real inputs have over 10 kB, and the examples that people paste for their tests under 2 kB.
const SMALLEST_INPUT: usize = 5_000;

pub fn is_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// A maze of the real size that stands in a source file, as a string of many lines.
pub struct PastedInput {
    before: String,
    after: String,
    pub solution: Solution,
}

impl PastedInput {
    pub fn in_file(path: &Path) -> Option<Self> {
        if !is_source(path) {
            return None;
        }
        Self::in_text(&fs::read_to_string(path).ok()?)
    }

    pub fn in_text(source: &str) -> Option<Self> {
        for piece in source.split(QUOTES) {
            // The line ends around the maze stay, and so does a backslash that escapes the first.
            let maze = piece.trim_matches(['\n', '\r', '\\']);
            if maze.len() >= SMALLEST_INPUT
                && let Ok(solution) = mazemill::solve(maze.as_bytes())
                && solution.warnings.is_empty()
            {
                let (before, after) = source.split_once(maze)?;
                return Some(Self { before: before.into(), after: after.into(), solution });
            }
        }
        None
    }

    /// The source file with `maze` in place of its own.
    pub fn replace_with(&self, maze: &[u8]) -> Vec<u8> {
        let maze = String::from_utf8_lossy(maze);
        let rows = maze.trim_end_matches(['\n', '\r']);
        format!("{}{rows}{}", self.before, self.after).into_bytes()
    }
}

/// The content of a regular file that is small enough to be a source or a real input.
pub fn read_small(path: &Path) -> Option<Vec<u8>> {
    /// Real inputs have about 20 kB, and twice that in UTF-16. Sources are seldom larger.
    const LARGEST_FILE: u64 = 128 << 10;

    let metadata = path.metadata().ok()?;
    if !metadata.is_file() || metadata.len() > LARGEST_FILE {
        return None;
    }
    std::fs::read(path).ok()
}
