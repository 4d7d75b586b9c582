//! What `check --solver` tries the programs on: the user's mazes, or the suite.

use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Result, ensure};
use mazemill::Puzzle;

use crate::check::test_maze::{Source, TestMaze};
use crate::commands::options::Scope;
use crate::commands::program_options;
use crate::programs::{CannotRun, Probe, Program};
use crate::recorded;
use crate::reports::check::Case;
use crate::survey::{Maze, Walk, is_stream};

/// How many of the suite's mazes of each puzzle serve to get a program to run. Both kinds are
/// needed, since a program may take seconds on a maze of the real size, or work on no other.
const SMALL_PROBES: usize = 3;
const PROBES_LIKE_REAL_INPUTS: usize = 2;

pub struct Mazes {
    solved: Vec<TestMaze>,
    pub unreadable: Vec<Case>,
    /// `None` for the suite.
    files: Option<Vec<Maze>>,
}

impl Mazes {
    pub fn suite(scope: &Scope) -> Result<Self> {
        let mut solved = Vec::new();
        for puzzle in [Puzzle::Pipe, Puzzle::Donut] {
            if scope.puzzle().is_none_or(|asked| asked == puzzle) {
                solved.extend(TestMaze::suite(puzzle, scope.parts())?);
            }
        }
        Ok(Self { solved, unreadable: Vec::new(), files: None })
    }

    pub fn read(paths: &[PathBuf], walk: &Walk) -> Result<Self> {
        let paths: Vec<PathBuf> = paths.iter().flat_map(|path| expand_table(path, walk)).collect();
        ensure!(!paths.iter().any(|path| is_stream(path)), "a program is given files, not streams");

        let survey = walk.with_batch(|batch| batch.with_facts(true)).survey(&paths)?;
        ensure!(!survey.mazes.is_empty() || !survey.failed.is_empty(), survey.skipped.no_mazes());
        survey.skipped.mention();
        let solved = survey.mazes.iter().cloned().filter_map(TestMaze::of_file).collect();
        let unreadable =
            survey.failed.into_iter().map(|(path, error)| Case::unreadable(path, error)).collect();
        Ok(Self { solved, unreadable, files: Some(survey.mazes) })
    }

    /// Those of the puzzle that `program` solves.
    pub fn of(&self, program: &Program) -> Vec<&TestMaze> {
        self.solved.iter().filter(|maze| program.takes(maze.puzzle())).collect()
    }

    /// Gets `program` ready to run, with the help of a few of these mazes.
    pub fn prepare(&self, program: &mut Program, walk: &Walk) -> Result<Option<CannotRun>> {
        let Some(files) = &self.files else {
            return program_options::prepare_with_probes(
                program,
                &suite_probes(&self.solved),
                &[],
                walk,
            );
        };
        let mut probes = program_options::probes_among(files, program, walk)?;
        // One maze cannot show whether the program reads what it is given, or its own copy of that.
        if !program.is_told_its_input()
            && let Some(first) = probes.first()
            && probes.iter().all(|probe| probe.expected() == first.expected())
        {
            let suite = TestMaze::suite(first.solution.puzzle, program.settings.parts)?;
            probes.extend(suite_probes(&suite));
        }
        program_options::prepare_with_probes(program, &probes, files, walk)
    }
}

fn suite_probes(suite: &[TestMaze]) -> Vec<Probe> {
    let mut probes = Vec::new();
    for puzzle in [Puzzle::Pipe, Puzzle::Donut] {
        let (like_real_inputs, small): (Vec<&TestMaze>, Vec<&TestMaze>) = suite
            .iter()
            .filter(|maze| maze.puzzle() == puzzle && has_telling_answers(maze))
            .partition(|maze| maze.is_like_real_input() == Some(true));
        let like_real_inputs = like_real_inputs.into_iter().take(PROBES_LIKE_REAL_INPUTS);
        for maze in small.into_iter().take(SMALL_PROBES).chain(like_real_inputs) {
            if let Source::Suite { text, .. } = &maze.source {
                probes.push(Probe { text: text.clone(), solution: maze.solution.clone() });
            }
        }
    }
    probes
}

/// A program that does not solve a maze at all is apt to print 0 or 1.
fn has_telling_answers(maze: &TestMaze) -> bool {
    [maze.solution.part1, maze.solution.part2].into_iter().flatten().all(|answer| answer > 1)
}

/// A table of answers stands for the mazes that it lists, and any other path for itself.
fn expand_table(path: &Path, walk: &Walk) -> Vec<PathBuf> {
    let path = path.to_path_buf();
    if !path.is_file() || !recorded::is_table(&path) {
        return vec![path];
    }
    let listed = recorded::find(slice::from_ref(&path), walk, |_| true);
    listed.into_iter().map(|expectation| expectation.path).collect()
}
