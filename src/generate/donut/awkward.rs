//! Small Donut Mazes that keep the rules, and are otherwise unlike real inputs.

use std::ops::Range;

use super::drawing::{self, BLANK, Doorway, Ring, THINNEST_SIDE, WIDTH_PER_THICKNESS};
use crate::donut::{Label, MARGIN, OPEN, WALL};
use crate::generate::random::Random;
use crate::grid::{Direction, Position, Rectangle, TextGrid};

/// A label, and a blank between it and the far edge.
const SMALLEST_HOLE: usize = 3;
pub const SMALLEST_SIZE: usize = 2 * MARGIN + 2 * THINNEST_SIDE + SMALLEST_HOLE;

pub const LARGEST_USUAL_SIZE: usize = 70;

/// Each maze takes one value from each of these lists, so that the mazes differ widely.
const SIZE_LIMITS: [usize; 4] = [20, 36, 36, LARGEST_USUAL_SIZE];
const PORTAL_LIMITS: [usize; 3] = [3, 12, 40];
pub const WINDING_PERCENTS: [usize; 3] = [0, 50, 95];
pub const KNOCKED_OUT_PERCENTS: [usize; 5] = [0, 0, 8, 80, 100];

const MOST_PARTITIONS: usize = 4;

pub fn draw(random: &mut Random, size: Option<usize>) -> TextGrid {
    let rows = size.unwrap_or_else(|| any_size(random));
    let columns = size.unwrap_or_else(|| any_size(random));
    let hole = Rectangle { rows: hole_span(random, rows), columns: hole_span(random, columns) };
    let ring = Ring { rows, columns, hole };
    let interior = Interior::of(&ring);

    let mut grid = ring.draw_solid();
    carve_corridors(&mut grid, random, &interior);
    add_partitions(&mut grid, random, &interior);
    add_doors(&mut grid, random, &ring, &interior);
    grid
}

fn any_size(random: &mut Random) -> usize {
    let limit = random.pick(&SIZE_LIMITS);
    random.within(SMALLEST_SIZE..=limit)
}

/// Each side has a thickness of its own, so the hole is seldom in the middle.
fn hole_span(random: &mut Random, length: usize) -> Range<usize> {
    let thickest_that_fits = (length - 2 * MARGIN - SMALLEST_HOLE) / 2;
    let thickest = thickest_that_fits.min(length / WIDTH_PER_THICKNESS + 1);
    let before = random.within(THINNEST_SIDE..=thickest);
    let after = random.within(THINNEST_SIDE..=thickest);
    MARGIN + before..length - MARGIN - after
}

/// The tiles of a ring that are on neither of its edges.
struct Interior {
    bounds: Rectangle,
    hole_with_edge: Rectangle,
}

impl Interior {
    fn of(ring: &Ring) -> Self {
        Self { bounds: ring.inside_edge(), hole_with_edge: widened(&ring.hole) }
    }

    fn contains(&self, at: Position) -> bool {
        self.bounds.contains(at) && !self.hole_with_edge.contains(at)
    }

    fn tiles(&self) -> impl Iterator<Item = Position> {
        self.bounds.positions().filter(|&at| self.contains(at))
    }
}

/// `area` and the places that touch it.
fn widened(area: &Rectangle) -> Rectangle {
    Rectangle {
        rows: area.rows.start - 1..area.rows.end + 1,
        columns: area.columns.start - 1..area.columns.end + 1,
    }
}

/// Grows a tree wherever there is room for one, and then knocks out a share of the walls.
fn carve_corridors(grid: &mut TextGrid, random: &mut Random, interior: &Interior) {
    let winding_percent = random.pick(&WINDING_PERCENTS);
    let knocked_out_percent = random.pick(&KNOCKED_OUT_PERCENTS);
    for tile in interior.tiles() {
        let alone =
            Rectangle { rows: tile.row..tile.row + 1, columns: tile.column..tile.column + 1 };
        if widened(&alone).positions().all(|at| grid[at] != OPEN) {
            drawing::carve_tree(grid, random, tile, winding_percent, |at| interior.contains(at));
        }
    }
    drawing::knock_out_walls(grid, random, interior.tiles(), knocked_out_percent);
}

/// Walls across the ring make rooms, so that routes need portals.
fn add_partitions(grid: &mut TextGrid, random: &mut Random, interior: &Interior) {
    let Rectangle { rows, columns } = &interior.bounds;
    let partitions = random.within(0..=MOST_PARTITIONS);
    for _ in 0..partitions {
        let row = rows.start + random.below(rows.len());
        let column = columns.start + random.below(columns.len());
        let wall = if random.percent(50) {
            Rectangle { rows: row..row + 1, columns: columns.clone() }
        } else {
            Rectangle { rows: rows.clone(), columns: column..column + 1 }
        };
        for tile in wall.positions().filter(|&at| interior.contains(at)) {
            grid[tile] = WALL;
        }
    }
}

fn add_doors(grid: &mut TextGrid, random: &mut Random, ring: &Ring, interior: &Interior) {
    let doorway = |(tile, side)| Doorway { tile, side };
    let mut outer: Vec<Doorway> = ring.outline().border().map(doorway).collect();
    let mut inner: Vec<Doorway> = ring.hole.surroundings().map(doorway).collect();
    random.shuffle(&mut outer);
    random.shuffle(&mut inner);

    let open = |grid: &mut TextGrid, doorway: Doorway, label: Label| {
        doorway.open(grid, label);
        if interior.contains(doorway.behind()) {
            grid[doorway.behind()] = OPEN;
        }
    };
    open(grid, outer.remove(0), Label::START);
    open(grid, outer.remove(0), Label::END);

    let limit = random.pick(&PORTAL_LIMITS);
    let mut labels = drawing::portal_labels(random);
    labels.truncate(random.within(0..=limit));
    let mut inner = inner.into_iter().rev();
    for label in labels {
        let has_room = |&doorway: &Doorway| has_room_for_label(grid, &ring.hole, doorway);
        let Some(inner_doorway) = inner.find(has_room) else { break };
        let Some(outer_doorway) = outer.pop() else { break };
        open(grid, inner_doorway, label);
        open(grid, outer_doorway, label);
    }
}

/// A label in the hole needs two blanks, and must touch no tile but that of its door.
fn has_room_for_label(grid: &TextGrid, hole: &Rectangle, doorway: Doorway) -> bool {
    let tiles_beside = |at: Position| {
        Direction::ALL.into_iter().filter(|&side| !hole.contains(at.step(side))).count()
    };
    grid[doorway.near_letter()] == BLANK
        && grid[doorway.far_letter()] == BLANK
        && tiles_beside(doorway.near_letter()) == 1
        && tiles_beside(doorway.far_letter()) == 0
}
