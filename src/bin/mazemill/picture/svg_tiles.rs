//! The tiles of a scene as SVG, one unit to a tile. Each kind and colour is one path of long runs.

use std::collections::BTreeMap;
use std::slice::Chunks;

use maud::{Markup, html};

use super::palette::{Colour, PAPER};
use super::scene::{Cell, EAST, Mark, NORTH, SOUTH, WEST};

/// In the order of drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pen {
    Fill,
    Thin,
    Thick,
}

/// `pixels` is the size of a tile, which keeps letters legible however small that is.
pub fn draw(rows: Chunks<'_, Cell>, pixels: usize) -> Markup {
    let mut paths: BTreeMap<(Pen, Colour), String> = BTreeMap::new();
    let (mut letters, mut badges) = (Vec::new(), Vec::new());
    for (y, row) in rows.enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b && a.is_some_and(|cell| repeats(cell.0))) {
            if let Some((mark, colour)) = run[0] {
                let mut add =
                    |pen: Pen, path: String| *paths.entry((pen, colour)).or_default() += &path;
                match mark {
                    Mark::Wall | Mark::Area => {
                        add(Pen::Fill, format!("M{x} {y}h{0}v1h-{0}z", run.len()))
                    }
                    Mark::Junk(sides) => add(Pen::Thin, line(x, y, sides, run.len())),
                    Mark::Line(sides) => add(Pen::Thick, line(x, y, sides, run.len())),
                    Mark::Letter(letter) => letters.push((x, y, letter, colour)),
                    Mark::Badge(letter) => badges.push((x, y, letter, colour)),
                }
            }
            x += run.len();
        }
    }
    let radius = (9.0 / pixels as f32).max(0.5);
    html! {
        @for ((pen, colour), path) in paths {
            @match pen {
                Pen::Fill => path d=(path) fill=(colour) shape-rendering="crispEdges" {},
                _ => path d=(path) transform="translate(.5 .5)" fill="none" stroke=(colour) stroke-linejoin="round"
                    stroke-width=(if pen == Pen::Thin { 0.2 } else { 0.5 }) {},
            }
        }
        @for (x, y, letter, colour) in letters { (text(x, y, letter, 1.25, colour)) }
        @for (x, y, letter, colour) in badges {
            circle cx={ (x) ".5" } cy={ (y) ".5" } r=(radius) fill=(colour) stroke=(PAPER) stroke-width=(radius / 6.0) {}
            (text(x, y, letter, 1.4 * radius, PAPER))
        }
    }
}

fn repeats(mark: Mark) -> bool {
    matches!(mark, Mark::Wall | Mark::Area) || mark == Mark::Line(WEST | EAST)
}

/// From side to side through the centre of a tile, or straight across `length` tiles.
fn line(x: usize, y: usize, sides: u8, length: usize) -> String {
    let (x, y) = (x as f32, y as f32);
    if sides == WEST | EAST {
        return format!("M{} {y}h{length}", x - 0.5);
    }
    let ends = [(NORTH, x, y - 0.5), (SOUTH, x, y + 0.5), (WEST, x - 0.5, y), (EAST, x + 0.5, y)];
    let ends = ends.into_iter().filter(|end| sides & end.0 != 0);
    let arms: Vec<String> = ends.map(|(_, end_x, end_y)| format!("{end_x} {end_y}")).collect();
    arms.chunks(2).map(|pair| format!("M{} {x} {y} {}", pair[0], pair[pair.len() - 1])).collect()
}

/// Set large and scaled down, since browsers round tiny font sizes.
fn text(x: usize, y: usize, letter: char, size: f32, colour: Colour) -> Markup {
    html! {
        text transform={ "translate(" (x) ".5 " (y) ".5) scale(" (size / 20.0) ")" } y="7" font-size="20"
            font-weight="bold" text-anchor="middle" fill=(colour) { (letter) }
    }
}
