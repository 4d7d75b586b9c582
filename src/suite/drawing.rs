//! A maze that is drawn out in the source, and the four ways in which the suite turns it.
//!
//! A solver often treats rows and columns, or a side and its opposite, with separate code. Turning
//! a drawing shows its point to each of them. Labels stay readable: transposing keeps the order of
//! their letters, and a half turn reverses them all alike.

use super::SuiteMaze;
use crate::grid::{Position, TextGrid};
use crate::{Puzzle, Solver};

pub struct Drawing {
    pub name: &'static str,
    /// It may be indented, and may lack trailing blanks.
    pub picture: &'static str,
}

impl Drawing {
    /// The drawing in each orientation that differs from the others.
    pub fn mazes(&self, puzzle: Puzzle) -> Vec<SuiteMaze> {
        let upright = self.to_grid();
        let turned = half_turn(puzzle, &upright);
        let orientations = [
            ("", upright.clone()),
            ("-transposed", transpose(puzzle, &upright)),
            ("-turned", turned.clone()),
            ("-turned-transposed", transpose(puzzle, &turned)),
        ];
        let mut mazes: Vec<SuiteMaze> = Vec::new();
        for (suffix, grid) in orientations {
            let maze = SuiteMaze::new(puzzle, &format!("{}{suffix}", self.name), grid.into_text());
            if mazes.iter().all(|earlier| earlier.text != maze.text) {
                mazes.push(maze);
            }
        }
        mazes
    }

    fn to_grid(&self) -> TextGrid {
        let clean = Solver::new().clean_text(self.picture.as_bytes());
        TextGrid::from_clean_text(clean.expect("a drawing is a legal maze").into_bytes())
    }
}

/// Swaps rows and columns.
fn transpose(puzzle: Puzzle, grid: &TextGrid) -> TextGrid {
    let mut transposed = TextGrid::filled(grid.columns(), grid.rows(), b' ');
    for at in grid.area().positions() {
        transposed[Position { row: at.column, column: at.row }] = match (puzzle, grid[at]) {
            (Puzzle::Pipe, b'|') => b'-',
            (Puzzle::Pipe, b'-') => b'|',
            (Puzzle::Pipe, b'L') => b'7',
            (Puzzle::Pipe, b'7') => b'L',
            (_, unchanged) => unchanged,
        };
    }
    transposed
}

fn half_turn(puzzle: Puzzle, grid: &TextGrid) -> TextGrid {
    let mut turned = grid.clone();
    for at in grid.area().positions() {
        let row = grid.rows() - 1 - at.row;
        let column = grid.columns() - 1 - at.column;
        turned[Position { row, column }] = match (puzzle, grid[at]) {
            (Puzzle::Pipe, b'L') => b'7',
            (Puzzle::Pipe, b'7') => b'L',
            (Puzzle::Pipe, b'F') => b'J',
            (Puzzle::Pipe, b'J') => b'F',
            (_, unchanged) => unchanged,
        };
    }
    turned
}
