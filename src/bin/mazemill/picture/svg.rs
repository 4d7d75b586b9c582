//! A scene as SVG: the title, the maze with the itinerary beside it, and the legend below.

use maud::{Markup, html};

use super::palette::{PAPER, QUIET_TEXT, TEXT};
use super::scene::Scene;
use super::{svg_route, svg_tiles};

/// At this size a tile is one pixel.
pub const LONGEST_SIDE: usize = 2000;

pub const FONT: &str = "DejaVu Sans Mono";

const MARGIN: usize = 24;
const TITLE_HEIGHT: usize = 40;
const LEGEND_ROW: usize = 26;

/// The pixels that a maze is scaled to fill, and the most that one tile gets.
const MAZE_SIZE: usize = 1000;
const LARGEST_TILE: usize = 28;
const NARROWEST: usize = 640;

/// The advance of a character of the legend.
const CHARACTER_WIDTH: usize = 9;

pub fn render(scene: &Scene) -> String {
    let (rows, columns) = (scene.rows().len(), scene.columns);
    let tile = MAZE_SIZE.div_ceil(rows.max(columns)).min(LARGEST_TILE);
    let maze_width = (columns * tile).max(NARROWEST);
    let (legend, legend_height) = legend(scene, maze_width);
    let (panel, (panel_width, panel_height)) = svg_route::panel(scene);

    let top = MARGIN + TITLE_HEIGHT;
    let width = 2 * MARGIN + maze_width + panel_width;
    let height = top + (rows * tile + MARGIN + legend_height).max(panel_height) + MARGIN / 2;
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) }
            font-family={ (FONT) ", Menlo, Consolas, monospace" } font-size="15" fill=(QUIET_TEXT) {
            title { (scene.title) }
            rect width=(width) height=(height) fill=(PAPER) {}
            text x=(MARGIN) y=(MARGIN + 16) font-size="19" fill=(TEXT) { (scene.title) }
            g transform=(place(MARGIN + (maze_width - columns * tile) / 2, top, tile)) {
                (svg_tiles::draw(scene.rows(), tile))
            }
            g transform=(place(MARGIN, top + rows * tile + MARGIN, 1)) { (legend) }
            g transform=(place(MARGIN + maze_width, top, 1)) { (panel) }
        }
    };
    picture.into_string() + "\n"
}

fn place(x: usize, y: usize, scale: usize) -> String {
    format!("translate({x} {y}) scale({scale})")
}

/// The entries, wrapped to `width`, and their height.
fn legend(scene: &Scene, width: usize) -> (Markup, usize) {
    const SAMPLE: usize = 16;
    let (mut x, mut y, mut entries) = (0, 0, Vec::new());
    for &(mark, colour, ref meaning) in &scene.legend {
        let length = SAMPLE + 8 + meaning.len() * CHARACTER_WIDTH;
        if x + length > width {
            (x, y) = (0, y + LEGEND_ROW);
        }
        entries.push(html! {
            g transform=(place(x, y, SAMPLE)) { (svg_tiles::draw([Some((mark, colour))].chunks(1), SAMPLE)) }
            text x=(x + SAMPLE + 8) y=(y + 13) { (meaning) }
        });
        x += length + 20;
    }
    (html! { @for entry in entries { (entry) } }, y + LEGEND_ROW)
}
