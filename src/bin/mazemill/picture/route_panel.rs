//! The panel beside a donut: depth against steps, and the itinerary.

use super::drawing::{Anchor, Layer, Shape};
use super::palette::{BACKGROUND_DETAIL, Colour, QUIET_TEXT, TEXT};
use super::scene::{Passage, Scene};

const GUTTER: usize = 32;
const COLUMN_WIDTH: usize = 176;
const COLUMNS: usize = 3;
const ROW_HEIGHT: usize = 16;
const ROWS: usize = 46;
const FONT_SIZE: f32 = 12.0;

/// The plot, and the room that it takes with its labels.
const PLOT: (usize, usize) = (450, 170);
const CHART_HEIGHT: usize = 250;

/// The panel at a place, with its width and height. It is empty for a scene with no route.
pub fn panel(scene: &Scene, (left, top): (usize, usize)) -> (Vec<Layer>, (usize, usize)) {
    let passages = scene.passages(COLUMNS * ROWS);
    if passages.is_empty() {
        return (Vec::new(), (0, 0));
    }
    let has_chart = scene.depth() > 0;
    let columns = if has_chart { COLUMNS } else { passages.len().div_ceil(ROWS) };
    let (rows, above) =
        (passages.len().div_ceil(columns), if has_chart { CHART_HEIGHT } else { 0 });
    let mut layers = if has_chart { chart(scene, (left + GUTTER, top)).into() } else { Vec::new() };
    for (column, passages) in passages.chunks(rows).enumerate() {
        let mut shapes = Vec::from(row(0, ["portal", "level", "steps"].map(String::from), TEXT));
        for (index, passage) in (1..).zip(passages) {
            shapes.extend(match passage {
                Some(it) => {
                    row(index, [it.label(), it.level.to_string(), it.steps.to_string()], it.colour)
                }
                None => row(index, ["…"; 3].map(String::from), QUIET_TEXT),
            });
        }
        layers.push(Layer::in_pixels(
            (left + GUTTER + column * COLUMN_WIDTH, top + above + 12),
            shapes,
        ));
    }
    (layers, (columns * COLUMN_WIDTH + GUTTER / 4, above + (rows + 2) * ROW_HEIGHT))
}

fn row(index: usize, [portal, level, steps]: [String; 3], colour: Colour) -> [(Shape, Colour); 3] {
    let fields = [(portal, 0, Anchor::Start), (level, 88, Anchor::End), (steps, 148, Anchor::End)];
    fields.map(|(text, x, anchor)| {
        (Shape::text(text, (x, index * ROW_HEIGHT), FONT_SIZE, anchor), colour)
    })
}

fn chart(scene: &Scene, (left, top): (usize, usize)) -> [Layer; 2] {
    let (depth, total) = (scene.depth(), scene.itinerary.last().map_or(1, |end| end.steps));
    let y = |level: usize| level * PLOT.1 / depth;
    let line = |points: [(usize, usize); 3], width: f32| Shape::Lines {
        lines: vec![points.map(|(x, y)| (x as f32, y as f32))],
        width,
    };
    let label = |text: String, at: (usize, usize), anchor: Anchor| {
        (Shape::text(text, at, FONT_SIZE, anchor), QUIET_TEXT)
    };
    let mut labels = vec![
        (Shape::text("level against steps", (0, 12), FONT_SIZE, Anchor::Start), TEXT),
        label("0".into(), (48, PLOT.1 + 52), Anchor::Start),
        label(format!("{total} steps"), (48 + PLOT.0, PLOT.1 + 52), Anchor::End),
    ];
    let mut plot = Vec::new();
    for level in [0, depth / 2, depth] {
        plot.push((line([0, 1, PLOT.0].map(|x| (x, y(level))), 1.0), BACKGROUND_DETAIL));
        labels.push(label(level.to_string(), (40, y(level) + 36), Anchor::End));
    }
    let mut points: Vec<(usize, usize, &Passage)> =
        scene.itinerary.iter().map(|it| (it.steps * PLOT.0 / total, y(it.level), it)).collect();
    // A very long route has many passages to a pixel.
    points.dedup_by_key(|point| (point.0, point.1));
    let steps = points.iter().zip(&points[1..]);
    plot.extend(steps.map(|(from, to)| {
        (line([(from.0, from.1), (to.0, from.1), (to.0, to.1)], 2.0), from.2.colour)
    }));
    [Layer::in_pixels((left, top), labels), Layer::in_pixels((left + 48, top + 32), plot)]
}
