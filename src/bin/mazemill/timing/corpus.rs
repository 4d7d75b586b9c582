//! The inputs of a benchmark: loaded, and with their answers verified before anything is timed.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use mazemill::batch::{Batch, Outcome};
use mazemill::{Backend, Parts, Puzzle, Solution, Solver};
use xxhash_rust::xxh3::xxh3_64;

use crate::answers;
use crate::check::{Case, Fault, recorded};
use crate::options::Resources;
use crate::output::{console, diagnostic, units};

/// With fewer distinct inputs, the branch predictor learns them and flatters the solver.
const FEW_INPUTS: usize = 32;

/// Of more inputs of one puzzle, an even sample is held in memory.
const MOST_INPUTS: usize = 1024;
const MOST_BYTES: u64 = 1 << 30;

pub struct Maze {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub hash: u64,
    pub solution: Solution,
}

pub struct Corpus {
    /// Every file that is a valid maze.
    pub files: Vec<PathBuf>,
    /// Those in memory, ordered by puzzle.
    pub mazes: Vec<Maze>,
    pub any_invalid: bool,
}

impl Corpus {
    pub fn load(paths: &[PathBuf], batch: &Batch) -> Result<Self> {
        let is_stream = |path: &PathBuf| {
            path.as_os_str() == "-" || path.exists() && !path.is_file() && !path.is_dir()
        };
        ensure!(
            !paths.iter().any(is_stream),
            "a benchmark reads its inputs many times, so they must be files"
        );
        let (mut solved, mut any_invalid) = (Vec::new(), false);
        batch.run(paths.iter().cloned(), |entries| {
            for entry in entries {
                match entry.outcome {
                    Outcome::Solved(solution) => solved.push((entry.path, solution)),
                    Outcome::Failed(error) => {
                        console::note(&diagnostic::error(&entry.path, &error));
                        any_invalid = true;
                    }
                    _ => {}
                }
            }
            Ok(())
        })?;

        let mut mazes = Vec::new();
        for puzzle in [Puzzle::Pipe, Puzzle::Donut] {
            let all: Vec<&(PathBuf, Solution)> =
                solved.iter().filter(|(_, found)| found.puzzle == puzzle).collect();
            let mut room = MOST_BYTES;
            for (path, solution) in all.iter().step_by(all.len().div_ceil(MOST_INPUTS).max(1)) {
                let bytes = batch.read(path)?;
                room = room.saturating_sub(bytes.len() as u64);
                mazes.push(Maze {
                    path: path.clone(),
                    hash: xxh3_64(&bytes),
                    bytes,
                    solution: solution.clone(),
                });
                if room == 0 {
                    break;
                }
            }
        }
        Ok(Self { files: solved.into_iter().map(|(path, _)| path).collect(), mazes, any_invalid })
    }

    pub fn by_puzzle(&self) -> impl Iterator<Item = &[Maze]> {
        self.mazes.chunk_by(|a, b| a.solution.puzzle == b.solution.puzzle)
    }

    /// The mazes whose answers differ from those recorded below `paths`, or from the scalar ones.
    pub fn verify(
        &self,
        paths: &[PathBuf],
        solver: &Solver,
        resources: &Resources,
    ) -> Result<Vec<Case>> {
        let mut cases =
            recorded::check(answers::find(paths), (None, Parts::Both), solver, resources)?;
        cases.retain(|case| matches!(case.failure, Some((Fault::Wrong, _))));
        let mut scalar = Solver::new().with_backend(Backend::Scalar)?;
        for maze in self
            .mazes
            .iter()
            .filter(|maze| scalar.solve(&maze.bytes).as_ref() != Ok(&maze.solution))
        {
            let failure = Some((Fault::Wrong, "the scalar back end gives another answer".into()));
            cases.push(Case { path: maze.path.clone(), failure, time: None });
        }
        Ok(cases)
    }

    pub fn warn_if_few(&self) {
        for mazes in self.by_puzzle() {
            let (puzzle, distinct) = (
                mazes[0].solution.puzzle,
                mazes.iter().map(|maze| maze.hash).collect::<HashSet<u64>>().len(),
            );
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
            self.mazes.iter().map(|maze| maze.hash.to_le_bytes()).collect();
        hashes.sort_unstable();
        xxh3_64(hashes.as_flattened())
    }
}
