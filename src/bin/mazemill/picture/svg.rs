//! A drawing as SVG.

use maud::{Markup, html};

use super::drawing::{Anchor, Drawing, Layer, Point, Polyline, Run, Shape, Size, Text};
use super::palette::{Colour, PAPER};

/// libxml2, and so librsvg, refuses an attribute of over 10 MB. It also refuses a document once it
/// has read that much without freeing its buffer, which it does only between short elements.
const SHAPES_IN_A_PATH: usize = 100;

/// Text is set in this size and then scaled, since browsers round tiny font sizes.
const FONT_SIZE: f32 = 20.0;

const FONTS: &str = "DejaVu Sans Mono, Menlo, Consolas, monospace";

pub fn render(drawing: &Drawing) -> String {
    let Size { width, height } = drawing.size;
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox=(format!("0 0 {width} {height}"))
            font-family=(FONTS) font-size=(FONT_SIZE) stroke-linejoin="round"
        {
            title { (drawing.title) }
            rect width=(width) height=(height) fill=(PAPER) {}
            @for layer in &drawing.layers { (group(layer)) }
        }
    };
    picture.into_string() + "\n"
}

fn group(layer: &Layer) -> Markup {
    html! {
        g transform=(transform(layer.origin, layer.scale)) {
            @for (shape, colour) in &layer.shapes { (element(shape, *colour)) }
        }
    }
}

fn element(shape: &Shape, colour: Colour) -> Markup {
    match shape {
        Shape::Runs(runs) => html! {
            g fill=(colour) shape-rendering="crispEdges" { (paths(runs, run_outline)) }
        },
        Shape::Lines { lines, width } => html! {
            g fill="none" stroke=(colour) stroke-width=(width) { (paths(lines, line_outline)) }
        },
        Shape::Disc { centre, radius } => html! {
            circle cx=(centre.x) cy=(centre.y) r=(radius) fill=(colour) {}
        },
        Shape::Text(text) => text_element(text, colour),
    }
}

fn paths<T>(shapes: &[T], outline: fn(&T) -> String) -> Markup {
    html! {
        @for group in shapes.chunks(SHAPES_IN_A_PATH) {
            path d=(group.iter().map(outline).collect::<String>()) {}
            "\n"
        }
    }
}

fn run_outline(Run { corner, length }: &Run) -> String {
    format!("M{} {}h{length}v1h-{length}z", corner.x, corner.y)
}

fn line_outline([start, bend, end]: &Polyline) -> String {
    format!("M{} {} {} {} {} {}", start.x, start.y, bend.x, bend.y, end.x, end.y)
}

fn text_element(text: &Text, colour: Colour) -> Markup {
    let anchor = match text.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    html! {
        text fill=(colour) transform=(transform(text.at, text.size / FONT_SIZE))
            text-anchor=(anchor) font-weight=[text.is_bold.then_some("bold")]
        {
            (text.text)
        }
    }
}

fn transform(origin: Point, scale: f32) -> String {
    format!("translate({} {}) scale({scale})", origin.x, origin.y)
}
