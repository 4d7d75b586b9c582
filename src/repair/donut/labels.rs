//! Reading the labels along both edges of a sound ring, and checking that they pair up.

use super::ring::Ring;
use crate::donut::{Label, OPEN};
use crate::grid::{Direction, Position};
use crate::repair::MazeRows;
use crate::{Error, ErrorKind, Parts};

/// Far more than can have labels. The first ones show the fault, and the rest would only take memory.
const MOST_OPENINGS: usize = 1 << 16;

/// A label, and the open tile that it belongs to.
#[derive(Clone, Copy)]
struct Found {
    label: Label,
    tile: Position,
    side: Direction,
    is_inner: bool,
}

impl Found {
    fn first_letter(&self) -> Position {
        let near = self.tile.step(self.side);
        near.min(near.step(self.side))
    }
}

pub fn check(rows: &MazeRows<'_>, ring: &Ring, parts: Parts) -> Result<(), Error> {
    let edges = ring.outline.border().chain(ring.hole.surroundings());
    let mut openings: Vec<(Position, Direction)> =
        edges.filter(|&(tile, _)| rows.get(tile) == OPEN).take(MOST_OPENINGS).collect();
    openings.sort_unstable_by_key(|&(tile, side)| (tile, side as u8));

    let (mut labels, mut unlabelled) = (Vec::new(), None);
    for sides in openings.chunk_by(|a, b| a.0 == b.0) {
        let before = labels.len();
        for &(tile, side) in sides {
            labels.extend(read_one(rows, ring, tile, side)?);
        }
        unlabelled = unlabelled.or((labels.len() == before).then_some(sides[0].0));
    }

    labels.sort_unstable_by_key(|found| (found.label, found.first_letter()));
    check_once(rows, &labels, Label::START, [ErrorKind::NoStart, ErrorKind::MultipleStarts])?;
    check_once(rows, &labels, Label::END, [ErrorKind::NoEnd, ErrorKind::MultipleEnds])?;
    check_portals(rows, &labels, parts)?;
    match unlabelled {
        None => Ok(()),
        Some(tile) => Err(rows
            .error(
                ErrorKind::BrokenRing,
                tile,
                "this open tile is on the edge of the ring, but has no label",
            )
            .with_hint("both labels of a portal were lost, or a wall became an open tile")),
    }
}

fn read_one(
    rows: &MazeRows<'_>,
    ring: &Ring,
    tile: Position,
    side: Direction,
) -> Result<Option<Found>, Error> {
    let at = tile.step(side);
    let [near, far] = [at, at.step(side)].map(|at| rows.get(at).to_ascii_uppercase());
    match Label::read(side, near, far) {
        Some(label) => Ok(Some(Found { label, tile, side, is_inner: ring.hole.contains(at) })),
        None if near.is_ascii_uppercase() => {
            let message = format!("the letter {} stands alone at an open tile", char::from(near));
            let hint = format!(
                "a label has two letters; the one to its {} was lost or shifted",
                side.name()
            );
            Err(rows.error(ErrorKind::BadLabel, at, message).with_hint(hint))
        }
        None => Ok(None),
    }
}

/// `labels` must be sorted.
fn with_label(labels: &[Found], label: Label) -> &[Found] {
    let rest = &labels[labels.partition_point(|found| found.label < label)..];
    &rest[..rest.partition_point(|found| found.label == label)]
}

fn check_once(
    rows: &MazeRows<'_>,
    labels: &[Found],
    label: Label,
    [missing, repeated]: [ErrorKind; 2],
) -> Result<(), Error> {
    match with_label(labels, label) {
        [_] => Ok(()),
        [] => Err(Error::new(missing, format!("the maze has no {label} at an open tile"))
            .with_hint("lines of labels at the top or the bottom may be lost or shifted")),
        [first, second, ..] => {
            let message =
                format!("a second {label}; the first is at {}", rows.place(first.first_letter()));
            Err(rows
                .error(repeated, second.first_letter(), message)
                .with_hint("a letter of another label was changed"))
        }
    }
}

fn check_portals(rows: &MazeRows<'_>, labels: &[Found], parts: Parts) -> Result<(), Error> {
    let portals =
        || labels.chunk_by(|a, b| a.label == b.label).filter(|ends| ends[0].label.is_portal());
    let place = |ends: &&[Found]| ends[0].first_letter();
    if let Some(ends) = portals().filter(|ends| ends.len() != 2).min_by_key(place) {
        let label = ends[0].label;
        let (culprit, message) = match (ends, with_label(labels, label.reversed())) {
            ([only], [reverse]) if reverse.label != label => {
                let place = rows.place(reverse.first_letter());
                (
                    only,
                    format!(
                        "{label} stands only once, and so does its reverse {}, at {place}",
                        reverse.label
                    ),
                )
            }
            ([only], _) => (only, format!("{label} stands only once")),
            _ => (&ends[2], format!("{label} stands {} times", ends.len())),
        };
        let others = portals().filter(|other| other.len() == 1 && other[0].label != label);
        let others: Vec<String> = others.take(8).map(|other| other[0].label.to_string()).collect();
        let mut hint = String::from("every label must stand twice, read downwards or rightwards");
        if !others.is_empty() {
            hint += &format!("; also alone: {}", others.join(", "));
        }
        return Err(rows
            .error(ErrorKind::UnpairedPortal, culprit.first_letter(), message)
            .with_hint(hint));
    }
    match portals()
        .filter(|ends| parts.has_two() && ends[0].is_inner == ends[1].is_inner)
        .min_by_key(place)
    {
        None => Ok(()),
        Some(ends) => {
            let edge = if ends[0].is_inner { "inner" } else { "outer" };
            let other = rows.place(ends[0].first_letter());
            let message = format!(
                "both ends of {} are on the {edge} edge; the other is at {other}",
                ends[0].label
            );
            Err(rows.error(ErrorKind::SameSidePortal, ends[1].first_letter(), message).with_hint(
                "part 2 has no meaning for this maze, but part 1 can still be asked for on its own",
            ))
        }
    }
}
