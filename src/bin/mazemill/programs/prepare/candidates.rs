//! The files that a program may be reading its input from.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use mazemill::{Parts, Solution, Solver};
use regex_lite::Regex;

use super::probing::shares_answer;
use crate::answers::Answers;
use crate::programs::copy::Project;
use crate::programs::{CommandLine, Program, Reply, complaint};

/// Real inputs have about 20 kB, and twice that in UTF-16. Sources are seldom larger.
const LARGEST_FILE: u64 = 128 << 10;

/// The files nearest to the program are searched, up to this many.
const MOST_FILES: usize = 5_000;

const SOURCE_EXTENSIONS: [&str; 30] = [
    "c", "cc", "clj", "cpp", "cr", "cs", "dart", "ex", "exs", "fs", "go", "hs", "java", "jl", "js",
    "kt", "lua", "mjs", "ml", "nim", "php", "pl", "py", "r", "rb", "rs", "scala", "sh", "swift",
    "ts",
];

/// A string in source code that looks like the path of an input.
static INPUT_LITERAL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?i)["']([\w./-]*(?:\w\.(?:txt|in|dat|data)|input[\w./-]*))["']"#)
        .expect("the pattern is valid")
});

pub struct Candidate {
    /// From the program's folder.
    pub path: PathBuf,
    /// If the file holds a maze now.
    pub solution: Option<Solution>,
    evidence: Evidence,
}

impl Candidate {
    /// Whether the program prints the answers to the maze in this file.
    pub fn is_being_solved(&self) -> bool {
        self.evidence == Evidence::AnswersMatch
    }

    /// Whether it may be an input, and not some other file that the program needs.
    pub fn looks_like_input(&self) -> bool {
        self.solution.is_some() || is_named_like_input(&self.path)
    }
}

fn is_named_like_input(path: &Path) -> bool {
    INPUT_LITERAL.is_match(&format!("'{}'", path.display()))
}

/// Why a file may be the input, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// It is missing or no maze, but a source file names it.
    NamedInOtherSource,
    HoldsMaze,
    /// The same for the command, or a source file that the command names.
    NamedInOwnSource,
    HoldsMazeAndIsNamed,
    ReportedMissing,
    /// The program prints the answers to this maze.
    AnswersMatch,
}

/// The mazes in a project, by their full paths.
pub type Mazes = BTreeMap<PathBuf, Solution>;

pub fn mazes_in(project: &Project) -> Mazes {
    let mut solver = Solver::new();
    let mut mazes = Mazes::new();
    for path in nearest_files(project) {
        if !is_source(path)
            && let Some(bytes) = read_small(path)
            && let Ok(solution) = solver.solve(&bytes)
        {
            mazes.insert(path.to_path_buf(), solution);
        }
    }
    mazes
}

/// The likeliest come first. `reply` is what `program` does now. The mazes under test, `given`, are
/// candidates only if something else points to them.
pub fn find(
    program: &Program,
    project: &Project,
    mazes: &Mazes,
    given: &BTreeSet<PathBuf>,
    reply: &Reply,
) -> Vec<Candidate> {
    let mut found: BTreeMap<PathBuf, Evidence> = BTreeMap::new();
    let mut add = |path: PathBuf, evidence: Evidence| {
        let strongest = found.entry(path).or_insert(evidence);
        *strongest = evidence.max(*strongest);
    };

    for (path, solution) in mazes {
        if shares_answer(Answers::of(solution, Parts::Both), reply.reading.answers) {
            add(path.clone(), Evidence::AnswersMatch);
        } else if !given.contains(path) {
            add(path.clone(), Evidence::HoldsMaze);
        }
    }
    for path in complaint::missing_paths(&format!("{}\n{}", reply.stdout, reply.stderr)) {
        add(project.resolve(&path), Evidence::ReportedMissing);
    }
    for Mention { path, is_own } in mentions(program, project) {
        let evidence = match (mazes.contains_key(&path), is_own) {
            (true, true) => Evidence::HoldsMazeAndIsNamed,
            (true, false) => Evidence::HoldsMaze,
            (false, true) => Evidence::NamedInOwnSource,
            (false, false) => Evidence::NamedInOtherSource,
        };
        add(path, evidence);
    }

    let mut candidates = Vec::new();
    for (path, evidence) in found {
        if !is_source(&path) && can_be_written(&path) {
            let solution = mazes.get(&path).cloned();
            candidates.push(Candidate { path: project.way_to(&path), solution, evidence });
        }
    }
    // Of two mazes that are equally likely, the smaller is probably an example.
    candidates.sort_by_cached_key(|candidate| {
        let bytes = project.resolve(&candidate.path).metadata().map_or(0, |file| file.len());
        (Reverse(candidate.evidence), candidate.path.components().count(), Reverse(bytes))
    });
    candidates
}

/// A path that the command or a source file names.
struct Mention {
    path: PathBuf,
    /// Whether that is the command, or a file that the command names.
    is_own: bool,
}

fn mentions(program: &Program, project: &Project) -> Vec<Mention> {
    let mut mentions = Vec::new();
    let mut own_sources = BTreeSet::new();
    for word in program.command_lines().flat_map(CommandLine::paths) {
        let path = project.resolve(word);
        if is_named_like_input(word) {
            mentions.push(Mention { path, is_own: true });
        } else {
            own_sources.insert(path);
        }
    }

    for source in nearest_files(project) {
        let is_own = own_sources.contains(source);
        if !is_source(source) || !(is_own || source.starts_with(&project.folder)) {
            continue;
        }
        let Some(bytes) = read_small(source) else { continue };
        for literal in INPUT_LITERAL.captures_iter(&String::from_utf8_lossy(&bytes)) {
            // It starts at the program's folder or at the source's. `/input` is joined to either.
            let literal = Path::new(literal[1].trim_start_matches('/'));
            mentions.push(Mention { path: project.resolve(literal), is_own });
            mentions
                .push(Mention { path: project.resolve(&source.with_file_name(literal)), is_own });
        }
    }
    mentions
}

fn nearest_files(project: &Project) -> Vec<&Path> {
    let mut files: Vec<&Path> = project.files().collect();
    files.retain(|path| !path.components().any(|name| name.as_os_str() == "node_modules"));
    files.sort_by_cached_key(|path| project.way_to(path).components().count());
    files.truncate(MOST_FILES);
    files
}

fn is_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    SOURCE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// Whether a file could stand at `path`: it is no folder, and does not lie below a file.
fn can_be_written(path: &Path) -> bool {
    !path.is_dir() && !path.ancestors().skip(1).any(Path::is_file)
}

fn read_small(path: &Path) -> Option<Vec<u8>> {
    if path.metadata().ok()?.len() > LARGEST_FILE {
        return None;
    }
    fs::read(path).ok()
}
