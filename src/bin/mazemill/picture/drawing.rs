//! A picture as the few kinds of shape that both SVG and PNG draw.

use super::palette::Colour;

pub type Point = (f32, f32);

pub struct Drawing {
    pub title: String,
    pub size: (usize, usize),
    /// Later ones lie on top.
    pub layers: Vec<Layer>,
}

pub struct Layer {
    /// In pixels.
    pub origin: (usize, usize),
    /// The pixels in one unit of its shapes.
    pub scale: usize,
    pub shapes: Vec<(Shape, Colour)>,
}

pub enum Shape {
    /// Rectangles one unit high, each with its top left corner and its width.
    Runs(Vec<(Point, f32)>),
    /// Lines through three points each.
    Lines {
        lines: Vec<[Point; 3]>,
        width: f32,
    },
    Disc {
        centre: Point,
        radius: f32,
    },
    Text(Text),
}

pub struct Text {
    pub text: String,
    /// On the baseline.
    pub at: Point,
    pub size: f32,
    pub anchor: Anchor,
    pub is_bold: bool,
}

/// In halves of the text's width.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start = 0,
    Middle = 1,
    End = 2,
}

impl Shape {
    pub fn text(text: impl ToString, (x, y): (usize, usize), size: f32, anchor: Anchor) -> Self {
        Self::Text(Text {
            text: text.to_string(),
            at: (x as f32, y as f32),
            size,
            anchor,
            is_bold: false,
        })
    }
}

impl Layer {
    pub fn in_pixels(origin: (usize, usize), shapes: Vec<(Shape, Colour)>) -> Self {
        Self { origin, scale: 1, shapes }
    }
}
