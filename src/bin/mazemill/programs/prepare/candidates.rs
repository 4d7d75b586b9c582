//! The files that a program may be reading its input from.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use mazemill::{Parts, Solution};

use super::files::Mazes;
use super::mentions::{self, Mention, is_named_like_input};
use super::naming;
use super::probing::shares_answer;
use crate::answers::Answers;
use crate::programs::copy::Project;
use crate::programs::source::is_source;
use crate::programs::{Program, Reply, complaint};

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

/// Why a file may be the input, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// It is missing or no maze, but a source file names it.
    NamedInOtherSource,
    HoldsMaze,
    /// The command or the program's own source names it.
    NamedInOwnSource,
    HoldsMazeAndIsNamed,
    ReportedMissing,
    /// The program prints the answers to this maze.
    AnswersMatch,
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
    for Mention { path, is_own } in mentions::find(program, project) {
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
        let solution = mazes.get(&path).cloned();
        if solution.is_some() || (!is_source(&path) && can_be_written(&path)) {
            candidates.push(Candidate { path: project.way_to(&path), solution, evidence });
        }
    }
    candidates.sort_by_cached_key(|candidate| {
        let names_the_day = naming::names_a_day(&candidate.path);
        let distance = candidate.path.components().count();
        // Of two mazes that are equally likely, the smaller is probably an example.
        let bytes = project.resolve(&candidate.path).metadata().map_or(0, |file| file.len());
        (Reverse(candidate.evidence), Reverse(names_the_day), distance, Reverse(bytes))
    });
    candidates
}

/// Whether a file could stand at `path`: it is no folder, and does not lie below a file.
fn can_be_written(path: &Path) -> bool {
    !path.is_dir() && !path.ancestors().skip(1).any(Path::is_file)
}
