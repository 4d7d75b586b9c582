//! The panel beside a donut: depth against steps, and the itinerary.

use maud::{Markup, html};

use super::palette::{BACKGROUND_DETAIL, TEXT};
use super::scene::{Scene, Stop};

const GUTTER: usize = 32;
const COLUMN_WIDTH: usize = 176;
const COLUMNS: usize = 3;
const ROW_HEIGHT: usize = 16;
const ROWS: usize = 46;

/// The plot, and the room that it takes with its labels.
const PLOT: (usize, usize) = (450, 170);
const CHART_HEIGHT: usize = 250;

/// The panel, with its width and height. It is empty for a scene with no route.
pub fn panel(scene: &Scene) -> (Markup, (usize, usize)) {
    let stops = scene.stops(COLUMNS * ROWS);
    if stops.is_empty() {
        return (html! {}, (0, 0));
    }
    let has_chart = scene.depth() > 0;
    let columns = if has_chart { COLUMNS } else { stops.len().div_ceil(ROWS) };
    let (rows, top) = (stops.len().div_ceil(columns), if has_chart { CHART_HEIGHT } else { 0 });
    let markup = html! {
        g transform={ "translate(" (GUTTER) ")" } font-size="12" {
            @if has_chart { (chart(scene)) }
            @for (column, stops) in stops.chunks(rows).enumerate() {
                g transform={ "translate(" (column * COLUMN_WIDTH) " " (top + 12) ")" } {
                    g fill=(TEXT) { (row(0, ["portal", "level", "steps"])) }
                    @for (index, stop) in (1..).zip(stops) {
                        @match stop {
                            Some(Stop { label, level, steps, colour }) => g fill=(colour) {
                                (row(index, [label, &level.to_string(), &steps.to_string()]))
                            },
                            None => (row(index, ["…"; 3])),
                        }
                    }
                }
            }
        }
    };
    (markup, (columns * COLUMN_WIDTH + GUTTER / 4, top + (rows + 2) * ROW_HEIGHT))
}

fn row(index: usize, [portal, level, steps]: [&str; 3]) -> Markup {
    let y = index * ROW_HEIGHT;
    html! {
        text y=(y) { (portal) }
        text x="88" y=(y) text-anchor="end" { (level) }
        text x="148" y=(y) text-anchor="end" { (steps) }
    }
}

fn chart(scene: &Scene) -> Markup {
    let (depth, total) = (scene.depth(), scene.itinerary.last().map_or(1, |end| end.steps));
    let y = |level: usize| level * PLOT.1 / depth;
    let mut points: Vec<(usize, usize, &Stop)> = scene
        .itinerary
        .iter()
        .map(|stop| (stop.steps * PLOT.0 / total, y(stop.level), stop))
        .collect();
    // A very long route has many stops to a pixel.
    points.dedup_by_key(|point| (point.0, point.1));
    html! {
        text y="12" fill=(TEXT) { "level against steps" }
        g transform="translate(48 32)" {
            @for level in [0, depth / 2, depth] {
                path d={ "M0 " (y(level)) "h" (PLOT.0) } stroke=(BACKGROUND_DETAIL) {}
                text x="-8" y=(y(level) + 4) text-anchor="end" { (level) }
            }
            @for (from, to) in points.iter().zip(&points[1..]) {
                path d={ "M" (from.0) " " (from.1) "H" (to.0) "V" (to.1) } fill="none" stroke=(from.2.colour)
                    stroke-width="2" stroke-linecap="square" {}
            }
            text y=(PLOT.1 + 20) { "0" }
            text x=(PLOT.0) y=(PLOT.1 + 20) text-anchor="end" { (total) " steps" }
        }
    }
}
