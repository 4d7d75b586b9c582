//! Saying what a file is instead of a maze, without ever quoting it: it may be a login token.

use memchr::memmem;

use crate::text::to_utf8;
use crate::{Error, ErrorKind, Puzzle};

/// How much of a file is searched for a telltale.
const HEAD: usize = 1024;

/// Zip, gzip, 7-Zip, xz, Zstandard, bzip2 and RAR.
const ARCHIVES: [&[u8]; 7] = [
    b"PK\x03\x04",
    b"\x1F\x8B",
    b"7z\xBC\xAF",
    b"\xFD7zXZ",
    b"\x28\xB5\x2F\xFD",
    b"BZh9",
    b"Rar!\x1A",
];

const DOWNLOAD_AGAIN: &str =
    "the download failed; fetch the input again with a fresh session cookie";

/// The error for `bytes`, which hold no maze.
pub fn not_a_maze(bytes: &[u8]) -> Error {
    let head = to_utf8(&bytes[..bytes.len().min(HEAD)]).to_ascii_lowercase();
    let has = |telltale: &[u8]| memmem::find(&head, telltale).is_some();
    // A program that downloads inputs may quote the site's replies, but is longer than they are.
    let is_reply = |telltale: &[u8]| head.len() < 256 && has(telltale);
    let is_tar = bytes.get(257..262) == Some(b"ustar");
    let other =
        |message: &str, hint: &str| Error::new(ErrorKind::NotAMaze, message).with_hint(hint);
    let placeholder = |what: &'static str, hint: &str| {
        let article = if what.starts_with('a') { "an" } else { "a" };
        other(&format!("this is {article} {what}, not a maze"), hint).standing_for(what)
    };
    if bytes.starts_with(b"\0GITCRYPT\0") {
        placeholder("locked git-crypt file", "run `git-crypt unlock` in its repository")
    } else if head.starts_with(b"version https://git-lfs") {
        placeholder("Git LFS pointer", "run `git lfs pull` in its repository")
    } else if is_reply(b"please log in") {
        placeholder("\"please log in\" page", DOWNLOAD_AGAIN)
    } else if is_reply(b"before it unlocks") {
        placeholder("\"puzzle still locked\" page", DOWNLOAD_AGAIN)
    } else if is_tar || ARCHIVES.iter().any(|magic| bytes.starts_with(magic)) {
        placeholder("archive", "unpack it first")
    } else if has(b"<!doctype html") || has(b"<html") {
        other("this is a web page, not a maze", "save the puzzle input itself, as plain text")
    } else if has(b"{\\rtf") {
        other("this is a rich text document, not a maze", "save it as plain text")
    } else if has(b"\0") {
        other("this is binary data, not a maze", "save UTF-16 with a byte order mark, or as UTF-8")
    } else {
        let hint = "mazemill reads the inputs of 2023 day 10 and 2019 day 20";
        other("this is neither a Pipe Maze nor a Donut Maze", hint)
    }
}

/// Refuses a maze of one puzzle where only the other was asked for.
#[inline]
pub fn check_puzzle(found: Puzzle, asked: Option<Puzzle>) -> Result<(), Error> {
    let Some(asked) = asked.filter(|&asked| asked != found) else { return Ok(()) };
    let message = format!("this is a {found} maze, but a {asked} maze was asked for");
    Err(Error::new(ErrorKind::NotAMaze, message)
        .with_hint("leave the puzzle on `auto` to solve both kinds")
        .for_other_puzzle())
}
