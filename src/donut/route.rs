//! A route tile by tile, for pictures. Solving never runs any of this.

use std::collections::HashMap;

use super::rules::Rules;
use super::search::{Maze, Wave};
use crate::grid::{Grid, Position, Tile};
use crate::trace::{Route, Step};

/// The route that leaves by these doors, with a shortest walk before, between and after them.
pub fn retrace(Maze { open, doors, .. }: Maze<'_>, portals: &[usize], rules: Rules) -> Route {
    let (mut from, mut level) = (doors.start, 0_usize);
    let mut steps = vec![Step { tile: doors.all[from].at, level, through: None }];
    // A deep route takes the same few walks on level after level.
    let mut walks: HashMap<(usize, usize), Vec<Position>> = HashMap::new();
    for &to in portals.iter().chain([&doors.end]) {
        let door = &doors.all[to];
        let tiles =
            walks.entry((from, to)).or_insert_with(|| walk(open, doors.all[from].tile, door.tile));
        steps.extend(tiles.iter().map(|&tile| Step { tile, level, through: None }));
        if door.label.is_portal() {
            (from, level) = (door.twin, level.wrapping_add_signed(rules.descent(door)));
            steps.push(Step { tile: doors.all[from].at, level, through: Some(to) });
        }
    }
    Route::Found(steps)
}

/// Every tile of the rooms of the `reached` doors.
pub fn blocked(Maze { open, doors, .. }: Maze<'_>, reached: Vec<usize>) -> Route {
    let mut wave = Wave::default();
    wave.restart(open);
    reached.into_iter().for_each(|door| wave.reach(doors.all[door].tile));
    while !wave.front().is_empty() {
        wave.advance();
    }
    let tiles = open.ones().filter(|&tile| wave.has_reached(tile));
    Route::Blocked(tiles.map(|tile| open.shape().position(tile)).collect())
}

/// The tiles of a shortest walk, after `from` and up to `to`, which must share a room.
fn walk(open: &Grid, from: Tile, to: Tile) -> Vec<Position> {
    let (mut wave, mut fronts) = (Wave::default(), Vec::new());
    wave.restart(open);
    wave.reach(to);
    while !wave.has_reached(from) && !wave.front().is_empty() {
        fronts.push(wave.front().to_vec());
        wave.advance();
    }
    let (shape, mut here) = (open.shape(), from);
    let onward = fronts.iter().rev().filter_map(|front| {
        let neighbours = shape.steps().map(|step| here.wrapping_add(step));
        here = front.iter().map(|&tile| tile as Tile).find(|tile| neighbours.contains(tile))?;
        Some(shape.position(here))
    });
    onward.collect()
}
