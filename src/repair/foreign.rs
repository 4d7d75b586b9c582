//! Saying what a file is instead of a maze, without ever quoting it: it may be a login token.

use memchr::memmem;

use crate::text::Sheet;
use crate::{Error, ErrorKind, Puzzle};

/// How much of a file is searched for a telltale.
const HEAD: usize = 4096;

const DOWNLOAD_AGAIN: &str =
    "the download failed; fetch the input again with a fresh session cookie";

/// Bytes near the start of a file, what they make it, and what to do.
const TELLTALES: [(&[u8], &str, &str); 8] = [
    (b"\0GITCRYPT\0", "encrypted with git-crypt", "run `git-crypt unlock` in its repository"),
    (b"version https://git-lfs", "a Git LFS pointer", "run `git lfs pull` in its repository"),
    (b"please log in", "the site's \"please log in\" reply", DOWNLOAD_AGAIN),
    (b"before it unlocks", "the site's reply for a puzzle that is still locked", DOWNLOAD_AGAIN),
    (b"<!doctype html", "a web page", "save the puzzle input itself, as plain text"),
    (b"<html", "a web page", "save the puzzle input itself, as plain text"),
    (b"{\\rtf", "a rich text document", "save it as plain text"),
    (
        b"\0",
        "binary data",
        "unpack an archive first; save UTF-16 with a byte order mark, or as UTF-8",
    ),
];

/// The error for `bytes`, which hold no maze.
pub fn not_a_maze(bytes: &[u8]) -> Error {
    let sheet = Sheet::new(bytes);
    if sheet.lines().next().is_none() {
        return Error::new(ErrorKind::Empty, "the input is empty or blank")
            .with_hint("the download or the paste may have failed; save the input again");
    }
    let head: Vec<u8> =
        sheet.lines().flat_map(|line| line.cells).take(HEAD).map(u8::to_ascii_lowercase).collect();
    let telltale = TELLTALES
        .iter()
        .find(|(sign, ..)| memmem::find(&head, &sign.to_ascii_lowercase()).is_some());
    match telltale {
        Some((_, what, remedy)) => {
            Error::new(ErrorKind::NotAMaze, format!("this is {what}, not a maze"))
                .with_hint(*remedy)
        }
        None => Error::new(ErrorKind::NotAMaze, "this is neither a Pipe Maze nor a Donut Maze")
            .with_hint("mazemill reads the inputs of 2023 day 10 and 2019 day 20"),
    }
}

pub fn other_puzzle(found: Puzzle, expected: Puzzle) -> Error {
    Error::new(
        ErrorKind::NotAMaze,
        format!("this is a {found} maze, but a {expected} maze was asked for"),
    )
    .with_hint("leave the puzzle on `auto` to solve both kinds")
}
