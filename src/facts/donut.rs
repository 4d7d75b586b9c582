//! The traits of a Donut Maze.

use super::Trait::*;
use super::{Facts, Sketch};
use crate::donut::{LabelledTile, MARGIN, OPEN, Overview};
use crate::grid::Direction::{self, East, South};
use crate::grid::Position;

pub fn of_donut(
    clean: &str,
    &Overview { ref doors, has_flat_route, depth, thinnest_side }: &Overview,
) -> Facts {
    let mut sketch = Sketch::new(clean);
    let is_open = |at: Position| sketch.get(at) == OPEN;
    let open = || sketch.places().filter(|&at| is_open(at));
    let has_rooms = open().any(|at| {
        [at.step(East), at.step(South), at.step(East).step(South)].into_iter().all(is_open)
    });
    let (tiles, links) = (
        open().count(),
        open().flat_map(|at| [at.step(East), at.step(South)]).filter(|&at| is_open(at)).count(),
    );
    let touches_another = |door: &LabelledTile| {
        let around =
            door.letters().into_iter().flat_map(|at| Direction::ALL.map(|side| at.step(side)));
        around.filter(|&at| sketch.get(at).is_ascii_uppercase()).count() > 2
    };
    let has_touching = doors.iter().any(touches_another);
    let is_corner = |at: Position| {
        [MARGIN, sketch.rows - 1 - MARGIN].contains(&at.row)
            && [MARGIN, sketch.columns - 1 - MARGIN].contains(&at.column)
    };
    let has_corner_door = doors.iter().any(|door| is_corner(door.at));
    let is_reversed = |door: &LabelledTile| {
        door.label != door.label.reversed()
            && doors.iter().any(|other| other.label == door.label.reversed())
    };
    let rooms = sketch.places().filter(|&at| sketch.fill(at, OPEN)).count();
    let portals = doors.len() / 2 - 1;

    let traits = [
        (NoRoute, !has_flat_route),
        (NoRecursiveRoute, depth.is_none()),
        (InnerStartOrEnd, doors.iter().any(|door| door.is_inner && !door.label.is_portal())),
        // A forest has as many links as tiles, less one for each tree.
        (Cycles, links + rooms > tiles),
        (OpenRooms, has_rooms),
        (NoPortals, portals == 0),
        (UsesLevels, depth > Some(0)),
        (DeeperThanPortals, depth > Some(portals)),
        (ReversedLabels, doors.iter().any(is_reversed)),
        (TouchingLabels, has_touching),
        (DoorInCorner, has_corner_door),
        (NarrowSide, thinnest_side <= 3),
        (BareSide, thinnest_side < 3),
    ];
    Facts { portals: Some(portals), depth, ..Facts::new(clean, traits) }
}
