//! Folders of files with recorded answers.

use std::path::{Path, PathBuf};

/// Names a folder with more cases, such as real inputs, which may not be published.
const MORE_CASES: &str = "MAZEMILL_CASES";

pub struct Case {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// The row of `answers.csv` after the path.
    pub recorded: String,
}

pub fn own(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

/// Every folder with an `answers.csv`.
pub fn folders() -> Vec<PathBuf> {
    let mut roots = vec![own(""), Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs")];
    if let Some(more) = std::env::var_os(MORE_CASES) {
        roots.push(std::path::absolute(more).unwrap());
    }
    let entries = roots.iter().flat_map(|root| root.read_dir().unwrap());
    let mut folders: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    folders.retain(|folder| folder.join("answers.csv").exists());
    folders
}

pub fn load(folder: &Path) -> Vec<Case> {
    let table = std::fs::read_to_string(folder.join("answers.csv")).unwrap();
    let mut cases = Vec::new();
    for row in table.lines().skip(1) {
        let (name, recorded) = row.split_once(',').unwrap();
        let path = folder.join(name);
        cases.push(Case { bytes: std::fs::read(&path).unwrap(), path, recorded: recorded.into() });
    }
    assert!(!cases.is_empty());
    cases
}
