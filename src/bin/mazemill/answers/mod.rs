//! Recorded answers: the rows of `answers.csv` files, and the answer files of the aocd tool.

mod table;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mazemill::{Puzzle, batch};

pub use table::Record;

use crate::output::names;

pub const FILE_NAME: &str = "answers.csv";

/// Room for the answers to millions of mazes.
const LARGEST_FILE: u64 = 256 << 20;

/// How aocd's file names begin.
const AOCD_DAYS: [(&str, Puzzle); 2] = [("2023_10", Puzzle::Pipe), ("2019_20", Puzzle::Donut)];

/// A maze with what is expected of it, or a file of answers with what is wrong in it.
pub type Expectation = (PathBuf, Result<Record>);

/// Everything that is recorded below `paths`.
pub fn find(paths: &[PathBuf]) -> Vec<Expectation> {
    let mut found = Vec::new();
    for path in batch::files(paths.iter().cloned()) {
        if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(FILE_NAME)) {
            found.extend(from_table(&path));
        } else if let Some(expectation) = from_aocd(&path) {
            found.push(expectation);
        }
    }
    found
}

/// The rows of the table at `path`.
pub fn read(path: &Path) -> Result<Vec<Result<Record>>> {
    table::parse(&read_file(path)?)
}

fn from_table(path: &Path) -> Vec<Expectation> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let expectation = |row: Result<Record>| match row {
        Ok(record) => (locate(folder, &record.path), Ok(record)),
        Err(error) => (path.into(), Err(error)),
    };
    read(path).unwrap_or_else(|error| vec![Err(error)]).into_iter().map(expectation).collect()
}

/// The file that `cell` names: as mazemill spells it, or else as a person or a spreadsheet might.
fn locate(folder: &Path, cell: &[u8]) -> PathBuf {
    // Never the bare `-` that stands for standard input.
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let join = |name: &Path| folder.join(name.strip_prefix(".").unwrap_or(name));
    let exact = join(&names::unescape(cell));
    if exact.exists() {
        return exact;
    }
    let latin1 = || cell.iter().copied().map(char::from).collect();
    let text: String = String::from_utf8(cell.into()).unwrap_or_else(|_| latin1());
    let loose = join(Path::new(&text.trim().replace('\\', "/")));
    if loose.exists() { loose } else { exact }
}

/// The input that goes with an answer file of aocd. Of two answer files, the first speaks for both.
fn from_aocd(path: &Path) -> Option<Expectation> {
    let name = path.file_name()?.to_str()?;
    let (day, puzzle) = AOCD_DAYS.into_iter().find(|(day, _)| name.starts_with(day))?;
    let files = ["a", "b"].map(|part| path.with_file_name(format!("{day}{part}_answer.txt")));
    if files.iter().find(|file| file.exists())? != path {
        return None;
    }
    let mut record = Record { puzzle: Some(puzzle), ..Record::default() };
    for (answer, file) in record.answers.iter_mut().zip(files).filter(|(_, file)| file.exists()) {
        let parse =
            |bytes: Vec<u8>| table::answer(String::from_utf8_lossy(&table::decode(&bytes)).trim());
        match read_file(&file).and_then(parse) {
            Ok(recorded) => *answer = recorded,
            Err(error) => return Some((file, Err(error))),
        }
    }
    let input = path.with_file_name(format!("{day}_input.txt"));
    record.answers.iter().any(Option::is_some).then_some((input, Ok(record)))
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    ensure!(path.metadata().context("cannot read it")?.is_file(), "it is not a regular file");
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
        .context("cannot read it")?;
    ensure!(bytes.len() as u64 <= LARGEST_FILE, "it is over {} MiB", LARGEST_FILE >> 20);
    Ok(bytes)
}
