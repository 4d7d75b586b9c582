//! The traits of a Pipe Maze.

use super::Trait::*;
use super::{Facts, Sketch};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Position;
use crate::pipe::{GROUND, arms, character};
use crate::trace::PipeLoop;

pub fn of_pipe(clean: &str, PipeLoop { tiles, enclosed }: &PipeLoop) -> Facts {
    let mut sketch = Sketch::new(clean);
    let (start, last) = (tiles[0], Position { row: sketch.rows - 1, column: sketch.columns - 1 });
    let is_on_border = |at: &Position| {
        at.row == 0 || at.column == 0 || at.row == last.row || at.column == last.column
    };
    let leads = |side: Direction| [tiles[1], tiles[tiles.len() - 1]].contains(&start.step(side));
    let shape =
        character(Direction::ALL.into_iter().filter(|&side| leads(side)).map(Direction::bit).sum());
    let has_decoy =
        Direction::ALL.into_iter().any(|side| !leads(side) && is_linked(&sketch, start, side));
    let has_junk_inside = enclosed.iter().any(|&at| sketch.get(at) != GROUND);

    tiles.iter().for_each(|&at| sketch.set(at, ON_LOOP));
    let has_junk_loops = erase_pipes(&mut sketch);
    // What is neither enclosed nor reached from the border lies behind two touching pipes.
    enclosed.iter().for_each(|&at| sketch.set(at, ON_LOOP));
    sketch.places().filter(is_on_border).for_each(|at| _ = sketch.fill(at, GROUND));
    let has_squeeze = sketch.places().any(|at| sketch.get(at) == GROUND);

    let traits = [
        (DecoyAtStart, has_decoy),
        (StartOnBorder, is_on_border(&start)),
        (StartOnTopRow, start.row == 0),
        (StartOnBottomRow, start.row == last.row),
        (StartInFirstColumn, start.column == 0),
        (StartInLastColumn, start.column == last.column),
        (StartIsVertical, shape == b'|'),
        (StartIsHorizontal, shape == b'-'),
        (StartIsL, shape == b'L'),
        (StartIsJ, shape == b'J'),
        (StartIs7, shape == b'7'),
        (StartIsF, shape == b'F'),
        (StartLeadsNorth, leads(North)),
        (StartLeadsSouth, leads(South)),
        (StartLeadsWest, leads(West)),
        (StartLeadsEast, leads(East)),
        (LoopOnBorder, tiles.iter().any(is_on_border)),
        (JunkInside, has_junk_inside),
        (JunkLoops, has_junk_loops),
        (Squeeze, has_squeeze),
        (NothingEnclosed, enclosed.is_empty()),
    ];
    Facts::new(clean, traits)
}

const ON_LOOP: u8 = b'*';

fn is_linked(sketch: &Sketch, at: Position, side: Direction) -> bool {
    let reaches = |at: Position, side: Direction| {
        arms(sketch.get(at)).is_some_and(|arms| arms & side.bit() != 0)
    };
    reaches(at, side) && reaches(at.step(side), side.reverse())
}

/// Turns every pipe into ground, a path at a time, and tells whether any path was closed.
fn erase_pipes(sketch: &mut Sketch) -> bool {
    let mut any_closed = false;
    for first in sketch.places() {
        // In reading order, the first tile of a loop is a top left corner.
        let could_close = is_linked(sketch, first, East) && is_linked(sketch, first, South);
        let (mut at, mut onward) = (first, could_close.then_some(East));
        while let Some(side) = onward {
            sketch.set(at, GROUND);
            at = at.step(side);
            onward = Direction::ALL.into_iter().find(|&side| is_linked(sketch, at, side));
        }
        any_closed |= could_close && at == first.step(South);
        if sketch.get(first) != ON_LOOP {
            sketch.set(first, GROUND);
        }
    }
    any_closed
}
