//! The paths of inputs that a program's command and source files name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use mazemill::Puzzle;
use regex_lite::Regex;

use super::{files, naming};
use crate::programs::copy::Project;
use crate::programs::patterns::regex;
use crate::programs::source::{is_source, read_small};
use crate::programs::{CommandLine, Program};

/// A string in source code that may be a path, or the format string for one.
static LITERAL: LazyLock<Regex> = LazyLock::new(|| regex(r#"["'`]([\w./{}:%$>-]+)["'`]"#));

static INPUT_NAME: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?i)^[\w./-]*(?:\w\.(?:txt|in|dat|data)|input[\w./-]*)$"));

/// `{}`, `{day:02}`, `${year}` or `%02d`.
static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| regex(r"\$?\{[^{}]*\}|%[\d.]*[dius]"));

pub struct Mention {
    pub path: PathBuf,
    /// Whether it is named by the command, by a file that the command names, or by the day's source.
    pub is_own: bool,
}

pub fn is_named_like_input(path: &Path) -> bool {
    INPUT_NAME.is_match(&path.to_string_lossy())
}

pub fn find(program: &Program, project: &Project) -> Vec<Mention> {
    let mut mentions = Vec::new();
    let mut named_sources = BTreeSet::new();
    for word in program.command_lines().flat_map(CommandLine::paths) {
        let path = project.resolve(word);
        if is_named_like_input(word) {
            mentions.push(Mention { path, is_own: true });
        } else {
            named_sources.insert(path);
        }
    }

    let puzzles = match program.settings.puzzle.or_else(|| naming::puzzle_of(program)) {
        Some(puzzle) => vec![puzzle],
        None => vec![Puzzle::Pipe, Puzzle::Donut],
    };
    for source in files::nearest(project).into_iter().filter(|path| is_source(path)) {
        let is_named = named_sources.contains(source);
        let is_in_folder = source.starts_with(&project.folder);
        let is_own = is_named || (is_in_folder && naming::names_a_day(&project.way_to(source)));
        let Some(bytes) = read_small(source) else { continue };
        for found in LITERAL.captures_iter(&String::from_utf8_lossy(&bytes)) {
            let literal = &found[1];
            // Elsewhere in the project, only a helper that loads any day's input is of interest.
            if !is_named && !is_in_folder && !PLACEHOLDER.is_match(literal) {
                continue;
            }
            for path in input_paths(literal, &puzzles) {
                // It starts at the program's folder, or at the source's.
                mentions.push(Mention { path: project.resolve(&path), is_own });
                let beside_source = source.with_file_name(&path);
                mentions.push(Mention { path: project.resolve(&beside_source), is_own });
            }
        }
    }
    mentions
}

/// The relative paths of inputs for which `literal` may stand.
fn input_paths(literal: &str, puzzles: &[Puzzle]) -> Vec<PathBuf> {
    let mut forms = vec![literal];
    // `{folder}/input` and `/input` are joined to a folder's full path.
    if let Some(first) = PLACEHOLDER.find(literal)
        && first.start() == 0
    {
        forms.extend(literal[first.end()..].strip_prefix('/'));
    }
    let mut paths = Vec::new();
    for form in forms {
        for &puzzle in puzzles {
            paths.push(PathBuf::from(fill_placeholders(form.trim_start_matches('/'), puzzle)));
        }
    }
    paths.retain(|path| is_named_like_input(path));
    paths
}

/// The last placeholder in `literal` is taken for the day, and any other for the year.
fn fill_placeholders(literal: &str, puzzle: Puzzle) -> String {
    let (year, day) = naming::year_and_day(puzzle);
    let Some(last) = PLACEHOLDER.find_iter(literal).last() else { return literal.into() };
    let before = PLACEHOLDER.replace_all(&literal[..last.start()], year);
    format!("{before}{day}{}", &literal[last.end()..])
}
