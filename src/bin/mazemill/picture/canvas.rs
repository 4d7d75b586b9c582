//! Pixels, and filling an outline on them with smooth edges.

use ab_glyph_rasterizer::Rasterizer;
use zeno::{Bounds, Command, Point};

use super::palette::{Colour, PAPER};

pub struct Canvas {
    width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![PAPER.0; width * height] }
    }

    /// The pieces of `outline` must be closed. What lies off the canvas is left out.
    pub fn fill(&mut self, outline: &[Command], Colour(colour): Colour) {
        let Bounds { min, max } = Bounds::from_points(outline.iter().flat_map(points).flatten());
        let corner = min.floor();
        rasterise(outline, corner, max.ceil() - corner).for_each_pixel_2d(|x, y, cover| {
            let (x, y) = (corner.x as i64 + i64::from(x), corner.y as i64 + i64::from(y));
            let cover = (255.0 * cover + 0.5) as u8;
            if cover > 0
                && y >= 0
                && (0..self.width as i64).contains(&x)
                && let Some(pixel) = self.pixels.get_mut(y as usize * self.width + x as usize)
            {
                for (old, new) in pixel.iter_mut().zip(colour) {
                    let change = (i32::from(new) - i32::from(*old)) * i32::from(cover) / 255;
                    *old = (i32::from(*old) + change) as u8;
                }
            }
        });
    }
}

fn points(&command: &Command) -> Option<[Point; 3]> {
    match command {
        Command::MoveTo(to) | Command::LineTo(to) => Some([to; 3]),
        Command::QuadTo(a, to) => Some([a, a, to]),
        Command::CurveTo(a, b, to) => Some([a, b, to]),
        Command::Close => None,
    }
}

/// zeno has a rasteriser too, but it brings eight copies of the stroker with it.
fn rasterise(outline: &[Command], corner: Point, size: Point) -> Rasterizer {
    let mut cover = Rasterizer::new(size.x as usize + 1, size.y as usize);
    let at = |point: Point| ab_glyph_rasterizer::point(point.x - corner.x, point.y - corner.y);
    let (mut first, mut pen) = (corner, corner);
    for command in outline {
        match *command {
            Command::MoveTo(to) => first = to,
            Command::LineTo(to) => cover.draw_line(at(pen), at(to)),
            Command::QuadTo(a, to) => cover.draw_quad(at(pen), at(a), at(to)),
            Command::CurveTo(a, b, to) => cover.draw_cubic(at(pen), at(a), at(b), at(to)),
            Command::Close => cover.draw_line(at(pen), at(first)),
        }
        pen = points(command).map_or(first, |[.., to]| to);
    }
    cover
}
