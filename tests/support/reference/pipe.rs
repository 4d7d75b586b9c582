//! Pipe Maze: the loop is walked tile by tile, and its outside is flooded.

use super::Answers;
use super::grid::{EAST, NORTH, Point, PointSet, SOUTH, STEPS, Size, Text, WEST, plus};

/// The steps that lead out of a tile.
pub fn pipe_arms(character: u8) -> &'static [Point] {
    match character {
        b'|' => &[NORTH, SOUTH],
        b'-' => &[WEST, EAST],
        b'L' | b'l' => &[NORTH, EAST],
        b'J' | b'j' => &[NORTH, WEST],
        b'7' => &[SOUTH, WEST],
        b'F' | b'f' => &[SOUTH, EAST],
        b'S' => &STEPS,
        _ => &[],
    }
}

/// Returns `None` if the maze has no single meaning.
pub fn pipe(maze: &str) -> Option<Answers> {
    let text = Text::of(maze);
    let [start] = text.find_all(b'S')[..] else { return None };
    let loops: Vec<_> = STEPS.into_iter().filter_map(|step| walk(&text, start, step)).collect();
    // One loop is found twice, once in each direction.
    let [tiles, _] = &loops[..] else { return None };
    Some((Some(tiles.len() as u64 / 2), Some(count_enclosed(text.size, tiles))))
}

/// The tiles of the loop that leaves `start` by `step`, if the pipe leads back there.
fn walk(text: &Text<'_>, start: Point, mut step: Point) -> Option<Vec<Point>> {
    let mut tiles = vec![start];
    let mut tile = plus(start, step);
    while tile != start {
        let arms = pipe_arms(text.at(tile));
        let back = (-step.0, -step.1);
        if !arms.contains(&back) {
            return None;
        }
        step = *arms.iter().find(|&&arm| arm != back)?;
        tiles.push(tile);
        tile = plus(tile, step);
    }
    Some(tiles)
}

/// It draws the loop at twice the scale, where there is room to squeeze between two pipes.
fn count_enclosed(size: Size, tiles: &[Point]) -> u64 {
    let doubled = |tile: Point| plus(tile, tile);
    let mut not_enclosed = PointSet::new(Size { rows: 2 * size.rows, columns: 2 * size.columns });
    for (index, &tile) in tiles.iter().enumerate() {
        let next = tiles[(index + 1) % tiles.len()];
        not_enclosed.insert(doubled(tile));
        // At twice the scale, this is the point between the two.
        not_enclosed.insert(plus(tile, next));
    }
    not_enclosed.flood_from_outside(|_| true);
    size.points().filter(|&tile| !not_enclosed.contains(doubled(tile))).count() as u64
}
