//! The suite of Pipe Mazes.

use super::SuiteMaze;
use super::pipe_drawings::DRAWINGS;
use super::winding_pipe::{self, Margins, SHAPES, Source, Start};
use crate::facts::Trait;
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Position, TextGrid};
use crate::{Puzzle, Solver};

/// Loops of these sizes have pockets and several pieces of inside, and are still quick to read.
const SMALL_SIZES: [usize; 4] = [14, 16, 18, 20];

/// Where `S` may lie.
struct Place {
    name: &'static str,
    borders: &'static [Direction],
    /// On a border, the shape decides which way the loop runs.
    is_clockwise: Option<bool>,
}

const PLACES: [Place; 10] = [
    Place { name: "clockwise", borders: &[], is_clockwise: Some(true) },
    Place { name: "anticlockwise", borders: &[], is_clockwise: Some(false) },
    Place { name: "on-top-row", borders: &[North], is_clockwise: None },
    Place { name: "on-bottom-row", borders: &[South], is_clockwise: None },
    Place { name: "in-first-column", borders: &[West], is_clockwise: None },
    Place { name: "in-last-column", borders: &[East], is_clockwise: None },
    Place { name: "at-top-left", borders: &[North, West], is_clockwise: None },
    Place { name: "at-top-right", borders: &[North, East], is_clockwise: None },
    Place { name: "at-bottom-left", borders: &[South, West], is_clockwise: None },
    Place { name: "at-bottom-right", borders: &[South, East], is_clockwise: None },
];

/// The rows and the columns of every real input.
const REAL_SIZE: usize = 140;

/// What two opposite [`MARGINS_OF_REAL_LOOPS`] add up to.
const SUM_OF_MARGINS: usize = 4;

/// A real loop often touches a border or two.
const MARGINS_OF_REAL_LOOPS: [Margins; 6] =
    [[2, 2, 2, 2], [0, 4, 2, 2], [4, 0, 2, 2], [2, 2, 0, 4], [2, 2, 4, 0], [4, 0, 0, 4]];

pub fn mazes() -> Vec<SuiteMaze> {
    let mut mazes = Vec::new();
    for drawing in DRAWINGS {
        mazes.extend(drawing.mazes(Puzzle::Pipe));
    }
    mazes.extend(each_shape_in_each_place());
    mazes.extend(like_real_inputs());
    mazes
}

fn each_shape_in_each_place() -> Vec<SuiteMaze> {
    // No loop is used twice, so that the answers differ.
    let sizes = SMALL_SIZES.into_iter().cycle();
    let mut sources = sizes.zip(0..).map(|(size, number)| Source { size, number });

    let mut mazes = Vec::new();
    for place in &PLACES {
        let margins = Direction::ALL.map(|side| usize::from(!place.borders.contains(&side)));
        for shape in &SHAPES {
            let leaves_the_grid = shape.arms.iter().any(|arm| place.borders.contains(arm));
            if leaves_the_grid {
                continue;
            }
            let start = Start { shape, borders: place.borders, is_clockwise: place.is_clockwise };
            let grid = sources.find_map(|source| winding_pipe::build(source, margins, &start));
            let text = grid.expect("the sources never end").into_text();
            let name = format!("start-is-{}-{}", shape.name, place.name);
            mazes.push(SuiteMaze::new(Puzzle::Pipe, &name, text));
        }
    }
    mazes
}

/// Each shape under `S`, on a loop that runs each way.
fn like_real_inputs() -> Vec<SuiteMaze> {
    let mut sources = (0..).map(|number| Source { size: REAL_SIZE - SUM_OF_MARGINS, number });
    let mut mazes = Vec::new();
    for shape in &SHAPES {
        for is_clockwise in [true, false] {
            let margins = MARGINS_OF_REAL_LOOPS[mazes.len() % MARGINS_OF_REAL_LOOPS.len()];
            let start = Start { shape, borders: &[], is_clockwise: Some(is_clockwise) };
            let build = |source| winding_pipe::build(source, margins, &start);
            let grid = sources.by_ref().filter_map(build).find(is_like_real_input);
            let text = grid.expect("the sources never end").into_text();
            mazes.push(SuiteMaze::like_real_input(Puzzle::Pipe, mazes.len() + 1, text));
        }
    }
    mazes
}

/// Solvers rely on some of these traits, and trip over the others. The generator's loops fill their
/// square, while a real one is round: it may touch a border, but never a corner.
fn is_like_real_input(grid: &TextGrid) -> bool {
    const TRAITS: [Trait; 4] =
        [Trait::JunkInside, Trait::JunkLoops, Trait::Squeeze, Trait::EnclosedByBends];
    const CENTRE: Position = Position { row: REAL_SIZE / 2, column: REAL_SIZE / 2 };

    let (_, facts) = Solver::new().facts(grid.text()).expect("a built maze is legal");
    let found = winding_pipe::trace(grid.text());
    let is_outermost = |index: usize| index == 0 || index == REAL_SIZE - 1;
    facts.rows == REAL_SIZE
        && facts.columns == REAL_SIZE
        && TRAITS.iter().all(|wanted| facts.traits.contains(wanted))
        && found.enclosed.contains(&CENTRE)
        && !found.tiles.iter().any(|at| is_outermost(at.row) && is_outermost(at.column))
}
