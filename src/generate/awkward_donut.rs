//! Small Donut Mazes that keep the rules and none of the habits.

use super::canvas::{Canvas, portal_labels};
use super::random::Random;
use crate::donut::{Label, OPEN, WALL};
use crate::grid::{Direction, Position, Rectangle};

/// Two margins, two sides of three tiles, and a hole with room for a label.
pub const SMALLEST: usize = 13;

pub fn draw(random: &mut Random, size: Option<usize>) -> Canvas {
    let mut side = || {
        size.unwrap_or_else(|| {
            let most = random.pick(&[20, 36, 36, 70]);
            random.within(SMALLEST..=most)
        })
    };
    let (rows, columns) = (side(), side());
    // Each side has a thickness of its own, so the hole is seldom in the middle.
    let mut hole_span = |length: usize| {
        let mut thickness = || random.within(3..=((length - 7) / 2).min(length / 4 + 1));
        2 + thickness()..length - 2 - thickness()
    };
    let hole = Rectangle { rows: hole_span(rows), columns: hole_span(columns) };
    let mut canvas = Canvas::ring(rows, columns, &hole);

    let interior = Rectangle { rows: 3..rows - 3, columns: 3..columns - 3 };
    let around_hole = Rectangle {
        rows: hole.rows.start - 1..hole.rows.end + 1,
        columns: hole.columns.start - 1..hole.columns.end + 1,
    };
    let is_interior = |at: Position| interior.contains(at) && !around_hole.contains(at);
    let tiles = || interior.positions().filter(|&at| is_interior(at));

    // Trees, then a share of walls knocked out: none, enough for cycles, or enough for open rooms.
    let (winding, knocked_out) = (random.pick(&[0, 50, 95]), random.pick(&[0, 0, 8, 80, 100]));
    for tile in tiles() {
        let nearby = Rectangle {
            rows: tile.row - 1..tile.row + 2,
            columns: tile.column - 1..tile.column + 2,
        };
        if nearby.positions().all(|at| canvas[at] != OPEN) {
            canvas.carve_tree(random, tile, winding, is_interior);
        }
    }
    tiles().filter(|_| random.percent(knocked_out)).for_each(|tile| canvas[tile] = OPEN);

    // Walls across the ring make rooms, so that routes need portals.
    for _ in 0..random.below(5) {
        let (row, column) = (random.within(3..=rows - 4), random.within(3..=columns - 4));
        let across = Rectangle { rows: row..row + 1, columns: interior.columns.clone() };
        let down = Rectangle { rows: interior.rows.clone(), columns: column..column + 1 };
        let wall = if random.percent(50) { across } else { down };
        wall.positions().filter(|&at| is_interior(at)).for_each(|at| canvas[at] = WALL);
    }

    let outline = Rectangle { rows: 2..rows - 2, columns: 2..columns - 2 };
    let mut outer: Vec<(Position, Direction)> = outline.border().collect();
    let mut inner: Vec<(Position, Direction)> = hole.surroundings().collect();
    random.shuffle(&mut outer);
    random.shuffle(&mut inner);
    // Letters in a corner of the hole would touch two edges.
    let is_clear = |canvas: &Canvas, (tile, side): (Position, Direction)| {
        let (near, far) = (tile.step(side), tile.step(side).step(side));
        let touching = |at: Position| {
            Direction::ALL.iter().filter(|&&way| !hole.contains(at.step(way))).count()
        };
        canvas[near] == b' ' && canvas[far] == b' ' && (touching(near), touching(far)) == (1, 0)
    };
    let add_door = |canvas: &mut Canvas, (tile, side): (Position, Direction), label: Label| {
        canvas.door(tile, side, label);
        let behind = tile.step(side.reverse());
        if is_interior(behind) {
            canvas[behind] = OPEN;
        }
    };
    for (place, label) in outer.drain(..2).zip([Label::START, Label::END]) {
        add_door(&mut canvas, place, label);
    }
    let most = random.pick(&[3, 12, 40]);
    for label in portal_labels(random).into_iter().take(random.below(most + 1)) {
        let inner = std::iter::from_fn(|| inner.pop()).find(|&place| is_clear(&canvas, place));
        let Some((inner, outer)) = inner.zip(outer.pop()) else { break };
        add_door(&mut canvas, inner, label);
        add_door(&mut canvas, outer, label);
    }
    canvas
}
