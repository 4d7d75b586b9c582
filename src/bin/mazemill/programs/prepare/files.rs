//! The files of a project that are searched for its input.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use mazemill::{Solution, Solver};

use crate::programs::copy::Project;
use crate::programs::source::{PastedInput, is_source, read_small};

/// The files nearest to the program are searched, up to this many.
const MOST_FILES: usize = 5_000;

/// The files in a project that hold a maze, by their full paths.
pub type Mazes = BTreeMap<PathBuf, Solution>;

pub fn mazes_in(project: &Project) -> Mazes {
    let mut solver = Solver::new();
    let mut mazes = Mazes::new();
    for path in nearest(project) {
        let Some(bytes) = read_small(path) else { continue };
        let solution = if is_source(path) {
            PastedInput::in_text(&String::from_utf8_lossy(&bytes)).map(|pasted| pasted.solution)
        } else {
            solver.solve(&bytes).ok()
        };
        if let Some(solution) = solution {
            mazes.insert(path.to_path_buf(), solution);
        }
    }
    mazes
}

pub fn nearest(project: &Project) -> Vec<&Path> {
    let mut files: Vec<&Path> = project.files().collect();
    files.retain(|path| !path.components().any(|name| name.as_os_str() == "node_modules"));
    files.sort_by_cached_key(|path| project.way_to(path).components().count());
    files.truncate(MOST_FILES);
    files
}
