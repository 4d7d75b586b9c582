//! Following the pipes from `S`, to tell where they break or that they make two loops.

use super::arms_of;
use crate::grid::{Direction, Position};
use crate::repair::MazeRows;
use crate::{Error, ErrorKind};

/// Where a pipe from `S` ends: at `last`, pointing toward `heading`.
struct End {
    length: usize,
    last: Position,
    heading: Direction,
}

/// Passes if exactly one loop runs through `start`.
pub fn check(rows: &MazeRows<'_>, start: Position) -> Result<(), Error> {
    let follow = |heading: Direction| {
        let mut end = End { length: 0, last: start, heading };
        loop {
            let next = end.last.step(end.heading);
            let (arms, entry) = (arms_of(rows.get(next)), end.heading.reverse().bit());
            if next == start || arms & entry == 0 {
                return end;
            }
            end = End {
                length: end.length + 1,
                last: next,
                heading: Direction::first_of(arms ^ entry),
            };
        }
    };
    let ends = Direction::ALL.map(follow);
    // Each loop is followed twice, once in each direction.
    match ends.iter().filter(|end| end.last.step(end.heading) == start).count() {
        2 => Ok(()),
        4 => Err(rows
            .error(ErrorKind::AmbiguousLoop, start, "two loops run through S")
            .with_hint("S has only two arms; break the loop that is junk")),
        _ => Err(broken(
            rows,
            ends.iter().fold(&ends[0], |a, b| if b.length > a.length { b } else { a }),
        )),
    }
}

fn broken(rows: &MazeRows<'_>, &End { length, last, heading }: &End) -> Error {
    let (next, side) = (last.step(heading), heading.name());
    let (at, message, hint) = if length == 0 {
        (last, "no pipe connects to S".into(), "S or the tiles around it were changed")
    } else if rows.get(next) == b' ' {
        let message =
            format!("the pipe from S leaves the grid here, to the {side}, after {length} tiles");
        (last, message, "rows or columns are missing on that side; the file may be cut short")
    } else {
        let (tile, back) = (rows.describe(next), heading.reverse().name());
        let message = format!(
            "the pipe from S breaks here after {length} tiles: {tile} has no arm to the {back}"
        );
        (next, message, "this tile or the one before it was changed, or a row is missing")
    };
    rows.error(ErrorKind::NoLoop, at, message).with_hint(hint)
}
