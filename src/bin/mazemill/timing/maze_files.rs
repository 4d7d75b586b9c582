//! The mazes of one puzzle, in temporary files for other programs to read.

use std::f64::consts::SQRT_2;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mazemill::{Parts, Puzzle, Solver};

use super::corpus::PuzzleInputs;
use crate::cleanup::Scratch;
use crate::survey::Maze;

pub struct MazeFiles<'a> {
    pub puzzle: Puzzle,
    pub mazes: &'a [Maze],
    paths: Vec<PathBuf>,
    _folder: Scratch,
}

impl<'a> MazeFiles<'a> {
    /// Writes each maze as the site serves it.
    pub fn new(inputs: &'a PuzzleInputs, parts: Parts) -> Result<Self> {
        let folder = Scratch::new()?;
        let mut solver = Solver::new().with_parts(parts);
        let mut paths = Vec::new();
        for (index, text) in inputs.texts.iter().enumerate() {
            let path = folder.path().join(format!("{index}.txt"));
            std::fs::write(&path, solver.clean_text(text)?)?;
            paths.push(path);
        }
        Ok(Self { puzzle: inputs.puzzle, mazes: &inputs.mazes, paths, _folder: folder })
    }

    pub fn path(&self, index: usize) -> &Path {
        &self.paths[index]
    }

    /// The index of every maze, in the order in which programs get them.
    pub fn order(&self) -> Vec<usize> {
        spread(self.mazes.len())
    }
}

/// The numbers below `count`, in an order of which every stretch is an even sample. Folders are
/// often sorted by size or kind, and a slow program gets only the first few mazes.
fn spread(count: usize) -> Vec<usize> {
    // The multiples of an irrational number fall evenly between the whole numbers.
    let key = |index: usize| (index as f64 * SQRT_2).fract();
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&a, &b| key(a).total_cmp(&key(b)));
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_eight_mazes_in_a_row_come_from_both_halves_of_the_folder() {
        for count in 8..=1024 {
            for stretch in spread(count).windows(8) {
                let early = stretch.iter().filter(|&&index| index < count / 2).count();
                assert!((1..8).contains(&early), "{stretch:?} of {count}");
            }
        }
    }
}
