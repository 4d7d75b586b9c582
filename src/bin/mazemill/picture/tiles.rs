//! The tiles of a scene as shapes, one unit to a tile. Each kind and colour is one shape.

use std::collections::BTreeMap;
use std::slice::Chunks;

use super::drawing::{Anchor, Point, Shape, Text};
use super::palette::{Colour, PAPER};
use super::scene::{EAST, Mark, NORTH, SOUTH, Spot, WEST};

/// Each side, with the way to it from a tile's centre.
const SIDES: [(u8, Point); 4] =
    [(NORTH, (0.0, -0.5)), (SOUTH, (0.0, 0.5)), (WEST, (-0.5, 0.0)), (EAST, (0.5, 0.0))];

/// `pixels` is the size of a tile, which keeps badges legible however small that is.
pub fn draw(rows: Chunks<'_, Spot>, pixels: usize) -> Vec<(Shape, Colour)> {
    let mut runs: BTreeMap<Colour, Vec<(Point, f32)>> = BTreeMap::new();
    let mut lines: BTreeMap<(bool, Colour), Vec<[Point; 3]>> = BTreeMap::new();
    let (mut letters, mut badges) = (Vec::new(), Vec::new());
    for (y, row) in rows.enumerate() {
        let mut x = 0.0;
        for run in row.chunk_by(|a, b| a == b && a.is_some_and(|spot| repeats(spot.0))) {
            let (centre, length) = ((x + 0.5, y as f32 + 0.5), run.len() as f32);
            match run[0] {
                Some((Mark::Wall | Mark::Area, colour)) => {
                    runs.entry(colour).or_default().push(((x, y as f32), length))
                }
                Some((mark @ (Mark::Junk(sides) | Mark::Line(sides)), colour)) => {
                    add_lines(
                        lines.entry((mark == Mark::Line(sides), colour)).or_default(),
                        centre,
                        sides,
                        length,
                    );
                }
                Some((Mark::Letter(character), colour)) => {
                    letters.push((letter(character, centre, 1.25), colour))
                }
                Some((Mark::Badge { letter, keeps_off }, colour)) => {
                    badges.extend(badge(letter, centre, keeps_off, pixels, colour))
                }
                None => {}
            }
            x += length;
        }
    }
    let runs = runs.into_iter().map(|(colour, runs)| (Shape::Runs(runs), colour));
    let lines = lines.into_iter().map(|((is_thick, colour), lines)| {
        (Shape::Lines { lines, width: if is_thick { 0.5 } else { 0.2 } }, colour)
    });
    runs.chain(lines).chain(letters).chain(badges).collect()
}

fn repeats(mark: Mark) -> bool {
    matches!(mark, Mark::Wall | Mark::Area) || mark == Mark::Line(WEST | EAST)
}

/// From side to side through the centre of a tile, and on across the rest of its run.
fn add_lines(lines: &mut Vec<[Point; 3]>, (x, y): Point, sides: u8, length: f32) {
    let ends = SIDES.into_iter().filter(|side| sides & side.0 != 0);
    let mut ends = ends.map(|(side, (right, down))| {
        (x + right + if side == EAST { length - 1.0 } else { 0.0 }, y + down)
    });
    while let Some(first) = ends.next() {
        lines.push([first, (x, y), ends.next().unwrap_or((x, y))]);
    }
}

fn letter(letter: char, (x, y): Point, size: f32) -> Shape {
    Shape::Text(Text {
        text: letter.into(),
        at: (x, y + 0.35 * size),
        size,
        anchor: Anchor::Middle,
        is_bold: true,
    })
}

/// One that is larger than its tile moves away from the side that it `keeps_off`.
fn badge(
    character: char,
    (x, y): Point,
    keeps_off: u8,
    pixels: usize,
    colour: Colour,
) -> [(Shape, Colour); 3] {
    let radius = (9.0 / pixels as f32).max(0.5);
    let (right, down) =
        SIDES.into_iter().find(|side| side.0 == keeps_off).map_or((0.0, 0.0), |side| side.1);
    let centre = (x - right * (2.2 * radius - 1.0), y - down * (2.2 * radius - 1.0));
    [
        (Shape::Disc { centre, radius: 1.08 * radius }, PAPER),
        (Shape::Disc { centre, radius: 0.92 * radius }, colour),
        (letter(character, centre, 1.4 * radius), PAPER),
    ]
}
