//! Reading the labels along both edges of a sound ring, and checking that they pair up.

use super::ring::Ring;
use crate::donut::{Label, OPEN};
use crate::grid::{Direction, Position};
use crate::repair::maze_rows::MazeRows;
use crate::{Error, ErrorKind, Parts};

/// Far more than can have labels. The first ones show the fault, and the rest would only take memory.
const MOST_OPENINGS: usize = 1 << 16;

/// A hint names this many other labels that stand only once.
const MOST_LABELS_LISTED: usize = 8;

/// An open tile on an edge of the ring, and a side on which the ring ends. A corner has two.
struct Opening {
    tile: Position,
    side: Direction,
}

/// An opening that has a label.
struct Door {
    label: Label,
    first_letter: Position,
    is_inner: bool,
}

pub fn check(rows: &MazeRows<'_>, ring: &Ring, parts: Parts) -> Result<(), Error> {
    let mut doors = Vec::new();
    let mut first_unlabelled = None;
    for openings_of_tile in openings(rows, ring).chunk_by(|a, b| a.tile == b.tile) {
        let doors_before = doors.len();
        for opening in openings_of_tile {
            doors.extend(read_door(rows, ring, opening)?);
        }
        if doors.len() == doors_before {
            first_unlabelled.get_or_insert(openings_of_tile[0].tile);
        }
    }
    doors.sort_unstable_by_key(|door| (door.label, door.first_letter));

    check_once(rows, &doors, Label::START, ErrorKind::NoStart, ErrorKind::MultipleStarts)?;
    check_once(rows, &doors, Label::END, ErrorKind::NoEnd, ErrorKind::MultipleEnds)?;
    check_pairs(rows, &doors)?;
    if parts.has_two() {
        check_sides(rows, &doors)?;
    }
    let Some(tile) = first_unlabelled else { return Ok(()) };
    let message = "this open tile is on the edge of the ring, but has no label";
    Err(rows
        .error(ErrorKind::BrokenRing, tile, message)
        .with_hint("both labels of a portal were lost, or a wall became an open tile"))
}

/// The openings of both edges, in reading order.
fn openings(rows: &MazeRows<'_>, ring: &Ring) -> Vec<Opening> {
    let edges = ring.outline.border().chain(ring.hole.surroundings());
    let mut openings: Vec<Opening> = edges
        .map(|(tile, side)| Opening { tile, side })
        .filter(|opening| rows.get(opening.tile) == OPEN)
        .take(MOST_OPENINGS)
        .collect();
    openings.sort_unstable_by_key(|opening| (opening.tile, opening.side as u8));
    openings
}

/// `None` if no letter stands at the opening, and an error if only one does.
fn read_door(rows: &MazeRows<'_>, ring: &Ring, opening: &Opening) -> Result<Option<Door>, Error> {
    let side = opening.side;
    let near = opening.tile.step(side);
    let far = near.step(side);
    let near_letter = rows.get(near).to_ascii_uppercase();
    let far_letter = rows.get(far).to_ascii_uppercase();
    if let Some(label) = Label::read(side, near_letter, far_letter) {
        let is_inner = ring.hole.contains(near);
        return Ok(Some(Door { label, first_letter: near.min(far), is_inner }));
    }
    if !near_letter.is_ascii_uppercase() {
        return Ok(None);
    }
    let message = format!("the letter {} stands alone at an open tile", char::from(near_letter));
    let hint =
        format!("a label has two letters; the one to its {} was lost or shifted", side.name());
    Err(rows.error(ErrorKind::BadLabel, near, message).with_hint(hint))
}

/// The doors that have `label`. `doors` must be sorted by label.
fn with_label(doors: &[Door], label: Label) -> &[Door] {
    let start = doors.partition_point(|door| door.label < label);
    let end = doors.partition_point(|door| door.label <= label);
    &doors[start..end]
}

/// The doors of each label but `AA` and `ZZ`. `doors` must be sorted by label.
fn portals(doors: &[Door]) -> impl Iterator<Item = &[Door]> {
    doors.chunk_by(|a, b| a.label == b.label).filter(|ends| ends[0].label.is_portal())
}

fn check_once(
    rows: &MazeRows<'_>,
    doors: &[Door],
    label: Label,
    if_missing: ErrorKind,
    if_repeated: ErrorKind,
) -> Result<(), Error> {
    match with_label(doors, label) {
        [_] => Ok(()),
        [] => Err(Error::new(if_missing, format!("the maze has no {label} at an open tile"))
            .with_hint("lines of labels at the top or the bottom may be lost or shifted")),
        [first, second, ..] => {
            let place = rows.place(first.first_letter);
            let message = format!("a second {label}; the first is at {place}");
            Err(rows
                .error(if_repeated, second.first_letter, message)
                .with_hint("a letter of another label was changed"))
        }
    }
}

/// Passes if every portal's label stands twice.
fn check_pairs(rows: &MazeRows<'_>, doors: &[Door]) -> Result<(), Error> {
    let unpaired = portals(doors).filter(|ends| ends.len() != 2);
    let Some(ends) = unpaired.min_by_key(|ends| ends[0].first_letter) else { return Ok(()) };
    let label = ends[0].label;

    let error = if let [_, _, third, ..] = ends {
        let message = format!("{label} stands {} times", ends.len());
        rows.error(ErrorKind::UnpairedPortal, third.first_letter, message)
    } else {
        let mut message = format!("{label} stands only once");
        if let [reverse] = with_label(doors, label.reversed())
            && reverse.label != label
        {
            let place = rows.place(reverse.first_letter);
            message += &format!(", and so does its reverse {}, at {place}", reverse.label);
        }
        rows.error(ErrorKind::UnpairedPortal, ends[0].first_letter, message)
    };

    let also_alone: Vec<String> = portals(doors)
        .filter(|other| other.len() == 1 && other[0].label != label)
        .take(MOST_LABELS_LISTED)
        .map(|other| other[0].label.to_string())
        .collect();
    let mut hint = String::from("every label must stand twice, read downwards or rightwards");
    if !also_alone.is_empty() {
        hint += &format!("; also alone: {}", also_alone.join(", "));
    }
    Err(error.with_hint(hint))
}

/// Passes if every portal has an inner end and an outer one. Each must have two ends.
fn check_sides(rows: &MazeRows<'_>, doors: &[Door]) -> Result<(), Error> {
    let on_one_side = portals(doors).filter(|ends| ends[0].is_inner == ends[1].is_inner);
    let Some([first, second]) = on_one_side.min_by_key(|ends| ends[0].first_letter) else {
        return Ok(());
    };
    let edge = if first.is_inner { "inner" } else { "outer" };
    let place = rows.place(first.first_letter);
    let message =
        format!("both ends of {} are on the {edge} edge; the other is at {place}", first.label);
    let hint = "part 2 has no meaning for this maze, but part 1 can still be asked for on its own";
    Err(rows.error(ErrorKind::SameSidePortal, second.first_letter, message).with_hint(hint))
}
