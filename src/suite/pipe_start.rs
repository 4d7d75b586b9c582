//! Pipe Mazes with each shape under `S`, in each place where that shape can lie.
//!
//! Each takes a winding loop from the generator, frames it so that it touches the wanted borders,
//! and moves `S` to a tile of the wanted shape. The junk is laid to mislead:
//!
//! ```text
//! L|F-S7J.    Every free tile beside S holds a pipe, though none points at it.
//! .FJ7-|F-
//! 7L---J.L
//! ||||||||    The opposite border points off the grid, at S if an index wraps round.
//! ```

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::SuiteMaze;
use crate::facts::Trait;
use crate::generate::{Generator, Style};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Position, TextGrid};
use crate::pipe::{GROUND, START, character};
use crate::trace::Findings;
use crate::{Puzzle, Solver};

/// The loops are large enough for pockets and several pieces of inside, and still quick to read.
const SIZES: [usize; 4] = [14, 16, 18, 20];

/// Ground comes twice, so that it makes a quarter of the junk.
const JUNK: &[u8] = b"|-LJ7F..";

/// What may lie under `S`.
struct Shape {
    name: &'static str,
    arms: [Direction; 2],
}

const SHAPES: [Shape; 6] = [
    Shape { name: "vertical", arms: [North, South] },
    Shape { name: "horizontal", arms: [West, East] },
    Shape { name: "l", arms: [North, East] },
    Shape { name: "j", arms: [North, West] },
    Shape { name: "7", arms: [South, West] },
    Shape { name: "f", arms: [South, East] },
];

impl Shape {
    fn character(&self) -> u8 {
        character(self.arms[0].bit() | self.arms[1].bit())
    }
}

/// Where `S` may lie.
struct Place {
    name: &'static str,
    /// The borders that it is on.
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

pub fn mazes() -> Vec<SuiteMaze> {
    let mut builder =
        Builder { solver: Solver::new(), random: Xoshiro256PlusPlus::seed_from_u64(0) };
    // No loop is used twice, so that the answers differ.
    let mut numbers = 0..;
    let mut mazes = Vec::new();
    for place in &PLACES {
        for shape in &SHAPES {
            let leaves_the_grid = shape.arms.iter().any(|arm| place.borders.contains(arm));
            if leaves_the_grid {
                continue;
            }
            let grid = numbers.find_map(|number| builder.build(number, place, shape));
            let text = grid.expect("the numbers never end").into_text();
            let name = format!("start-is-{}-{}", shape.name, place.name);
            mazes.push(SuiteMaze::new(Puzzle::Pipe, &name, text));
        }
    }
    mazes
}

struct Builder {
    solver: Solver,
    random: Xoshiro256PlusPlus,
}

impl Builder {
    /// A maze with the loop of that `number`, if that has a tile of `shape` in `place`.
    fn build(&mut self, number: usize, place: &Place, shape: &Shape) -> Option<TextGrid> {
        let tiles = self.winding_loop(number);
        let bare = draw_loop(&tiles, place.borders);
        let start = self.choose_start(&bare, place, shape)?;
        let mut grid = self.add_junk(&bare, start, place.borders);
        grid[start] = START;
        Some(grid)
    }

    /// The tiles of a generated loop, in order.
    fn winding_loop(&mut self, number: usize) -> Vec<Position> {
        let generator = Generator::new(Puzzle::Pipe, Style::Official);
        let generator =
            generator.with_size(SIZES[number % SIZES.len()]).expect("the size is legal");
        let trace = self.solver.trace(&generator.maze(number as u64));
        match trace.expect("a generated maze is legal").findings {
            Findings::Pipe(found) => found.tiles,
            Findings::Donut(_) => unreachable!("the generator makes Pipe Mazes"),
        }
    }

    /// Of the tiles that fit, the one nearest to the centre. It has the most tiles on each side, so
    /// a ray that misjudges it goes wrong in whichever direction it runs.
    fn choose_start(&mut self, bare: &TextGrid, place: &Place, shape: &Shape) -> Option<Position> {
        let fits = |at: &Position| {
            let is_on_border = |&side: &Direction| bare.get(at.step(side)).is_none();
            bare[*at] == shape.character() && place.borders.iter().all(is_on_border)
        };
        let mut candidates: Vec<Position> = bare.area().positions().filter(fits).collect();
        candidates.sort_by_key(|at| {
            at.row.abs_diff(bare.rows() / 2) + at.column.abs_diff(bare.columns() / 2)
        });
        candidates.into_iter().find(|&start| match place.is_clockwise {
            Some(is_wanted) => self.is_clockwise(bare, start) == is_wanted,
            None => true,
        })
    }

    fn is_clockwise(&mut self, bare: &TextGrid, start: Position) -> bool {
        let mut grid = bare.clone();
        grid[start] = START;
        let (_, facts) = self.solver.facts(grid.text()).expect("a loop with a start is legal");
        facts.traits.contains(&Trait::Clockwise)
    }

    fn add_junk(&mut self, bare: &TextGrid, start: Position, borders: &[Direction]) -> TextGrid {
        let mut grid = bare.clone();
        for at in bare.area().positions() {
            if bare[at] == GROUND {
                grid[at] = self.pick(JUNK);
            }
        }
        for (at, side) in bare.area().border() {
            if borders.contains(&side.reverse()) && bare[at] == GROUND {
                grid[at] = character(side.bit() | side.reverse().bit());
            }
        }
        for side in Direction::ALL {
            let neighbour = start.step(side);
            if bare.get(neighbour) == Some(GROUND) {
                let pointing_away = SHAPES.iter().filter(|it| !it.arms.contains(&side.reverse()));
                let pipes: Vec<u8> = pointing_away.map(Shape::character).collect();
                grid[neighbour] = self.pick(&pipes);
            }
        }
        grid
    }

    fn pick(&mut self, characters: &[u8]) -> u8 {
        characters[self.random.next_u32() as usize % characters.len()]
    }
}

/// The loop alone, on ground. It touches `borders`, and is one tile away from the other sides.
fn draw_loop(tiles: &[Position], borders: &[Direction]) -> TextGrid {
    let margin = |side: Direction| usize::from(!borders.contains(&side));
    let rows = || tiles.iter().map(|at| at.row);
    let columns = || tiles.iter().map(|at| at.column);
    let top = rows().min().unwrap_or(0);
    let left = columns().min().unwrap_or(0);
    let height = rows().max().unwrap_or(0) - top + 1;
    let width = columns().max().unwrap_or(0) - left + 1;

    let mut grid = TextGrid::filled(
        margin(North) + height + margin(South),
        margin(West) + width + margin(East),
        GROUND,
    );
    for (index, &tile) in tiles.iter().enumerate() {
        let before = tiles[(index + tiles.len() - 1) % tiles.len()];
        let after = tiles[(index + 1) % tiles.len()];
        let mut arms = 0;
        for side in Direction::ALL {
            if tile.step(side) == before || tile.step(side) == after {
                arms |= side.bit();
            }
        }
        let row = tile.row - top + margin(North);
        let column = tile.column - left + margin(West);
        grid[Position { row, column }] = character(arms);
    }
    grid
}
