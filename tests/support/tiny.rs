//! Legal mazes that are tinier and thinner than any that the generator makes.

use std::ops::Range;

use fastrand::Rng;
use mazemill::Puzzle;
use mazemill::generate::Style;

use super::{reference, to_text};

/// Room for a label on each side of the ring.
const MARGIN: usize = 2;

/// A row and a column.
type Place = (usize, usize);

pub fn mazes(puzzle: Puzzle, count: usize) -> impl Iterator<Item = String> {
    let mut rng = Rng::with_seed(1);
    let mut number = 0;
    let candidates = std::iter::repeat_with(move || {
        number += 1;
        match puzzle {
            Puzzle::Pipe => Some(super::sized(puzzle, Style::Awkward, rng.usize(2..6), number)),
            Puzzle::Donut => donut(&mut rng),
        }
    });
    candidates.flatten().take(count)
}

/// The ring's rows, or its columns.
struct Axis {
    ring: Range<usize>,
    hole: Range<usize>,
}

impl Axis {
    fn random(rng: &mut Rng) -> Self {
        let longest_hole = if rng.u8(..4) == 0 { 30 } else { 6 };
        let hole_start = MARGIN + rng.usize(1..=3);
        let hole_end = hole_start + rng.usize(1..longest_hole);
        Self { ring: MARGIN..hole_end + rng.usize(1..=3), hole: hole_start..hole_end }
    }
}

/// A tile on an edge of the ring, and the places beside it where a label could stand.
struct Doorway {
    tile: Place,
    near: Place,
    far: Place,
}

/// Sides of one to three tiles, and doors anywhere: side by side, in corners, two on a tile. `None`
/// if the random choices did not make a legal maze.
fn donut(rng: &mut Rng) -> Option<String> {
    let rows = Axis::random(rng);
    let columns = Axis::random(rng);
    let in_hole = |(row, column): Place| rows.hole.contains(&row) && columns.hole.contains(&column);
    let on_ring =
        |at: Place| rows.ring.contains(&at.0) && columns.ring.contains(&at.1) && !in_hole(at);

    let mut grid = vec![vec![b' '; columns.ring.end + MARGIN]; rows.ring.end + MARGIN];
    let mut outer = Vec::new();
    let mut inner = Vec::new();
    for row in rows.ring.clone() {
        for column in columns.ring.clone().filter(|&column| on_ring((row, column))) {
            let mut doorways = Vec::from(doorways_around((row, column)));
            doorways.retain(|doorway| !on_ring(doorway.near));
            let is_on_edge = !doorways.is_empty();
            grid[row][column] = if is_on_edge || rng.u8(..4) == 0 { b'#' } else { b'.' };
            for doorway in doorways.into_iter().filter(|doorway| !on_ring(doorway.far)) {
                let edge = if in_hole(doorway.near) { &mut inner } else { &mut outer };
                edge.push(doorway);
            }
        }
    }

    rng.shuffle(&mut outer);
    rng.shuffle(&mut inner);
    let portals = rng.usize(..4);
    add_door(&mut grid, outer.pop()?, b"AA")?;
    add_door(&mut grid, outer.pop()?, b"ZZ")?;
    for label in &[b"BC", b"CB", b"KU"][..portals] {
        add_door(&mut grid, outer.pop()?, label)?;
        add_door(&mut grid, inner.pop()?, label)?;
    }
    let maze = to_text(&grid);
    if reference::donut(&maze).is_some() && !has_lone_letter(&grid) { Some(maze) } else { None }
}

fn doorways_around(tile: Place) -> [Doorway; 4] {
    let (row, column) = tile;
    [
        Doorway { tile, near: (row - 1, column), far: (row - 2, column) },
        Doorway { tile, near: (row + 1, column), far: (row + 2, column) },
        Doorway { tile, near: (row, column - 1), far: (row, column - 2) },
        Doorway { tile, near: (row, column + 1), far: (row, column + 2) },
    ]
}

/// `None` if another label is in the way.
fn add_door(grid: &mut [Vec<u8>], doorway: Doorway, label: &[u8; 2]) -> Option<()> {
    let Doorway { tile, near, far } = doorway;
    let writes = [(tile, b'.'), (near.min(far), label[0]), (near.max(far), label[1])];
    for ((row, column), character) in writes {
        if grid[row][column].is_ascii_uppercase() {
            return None;
        }
        grid[row][column] = character;
    }
    Some(())
}

/// Whether a letter touches an open tile without a second letter behind it.
fn has_lone_letter(grid: &[Vec<u8>]) -> bool {
    let turned: Vec<Vec<u8>> =
        (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect();
    let is_lone = |three: &[u8]| {
        three[1].is_ascii_uppercase()
            && three.contains(&b'.')
            && !three[0].is_ascii_uppercase()
            && !three[2].is_ascii_uppercase()
    };
    grid.iter().chain(&turned).any(|line| line.windows(3).any(is_lone))
}
