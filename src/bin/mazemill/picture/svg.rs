//! A drawing as SVG.

use maud::{Markup, html};

use super::drawing::{Drawing, Layer, Shape, Text};
use super::palette::{Colour, PAPER};

pub fn render(Drawing { title, size: (width, height), layers }: &Drawing) -> String {
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) }
            font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="20" stroke-linejoin="round" {
            title { (title) }
            rect width=(width) height=(height) fill=(PAPER) {}
            @for Layer { origin: (x, y), scale, shapes } in layers {
                g transform={ "translate(" (x) " " (y) ") scale(" (scale) ")" } {
                    @for (shape, colour) in shapes { (element(shape, *colour)) }
                }
            }
        }
    };
    picture.into_string() + "\n"
}

fn element(shape: &Shape, colour: Colour) -> Markup {
    html! {
        @match shape {
            Shape::Runs(runs) => path fill=(colour) shape-rendering="crispEdges"
                d={ @for ((x, y), length) in runs { (format!("M{x} {y}h{length}v1h-{length}z")) } } {},
            Shape::Lines { lines, width } => path fill="none" stroke=(colour) stroke-width=(width)
                d={ @for [a, b, c] in lines { (format!("M{} {} {} {} {} {}", a.0, a.1, b.0, b.1, c.0, c.1)) } } {},
            Shape::Disc { centre: (x, y), radius } => circle cx=(x) cy=(y) r=(radius) fill=(colour) {},
            // Set large and scaled, since browsers round tiny font sizes.
            Shape::Text(Text { text, at: (x, y), size, anchor, is_bold }) => text fill=(colour)
                transform={ "translate(" (x) " " (y) ") scale(" (size / 20.0) ")" }
                text-anchor=(["start", "middle", "end"][*anchor as usize]) font-weight=[is_bold.then_some("bold")] { (text) },
        }
    }
}
