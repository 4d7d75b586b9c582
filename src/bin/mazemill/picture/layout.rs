//! Laying a scene out: the title, the maze with the itinerary beside it, and the legend below.

use super::drawing::{Anchor, Drawing, Layer, Shape};
use super::palette::{QUIET_TEXT, TEXT};
use super::scene::Scene;
use super::{route_panel, tiles};

/// At this size a tile is one pixel.
pub const LONGEST_SIDE: usize = 2000;

const MARGIN: usize = 24;
const TITLE_HEIGHT: usize = 40;
const LEGEND_ROW: usize = 26;

/// The pixels that a maze is scaled to fill, and the most that one tile gets.
const MAZE_SIZE: usize = 1000;
const LARGEST_TILE: usize = 28;
const NARROWEST: usize = 640;

/// The advance of a character of the legend.
const CHARACTER_WIDTH: usize = 9;

pub fn lay_out(scene: &Scene) -> Drawing {
    let (rows, columns) = (scene.rows().len(), scene.columns);
    let tile = MAZE_SIZE.div_ceil(rows.max(columns)).min(LARGEST_TILE);
    let (maze_width, top) = ((columns * tile).max(NARROWEST), MARGIN + TITLE_HEIGHT);
    let (legend, legend_height) = legend(scene, top + rows * tile + MARGIN, maze_width);
    let (panel, (panel_width, panel_height)) =
        route_panel::panel(scene, (MARGIN + maze_width, top));

    let title = Layer::in_pixels(
        (MARGIN, MARGIN),
        vec![(Shape::text(&scene.title, (0, 16), 19.0, Anchor::Start), TEXT)],
    );
    let maze = Layer {
        origin: (MARGIN + (maze_width - columns * tile) / 2, top),
        scale: tile,
        shapes: tiles::draw(scene.rows(), tile),
    };
    let height = top + (rows * tile + MARGIN + legend_height).max(panel_height) + MARGIN / 2;
    let layers = [title, maze].into_iter().chain(legend).chain(panel).collect();
    Drawing {
        title: scene.title.clone(),
        size: (2 * MARGIN + maze_width + panel_width, height),
        layers,
    }
}

/// The entries, wrapped to `width`, and their height.
fn legend(scene: &Scene, top: usize, width: usize) -> (Vec<Layer>, usize) {
    const SAMPLE: usize = 16;
    let (mut x, mut y, mut layers) = (0, 0, Vec::new());
    for &(mark, colour, ref meaning) in &scene.legend {
        let length = SAMPLE + 8 + meaning.len() * CHARACTER_WIDTH;
        if x + length > width {
            (x, y) = (0, y + LEGEND_ROW);
        }
        let origin = (MARGIN + x, top + y);
        layers.push(Layer {
            origin,
            scale: SAMPLE,
            shapes: tiles::draw([Some((mark, colour))].chunks(1), SAMPLE),
        });
        layers.push(Layer::in_pixels(
            origin,
            vec![(Shape::text(meaning, (SAMPLE + 8, 13), 15.0, Anchor::Start), QUIET_TEXT)],
        ));
        x += length + 20;
    }
    (layers, y + LEGEND_ROW)
}
