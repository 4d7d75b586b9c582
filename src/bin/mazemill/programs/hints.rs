//! What to change when a program fails for a reason other than its solution.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::command_line::CommandLine;
use super::complaint;
use super::program::Program;
use super::reply::{Ending, Reply};
use crate::answers::Answers;
use crate::output::names;
use crate::programs::patterns::regex;

const SHELL_OPERATORS: [&str; 9] = ["|", "||", "&&", ";", ">", ">>", "2>", "2>&1", "&"];

const NAME_THE_FILE: &str = "if it reads a fixed file, name that with --input-file PATH";

const FULL_PATH: &str =
    "a path that is written in full cannot be redirected, so use a relative path";

const COMPILED_IN: &str = "an input that is compiled in needs a command that compiles";

static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| regex(r"^[A-Za-z_]\w*="));

static REDIRECTED_INPUT: LazyLock<Regex> = LazyLock::new(|| regex(r"^<\S*$"));

static DRIVE: LazyLock<Regex> = LazyLock::new(|| regex(r"^[A-Za-z]:[\\/]"));

/// A word that starts with `~/` or with a variable.
static EXPANSION: LazyLock<Regex> = LazyLock::new(|| regex(r"^(~|\$\{?[A-Za-z_]\w*\}?)(/\S*)?$"));

/// An assertion against a number that is large enough to be an answer.
static ASSERTED_ANSWER: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        // assert part1 == 6842
        r"assert.*(==|!=|,|equal)\s*\(?\d{2,}\b",
        // assertEquals(6842, part1)
        r"assert\w*[ (]\d{2,}\s*(==|,)",
        // What Rust's assert_eq! prints.
        r"\bright: `?\d{2,}",
        r"expected:? <?\d{2,}",
    ];
    regex(&format!("(?i){}", forms.join("|")))
});

/// How languages complain when a program waits for a key and there is no keyboard.
static NO_KEYBOARD: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?i)EOFError|No line found|Cannot read keys|press (enter|return|any key|a key)")
});

/// The hint for a `reply` that is not right, if its cause is a known one.
pub fn for_reply(program: &Program, reply: &Reply) -> Option<String> {
    if let Some(hint) = program.command_lines().find_map(for_command) {
        return Some(hint);
    }
    let has_failed = reply.ending != Ending::Normal;
    let has_answer = reply.reading.answers != Answers::NONE;
    if !has_failed && has_answer {
        return None;
    }
    let output = format!("{}\n{}", reply.stdout, reply.stderr);
    if complaint::misses_file(&output) {
        return Some(for_missing_file(program, &output));
    }
    if has_failed && has_answer && NO_KEYBOARD.is_match(&output) {
        let hint = "it seems to wait for a key after its answers, but gets no keyboard; remove its \
                    final \"press enter\"";
        return Some(hint.into());
    }
    let excerpt = complaint::excerpt(reply.error_output()).join("\n");
    if has_failed && ASSERTED_ANSWER.is_match(&excerpt) {
        return Some(
            "it seems to assert the answer to its author's input; remove that assertion, or switch \
             assertions off, as with python3 -O"
                .into(),
        );
    }
    None
}

/// The hint for a program that gives the same answers for every maze.
pub fn for_ignored_input(program: &Program) -> String {
    if let Some(hint) = program.command_lines().find_map(for_command) {
        return hint;
    }
    if let Some(path) = &program.unreachable_input {
        return format!(
            "it prints the answers to {}, even in a copy where that file holds another \
             maze: {FULL_PATH}; {COMPILED_IN}; a cache of its answers must be switched off",
            names::path(path)
        );
    }
    match &program.settings.input_file {
        Some(path) => format!("{} If so: {FULL_PATH}; {COMPILED_IN}", is_it_the_file(path)),
        None => format!("{NAME_THE_FILE}; {FULL_PATH}"),
    }
}

fn is_it_the_file(input: &Path) -> String {
    format!("is {}, given with --input-file, the very file that it reads?", names::path(input))
}

/// The hint for a command that was written for a shell.
pub(super) fn for_command(line: &CommandLine) -> Option<String> {
    let first = line.words().next()?;
    if ASSIGNMENT.is_match(first) {
        return Some(format!(
            "no shell is used, so start the command with `env {first}`, or set `env` in a solvers file"
        ));
    }
    if line.words().any(|word| REDIRECTED_INPUT.is_match(word)) {
        let hint =
            "no shell is used; leave out `< {}`, since without {} the maze goes to standard input";
        return Some(hint.into());
    }
    let needs_shell = |word: &&str| SHELL_OPERATORS.contains(word) || EXPANSION.is_match(word);
    let word = line.words().find(needs_shell)?;
    Some(format!("no shell is used, so `{word}` is passed on as it is; write sh -c '…' for one"))
}

fn for_missing_file(program: &Program, output: &str) -> String {
    let folder = program.folder.canonicalize().unwrap_or_default();
    // A full path near the program has probably been worked out from the script's own place.
    let near = folder.parent().unwrap_or(&folder);
    let is_written_in_full = |path: &Path| {
        let is_of_windows = DRIVE.is_match(&path.to_string_lossy());
        (path.is_absolute() || is_of_windows) && !path.starts_with(near)
    };
    let missing = complaint::missing_paths(output);
    let is_in_command = |path: &Path| {
        program.command_lines().flat_map(CommandLine::paths).any(|it| path.ends_with(it))
    };
    match (missing.first(), &program.settings.input_file) {
        (Some(path), _) if is_in_command(path) => {
            format!("the command names {}; is it run in the right folder?", names::path(path))
        }
        (Some(path), _) if is_written_in_full(path) => {
            format!("it reads {}; {FULL_PATH}", names::path(path))
        }
        (Some(path), Some(input)) => format!(
            "it gets the maze in {}, but also needs {}",
            names::path(input),
            names::path(path)
        ),
        (None, Some(input)) => is_it_the_file(input),
        (_, None) => NAME_THE_FILE.into(),
    }
}
