//! Part 2 of a Donut Maze as the statement can also be read: a closed door is a wall.
//!
//! The outer portals are closed on level 0, and `AA` and `ZZ` on every other level. The solver lets
//! a route cross their tiles. Walling them up needs a slow search, but matters only if a door lies
//! between two open tiles and there is no equally short way round it:
//!
//! ```text
//!     AB             AB
//!     AC             AC
//!   ##..##         ##..##       On the left, a route from AA can go round the door of BC.
//!   ##..##         ###.##       On the right, it must cross it.
//! ```

use crate::Error;
use crate::donut::{DonutSolver, LabelledTile, Layout};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Grid, Tile};

/// `part2` is the answer for the maze that `solver` has just solved.
pub fn part2_with_walls(solver: &mut DonutSolver, part2: u64) -> Result<Option<u64>, Error> {
    let maze = solver.layout();
    let may_be_crossed = |door: &LabelledTile| is_ever_closed(door) && is_a_shortcut(&maze, door);
    if !maze.doors.iter().any(may_be_crossed) {
        return Ok(Some(part2));
    }
    let outermost = with_walls(&maze, is_closed_on_level_0);
    let deeper = with_walls(&maze, is_closed_below_level_0);
    solver.part2_on(&outermost, &deeper)
}

fn is_closed_on_level_0(door: &LabelledTile) -> bool {
    door.label.is_portal() && !door.is_inner
}

fn is_closed_below_level_0(door: &LabelledTile) -> bool {
    !door.label.is_portal()
}

fn is_ever_closed(door: &LabelledTile) -> bool {
    is_closed_on_level_0(door) || is_closed_below_level_0(door)
}

/// Whether two neighbours of `door` are two steps apart through it, and by no way that is free of
/// doors.
fn is_a_shortcut(maze: &Layout<'_>, door: &LabelledTile) -> bool {
    let open_sides = maze.open.around(door.tile);
    if open_sides.count_ones() < 2 {
        return false;
    }
    let is_open = |side: Direction| open_sides & side.bit() != 0;
    let joins = |one: Direction, other: Direction| is_open(one) && is_open(other);
    if joins(North, South) || joins(West, East) {
        return true;
    }
    let shape = maze.open.shape();
    let bends = [(North, West), (North, East), (South, West), (South, East)];
    bends.into_iter().any(|(vertical, horizontal)| {
        let way_round = shape.step(shape.step(door.tile, vertical), horizontal);
        joins(vertical, horizontal) && !is_open_and_no_door(maze, way_round)
    })
}

fn is_open_and_no_door(maze: &Layout<'_>, tile: Tile) -> bool {
    maze.open.get(tile) && maze.doors.binary_search_by_key(&tile, |door| door.tile).is_err()
}

/// The open tiles, less those whose doors are all closed.
fn with_walls(maze: &Layout<'_>, is_closed: fn(&LabelledTile) -> bool) -> Grid {
    let mut open = Grid::default();
    open.copy_from(maze.open);
    for doors in maze.doors.chunk_by(|one, other| one.tile == other.tile) {
        if doors.iter().all(is_closed) {
            open.set(doors[0].tile, false);
        }
    }
    open
}
