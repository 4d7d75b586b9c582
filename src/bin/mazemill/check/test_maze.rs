//! A maze that a program is tried on: one of the user's files, or one of the suite.

use std::path::{Path, PathBuf};

use anyhow::Result;
use mazemill::facts::Facts;
use mazemill::{Parts, Puzzle, Solution, Solver};

use crate::survey::Maze;

pub struct TestMaze {
    /// For a maze of the suite, this is only a name.
    pub path: PathBuf,
    pub solution: Solution,
    pub facts: Facts,
    pub source: Source,
}

pub enum Source {
    File,
    Suite { text: String, is_like_real_input: bool },
}

impl TestMaze {
    /// `None` if the maze was solved without its facts.
    pub fn of_file(maze: Maze) -> Option<Self> {
        let facts = *maze.facts?;
        Some(Self { path: maze.path, solution: maze.solution, facts, source: Source::File })
    }

    pub fn suite(puzzle: Puzzle, parts: Parts) -> Result<Vec<Self>> {
        let mut solver = Solver::new().with_parts(parts);
        let mut mazes = Vec::new();
        for maze in mazemill::suite(puzzle) {
            let (solution, facts) = solver.facts(maze.text.as_bytes())?;
            let source =
                Source::Suite { text: maze.text, is_like_real_input: maze.is_like_real_input };
            mazes.push(Self { path: Path::new("suite").join(maze.name), solution, facts, source });
        }
        Ok(mazes)
    }

    pub fn puzzle(&self) -> Puzzle {
        self.solution.puzzle
    }

    pub fn area(&self) -> usize {
        self.facts.rows * self.facts.columns
    }

    /// `None` for a file, of which that is not known.
    pub fn is_like_real_input(&self) -> Option<bool> {
        match self.source {
            Source::File => None,
            Source::Suite { is_like_real_input, .. } => Some(is_like_real_input),
        }
    }
}
