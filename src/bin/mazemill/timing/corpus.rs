//! The inputs of a benchmark: loaded, and with their answers verified before anything is timed.

use std::collections::HashSet;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use mazemill::{Backend, Parts, Puzzle, Solver};
use xxhash_rust::xxh3::xxh3_64;

use crate::output::{console, diagnostic, units};
use crate::reports::check::{Case, Verdict};
use crate::survey::{Maze, Survey, Walk};
use crate::{check, recorded};

/// With fewer distinct inputs, the branch predictor learns them and flatters the solver.
const FEW_INPUTS: usize = 32;

/// Of more inputs of one puzzle, an even sample is held in memory.
const MOST_INPUTS: usize = 1024;
const MOST_BYTES: u64 = 1 << 30;

/// Of many times more files, only about this many are opened, if they hold enough mazes.
const MOST_FILES: usize = 4096;

pub struct Corpus {
    /// Ordered by puzzle.
    pub mazes: Vec<Maze>,
    /// The file of each.
    pub texts: Vec<Vec<u8>>,
    pub any_invalid: bool,
}

impl Corpus {
    pub fn load(paths: &[PathBuf], walk: &Walk) -> Result<Self> {
        let is_stream = |path: &PathBuf| {
            path.as_os_str() == "-" || path.exists() && !path.is_file() && !path.is_dir()
        };
        ensure!(
            !paths.iter().any(is_stream),
            "a benchmark reads its inputs many times, so they must be files"
        );
        let Survey { mazes: solved, failed, skipped } = sample(paths, walk)?;
        failed.iter().for_each(|(path, error)| console::note(&diagnostic::error(path, error)));
        ensure!(!solved.is_empty() || !failed.is_empty(), skipped.no_mazes());
        skipped.mention();

        let mut corpus =
            Self { mazes: Vec::new(), texts: Vec::new(), any_invalid: !failed.is_empty() };
        for puzzle in [Puzzle::Pipe, Puzzle::Donut] {
            let all: Vec<&Maze> =
                solved.iter().filter(|maze| maze.solution.puzzle == puzzle).collect();
            let mut room = MOST_BYTES;
            for &maze in all.iter().step_by(all.len().div_ceil(MOST_INPUTS).max(1)) {
                let text = walk.batch.read(&maze.path)?;
                room = room.saturating_sub(text.len() as u64);
                corpus.mazes.push(maze.clone());
                corpus.texts.push(text);
                if room == 0 {
                    break;
                }
            }
        }
        Ok(corpus)
    }

    /// The mazes of each puzzle, with their files.
    pub fn by_puzzle(&self) -> impl Iterator<Item = (&[Maze], &[Vec<u8>])> {
        let pipes = self.mazes.partition_point(|maze| maze.solution.puzzle == Puzzle::Pipe);
        let ranges =
            [0..pipes, pipes..self.mazes.len()].into_iter().filter(|range| !range.is_empty());
        ranges.map(|range| (&self.mazes[range.clone()], &self.texts[range]))
    }

    /// The mazes whose answers differ from those recorded below `paths`, or from the scalar ones.
    pub fn verify(&self, paths: &[PathBuf], walk: &Walk, parts: Parts) -> Result<Vec<Case>> {
        let names: HashSet<_> =
            self.mazes.iter().filter_map(|maze| maze.path.file_name()).collect();
        let is_timed = |path: &Path| path.file_name().is_some_and(|name| names.contains(name));
        let folders: Vec<PathBuf> = paths
            .iter()
            .filter(|path| path.is_dir() || recorded::is_table(path))
            .cloned()
            .collect();
        let mut cases =
            check::recorded::check(recorded::find(&folders, walk, is_timed), (None, parts), walk)?;
        cases.retain(|case| case.verdict == Verdict::Wrong);
        let mut scalar = Solver::new().with_backend(Backend::Scalar)?.with_parts(parts);
        for (maze, text) in self.mazes.iter().zip(&self.texts) {
            if scalar.solve(text).as_ref() != Ok(&maze.solution) {
                cases.push(Case::new(
                    maze.path.clone(),
                    Verdict::Wrong,
                    "the scalar back end gives another answer".into(),
                ));
            }
        }
        Ok(cases)
    }

    pub fn warn_if_few(&self) {
        for (mazes, texts) in self.by_puzzle() {
            let (puzzle, distinct) =
                (mazes[0].solution.puzzle, texts.iter().collect::<HashSet<_>>().len());
            if distinct < FEW_INPUTS {
                console::warning(&format!(
                    "with only {}, the CPU learns the mazes and the times come out too good; \
                     `mazemill generate {puzzle} --count 64 --out DIR` makes more",
                    units::count(distinct, &format!("distinct {puzzle} input"))
                ));
            }
        }
    }

    pub fn hash(&self) -> u64 {
        let mut hashes: Vec<[u8; 8]> =
            self.texts.iter().map(|text| xxh3_64(text).to_le_bytes()).collect();
        hashes.sort_unstable();
        xxh3_64(hashes.as_flattened())
    }
}

/// Surveys one shard of a huge folder, which is the same one in every run.
fn sample(paths: &[PathBuf], walk: &Walk) -> Result<Survey> {
    let files = walk.batch.walk(paths.iter().cloned()).count();
    let mut shards = if files > 8 * MOST_FILES { files / MOST_FILES } else { 1 };
    loop {
        let count = NonZeroU64::new(shards as u64).unwrap_or(NonZeroU64::MIN);
        let survey = walk.with_batch(|batch| batch.with_shard(0, count)).survey(paths)?;
        if shards <= 1 {
            return Ok(survey);
        } else if survey.mazes.len() >= MOST_INPUTS / 4 {
            console::note(&format!("took one in {shards} of {}", units::count(files, "file")));
            return Ok(survey);
        }
        shards /= 16;
    }
}
