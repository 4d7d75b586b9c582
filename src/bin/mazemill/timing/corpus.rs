//! The inputs of a benchmark: loaded, and with their answers verified before anything is timed.

use std::collections::HashSet;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use mazemill::{Backend, Parts, Puzzle, Solver};
use xxhash_rust::xxh3::xxh3_64;

use crate::output::{console, diagnostic, units};
use crate::reports::check::{Case, Verdict};
use crate::survey::{Maze, Survey, Walk, is_stream};
use crate::{check, recorded};

/// With fewer distinct inputs, the branch predictor learns them and flatters the solver.
const FEW_INPUTS: usize = 32;

/// Of more inputs of one puzzle than this, only an even sample is held in memory.
const MOST_INPUTS: usize = 1024;
const MOST_BYTES: usize = 1 << 30;

/// Of a folder with more files than the first number, only about the second number are opened.
const HUGE_FOLDER_FILES: usize = 32_768;
const SAMPLED_FILES: usize = 4096;

/// A sample of a huge folder that holds fewer mazes is taken again, this many times larger.
const FEWEST_SAMPLED_MAZES: usize = 256;
const SAMPLE_GROWTH: usize = 16;

pub struct Corpus {
    /// Those puzzles that have any inputs.
    pub puzzles: Vec<PuzzleInputs>,
    pub any_invalid: bool,
}

pub struct PuzzleInputs {
    pub puzzle: Puzzle,
    pub mazes: Vec<Maze>,
    /// The content of each maze's file.
    pub texts: Vec<Vec<u8>>,
}

impl Corpus {
    pub fn load(paths: &[PathBuf], walk: &Walk) -> Result<Self> {
        ensure!(
            !paths.iter().any(|path| is_stream(path)),
            "a benchmark reads its inputs many times, so they must be files"
        );
        let Survey { mazes, failed, skipped } = survey_sample(paths, walk)?;
        for (path, error) in &failed {
            console::note(&diagnostic::error(path, error));
        }
        ensure!(!mazes.is_empty() || !failed.is_empty(), skipped.no_mazes());
        skipped.mention();

        let mut puzzles = Vec::new();
        for puzzle in [Puzzle::Pipe, Puzzle::Donut] {
            let own: Vec<&Maze> =
                mazes.iter().filter(|maze| maze.solution.puzzle == puzzle).collect();
            if !own.is_empty() {
                puzzles.push(PuzzleInputs::load(puzzle, &own, walk)?);
            }
        }
        Ok(Self { puzzles, any_invalid: !failed.is_empty() })
    }

    pub fn mazes(&self) -> impl Iterator<Item = &Maze> {
        self.puzzles.iter().flat_map(|inputs| &inputs.mazes)
    }

    /// In the order of [`Self::mazes`].
    pub fn texts(&self) -> impl Iterator<Item = &Vec<u8>> {
        self.puzzles.iter().flat_map(|inputs| &inputs.texts)
    }

    /// The mazes whose answers differ from those recorded below `paths`, or from the scalar ones.
    pub fn verify(&self, paths: &[PathBuf], walk: &Walk, parts: Parts) -> Result<Vec<Case>> {
        let names: HashSet<_> = self.mazes().filter_map(|maze| maze.path.file_name()).collect();
        let is_timed = |path: &Path| path.file_name().is_some_and(|name| names.contains(name));
        let may_hold_records = |path: &&PathBuf| path.is_dir() || recorded::is_table(path);
        let places: Vec<PathBuf> = paths.iter().filter(may_hold_records).cloned().collect();
        let records = recorded::find(&places, walk, is_timed);
        let scope = check::recorded::Scope { puzzle: None, parts };
        let mut cases = check::recorded::check(records, scope, walk)?;
        cases.retain(|case| case.verdict == Verdict::Wrong);

        let mut scalar = Solver::new().with_backend(Backend::Scalar)?.with_parts(parts);
        for (maze, text) in self.mazes().zip(self.texts()) {
            if scalar.solve(text).as_ref() != Ok(&maze.solution) {
                let reason = "the scalar back end gives another answer";
                cases.push(Case::new(maze.path.clone(), Verdict::Wrong, reason.into()));
            }
        }
        Ok(cases)
    }

    pub fn warn_if_few(&self) {
        for PuzzleInputs { puzzle, texts, .. } in &self.puzzles {
            let distinct: HashSet<&Vec<u8>> = texts.iter().collect();
            if distinct.len() < FEW_INPUTS {
                console::warning(&format!(
                    "with only {}, the CPU learns the mazes and the times come out too good; \
                     `mazemill generate {puzzle} --count 64 --out DIR` makes more",
                    units::count(distinct.len(), &format!("distinct {puzzle} input"))
                ));
            }
        }
    }

    /// Of the contents of the inputs, whatever their names and order.
    pub fn hash(&self) -> u64 {
        let mut hashes: Vec<[u8; 8]> =
            self.texts().map(|text| xxh3_64(text).to_le_bytes()).collect();
        hashes.sort_unstable();
        xxh3_64(hashes.as_flattened())
    }
}

impl PuzzleInputs {
    /// Reads the files of `mazes`, or of an even sample of them.
    fn load(puzzle: Puzzle, mazes: &[&Maze], walk: &Walk) -> Result<Self> {
        let mut inputs = Self { puzzle, mazes: Vec::new(), texts: Vec::new() };
        let mut bytes = 0;
        for &maze in mazes.iter().step_by(mazes.len().div_ceil(MOST_INPUTS)) {
            let text = walk.batch.read(&maze.path)?;
            bytes += text.len();
            inputs.mazes.push(maze.clone());
            inputs.texts.push(text);
            if bytes >= MOST_BYTES {
                break;
            }
        }
        Ok(inputs)
    }
}

/// Surveys all files below `paths`, or one shard of a huge folder. It is the same one in every run.
fn survey_sample(paths: &[PathBuf], walk: &Walk) -> Result<Survey> {
    let files = walk.batch.walk(paths.iter().cloned()).count();
    let mut shards = if files > HUGE_FOLDER_FILES { files / SAMPLED_FILES } else { 1 };
    while shards > 1 {
        let count = NonZeroU64::try_from(shards as u64)?;
        let survey = walk.with_batch(|batch| batch.with_shard(0, count)).survey(paths)?;
        if survey.mazes.len() >= FEWEST_SAMPLED_MAZES {
            console::note(&format!("took one in {shards} of {}", units::count(files, "file")));
            return Ok(survey);
        }
        shards /= SAMPLE_GROWTH;
    }
    walk.survey(paths)
}
