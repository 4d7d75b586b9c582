//! A shortest route tile by tile, for pictures. Solving never runs any of this.

use std::collections::HashMap;

use super::brackets::{Brackets, Leg};
use super::doors::Doors;
use super::flood::spread;
use super::search::Rules;
use crate::grid::{Grid, Position, Tile};
use crate::trace::{Route, Step};

/// The route that `brackets` has just looked for, through the tiles of `open`.
pub fn retrace(open: &mut Grid, doors: &Doors, brackets: &Brackets, rules: Rules) -> Route {
    let shape = open.shape();
    let Some(legs) = brackets.legs(doors) else {
        let rooms = brackets.reached_doors(doors).map(|door| doors.all[door].tile as u32).collect();
        let mut tiles: Vec<Position> =
            flood(open, rooms, None).concat().iter().map(|&t| shape.position(t as Tile)).collect();
        tiles.sort_unstable();
        tiles.dedup();
        return Route::Blocked(tiles);
    };

    let start = shape.position(doors.all[doors.start].tile);
    let (mut steps, mut level) = (vec![Step { tile: start, level: 0, through: None }], 0_usize);
    // A deep route takes the same few walks on level after level.
    let mut known_walks: HashMap<(usize, usize), Vec<Position>> = HashMap::new();
    for leg in legs {
        match leg {
            Leg::Walk { from, to } => {
                let ends = (doors.all[from].tile, doors.all[to].tile);
                let tiles = known_walks.entry((from, to)).or_insert_with(|| walk(open, ends));
                steps.extend(tiles.iter().map(|&tile| Step { tile, level, through: None }));
            }
            Leg::Portal { from } => {
                let door = &doors.all[from];
                level = level.wrapping_add_signed(rules.descent(door));
                steps.push(Step {
                    tile: shape.position(doors.all[door.twin].tile),
                    level,
                    through: Some(from),
                });
            }
        }
    }
    Route::Found(steps)
}

/// The tiles of a shortest walk, after `from` and up to `to`.
fn walk(open: &mut Grid, (from, to): (Tile, Tile)) -> Vec<Position> {
    let (shape, mut here) = (open.shape(), from);
    let fronts = flood(open, vec![to as u32], Some(from));
    let onward = fronts.iter().rev().skip(1).filter_map(|front| {
        let neighbours = shape.steps().map(|step| here.wrapping_add(step));
        here = front.iter().map(|&tile| tile as Tile).find(|tile| neighbours.contains(tile))?;
        Some(shape.position(here))
    });
    onward.collect()
}

/// The tiles at each distance from `origins`, as far as `goal`. `open` ends as it began.
fn flood(open: &mut Grid, origins: Vec<u32>, goal: Option<Tile>) -> Vec<Vec<u32>> {
    origins.iter().for_each(|&tile| open.set(tile as Tile, false));
    let (mut fronts, mut front) = (Vec::new(), origins);
    while !front.is_empty() {
        let mut next = Vec::new();
        if goal.is_none_or(|goal| open.get(goal)) {
            spread(open, &front, &mut next);
        }
        fronts.push(std::mem::replace(&mut front, next));
    }
    fronts.iter().flatten().for_each(|&tile| open.set(tile as Tile, true));
    fronts
}
