//! Finding recorded answers: in tables, in the files of the aocd tool, and beside each maze.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use mazemill::shared::to_text;
use mazemill::{Parts, Puzzle};

use super::table::{self, Expected};
use crate::answers::{Answers, Part};
use crate::output::names;
use crate::programs::output;
use crate::survey::Walk;

pub const FILE_NAME: &str = "answers.csv";

/// Room for the answers to millions of mazes.
const LARGEST_FILE: u64 = 256 << 20;

/// How aocd's file names begin.
const AOCD_DAYS: [(&str, Puzzle); 2] = [("2023_10", Puzzle::Pipe), ("2019_20", Puzzle::Donut)];

/// A maze with what is expected of it, or a file of answers with what is wrong in it.
pub type Expectation = (PathBuf, Result<Expected>);

pub fn is_table(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"))
}

/// What is recorded below `paths`, or in the tables among them, for the mazes that are `wanted`.
pub fn find(paths: &[PathBuf], walk: &Walk, is_wanted: impl Fn(&Path) -> bool) -> Vec<Expectation> {
    let mut found = Vec::new();
    for root in paths {
        let first = found.len();
        for (path, error) in walk.batch.walk([root.clone()]) {
            if let Some(error) = error {
                found.push((path, Err(anyhow!("{error}"))));
            } else if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(FILE_NAME))
                || path == *root && is_table(root)
            {
                found.extend(from_table(&path, &is_wanted));
            } else {
                found.extend(from_aocd(&path));
            }
        }
        let base = if root.is_dir() { root } else { root.parent().unwrap_or(root) };
        found.extract_if(first.., |(path, _)| walk.excluded.leaves_out(base, path)).for_each(drop);
    }
    found
}

/// The rows of the table at `path`.
pub fn read(path: &Path) -> Result<Vec<Result<Expected>>> {
    table::parse(&read_file(path)?)
}

fn from_table(path: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<Expectation> {
    let folder = path.parent().unwrap_or(Path::new(""));
    let expectation = |row: Result<Expected>| match row {
        Ok(row) if !is_wanted(&names::unescape(&row.path)) => None,
        Ok(row) => Some((locate(folder, &row.path), Ok(row))),
        Err(error) => Some((path.into(), Err(error))),
    };
    read(path)
        .unwrap_or_else(|error| vec![Err(error)])
        .into_iter()
        .filter_map(expectation)
        .collect()
}

/// What the file that `template` names beside `maze` expects of it, if there is such a file.
pub fn beside(maze: &Path, template: &str) -> Option<Expectation> {
    let file = fill_in(maze, template);
    file.symlink_metadata().ok()?;
    match from_text(&file) {
        Ok(expected) => Some((maze.into(), Ok(expected))),
        Err(error) => Some((file, Err(error))),
    }
}

/// The file that `template` names for `maze`.
fn fill_in(maze: &Path, template: &str) -> PathBuf {
    let [stem, name] =
        [maze.file_stem(), maze.file_name()].map(|part| part.unwrap_or_default().to_owned());
    let fill = |piece: &str| {
        piece.split("{name}").map(std::ffi::OsString::from).collect::<Vec<_>>().join(&name)
    };
    maze.with_file_name(template.split("{stem}").map(fill).collect::<Vec<_>>().join(&stem))
}

/// Reads `file` as a program's output is read. An empty first line stands for part 1.
pub fn from_text(file: &Path) -> Result<Expected> {
    let text = to_text(&read_file(file)?).into_owned();
    let reading = |parts: Parts| output::read(&text, None, parts, false);
    let lacks_part_one =
        text.lines().next().is_some_and(|line| line.trim().is_empty() || line.trim() == "-");
    let mut read = reading(Parts::Both);
    if lacks_part_one && read.answers.part2.is_none() && reading(Parts::Two).answers.part2.is_some()
    {
        read = reading(Parts::Two);
    }
    ensure!(read.answers != Answers::NONE, "it holds no answer");
    ensure!(
        !read.is_ambiguous,
        "it holds more numbers than answers; label those as `Part 1:` and `Part 2:`"
    );
    let mut answers = read.answers;
    for part in Part::BOTH {
        if let Some(answer) = answers[part] {
            answers[part] = Some(table::as_recorded(answer).context("an answer is negative")?);
        }
    }
    Ok(Expected { answers, ..Expected::default() })
}

/// The file that `field` names: as mazemill spells it, or else as a person or a spreadsheet might.
pub fn locate(folder: &Path, field: &[u8]) -> PathBuf {
    // Never the bare `-` that stands for standard input.
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let join = |name: &Path| folder.join(name.strip_prefix(".").unwrap_or(name));
    let exact = join(&names::unescape(field));
    if exact.exists() {
        return exact;
    }
    let latin1 = || field.iter().copied().map(char::from).collect();
    let text: String = String::from_utf8(field.into()).unwrap_or_else(|_| latin1());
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
    let mut expected = Expected { puzzle: Some(puzzle), ..Expected::default() };
    for (part, file) in Part::BOTH.into_iter().zip(files).filter(|(_, file)| file.exists()) {
        let parse = |bytes: Vec<u8>| table::answer(to_text(&bytes).trim());
        match read_file(&file).and_then(parse) {
            Ok(recorded) => expected.answers[part] = recorded,
            Err(error) => return Some((file, Err(error))),
        }
    }
    let input = path.with_file_name(format!("{day}_input.txt"));
    (expected.answers != Answers::NONE).then_some((input, Ok(expected)))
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
