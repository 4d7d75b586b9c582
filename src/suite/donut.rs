//! The suite of Donut Mazes.

use super::{SuiteMaze, deep_donut};
use crate::Puzzle;
use crate::generate::{Generator, Style};

pub fn mazes() -> Vec<SuiteMaze> {
    let mut mazes = Vec::new();
    let official = Generator::new(Puzzle::Donut, Style::Official);
    for size in [25, 29, 33, 37, 41, 45] {
        let text = official.clone().with_size(size).expect("the size is legal").maze(0);
        mazes.push(SuiteMaze::new(Puzzle::Donut, &format!("ordinary-{size}"), text));
    }
    mazes.extend(deep_donut::mazes());
    for number in 0..4 {
        let text = official.maze(number);
        mazes.push(SuiteMaze::like_real_input(Puzzle::Donut, &(number + 1).to_string(), text));
    }
    mazes
}
