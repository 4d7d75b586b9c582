//! The suite of Pipe Mazes.

use super::pipe_drawings::DRAWINGS;
use super::{SuiteMaze, pipe_start};
use crate::Puzzle;
use crate::generate::{Generator, Style};

pub fn mazes() -> Vec<SuiteMaze> {
    let mut mazes = Vec::new();
    for drawing in DRAWINGS {
        mazes.extend(drawing.mazes(Puzzle::Pipe));
    }
    mazes.extend(pipe_start::mazes());
    let official = Generator::new(Puzzle::Pipe, Style::Official);
    for number in 0..6 {
        let text = official.maze(number);
        mazes.push(SuiteMaze::like_real_input(Puzzle::Pipe, &(number + 1).to_string(), text));
    }
    mazes
}
