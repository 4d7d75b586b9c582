//! A picture as the few kinds of shape that both SVG and PNG draw.

use super::palette::Colour;

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn at(x: usize, y: usize) -> Self {
        Self { x: x as f32, y: y as f32 }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }
}

/// In pixels.
#[derive(Clone, Copy, Default)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

pub struct Drawing {
    pub title: String,
    pub size: Size,
    /// Later ones lie on top.
    pub layers: Vec<Layer>,
}

pub struct Layer {
    /// In pixels.
    pub origin: Point,
    /// The pixels in one unit of its shapes.
    pub scale: f32,
    pub shapes: Vec<(Shape, Colour)>,
}

impl Layer {
    pub fn in_pixels(origin: Point, shapes: Vec<(Shape, Colour)>) -> Self {
        Self { origin, scale: 1.0, shapes }
    }
}

pub enum Shape {
    Runs(Vec<Run>),
    Lines { lines: Vec<Polyline>, width: f32 },
    Disc { centre: Point, radius: f32 },
    Text(Text),
}

impl Shape {
    pub fn text(text: impl ToString, at: Point, size: f32, anchor: Anchor) -> Self {
        Self::Text(Text { text: text.to_string(), at, size, anchor, is_bold: false })
    }
}

/// A rectangle that is one unit high.
pub struct Run {
    /// At the top left.
    pub corner: Point,
    pub length: f32,
}

/// A line with a start, a bend and an end.
pub type Polyline = [Point; 3];

pub struct Text {
    pub text: String,
    /// On the baseline.
    pub at: Point,
    pub size: f32,
    pub anchor: Anchor,
    pub is_bold: bool,
}

/// The part of a text that stands at its point.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}
