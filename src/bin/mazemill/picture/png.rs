//! A drawing as PNG. The font is built in, so the picture is the same on every machine.

use anyhow::Result;
use ttf_parser::{Face, OutlineBuilder};
use zeno::{Command, Fill, Join, PathBuilder, Stroke, Style, Transform};

use super::canvas::Canvas;
use super::drawing::{Drawing, Layer, Shape, Text};

/// Hack, with only the characters that `build.rs` lists.
const FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.ttf"));

/// The canvas takes memory for the box around a path, so it gets this many pieces at a time.
const PIECES_AT_A_TIME: usize = 64;

/// Bold type is the regular one with an outline of this share of its size.
const BOLD_OUTLINE: f32 = 0.05;

pub fn render(&Drawing { size: (width, height), ref layers, .. }: &Drawing) -> Result<Vec<u8>> {
    let face = Face::parse(FONT, 0)?;
    let mut canvas = Canvas::new(width, height);
    for Layer { origin: (x, y), scale, shapes } in layers {
        let placed =
            Transform::scale(*scale as f32, *scale as f32).then_translate(*x as f32, *y as f32);
        for (shape, colour) in shapes {
            trace(shape, &face, &mut |path, style| {
                let mut outline: Vec<Command> = Vec::new();
                zeno::apply(path, style, Some(placed), &mut outline);
                canvas.fill(&outline, *colour);
            });
        }
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(canvas.pixels.as_flattened())?;
    Ok(bytes)
}

/// Hands the paths of `shape` to `paint`.
fn trace(shape: &Shape, face: &Face<'_>, paint: &mut dyn FnMut(&[Command], Style<'_>)) {
    let stroke = |width: f32| Style::Stroke(*Stroke::new(width).join(Join::Round));
    let mut path: Vec<Command> = Vec::new();
    match shape {
        Shape::Runs(runs) => {
            for runs in runs.chunks(PIECES_AT_A_TIME) {
                runs.iter().for_each(|&(corner, length)| _ = path.add_rect(corner, length, 1.0));
                paint(&std::mem::take(&mut path), Fill::NonZero.into());
            }
        }
        Shape::Lines { lines, width } => {
            for lines in lines.chunks(PIECES_AT_A_TIME) {
                lines.iter().for_each(|&[a, b, c]| _ = path.move_to(a).line_to(b).line_to(c));
                paint(&std::mem::take(&mut path), stroke(*width));
            }
        }
        &Shape::Disc { centre, radius } => {
            paint(path.add_circle(centre, radius), Fill::NonZero.into())
        }
        Shape::Text(text) => {
            let path = set(text, face);
            paint(&path, Fill::NonZero.into());
            if text.is_bold {
                paint(&path, stroke(BOLD_OUTLINE * text.size));
            }
        }
    }
}

/// The font has one width for all its characters, so they need no shaping.
fn set(&Text { ref text, at: (x, y), size, anchor, .. }: &Text, face: &Face<'_>) -> Vec<Command> {
    let scale = size / f32::from(face.units_per_em());
    let advance = scale * f32::from(face.glyph_hor_advance(Default::default()).unwrap_or(0));
    let (mut left, mut path) =
        (x - advance * text.chars().count() as f32 * f32::from(anchor as u8) / 2.0, Vec::new());
    for character in text.chars() {
        let (mut glyph, placed) =
            (Glyph(Vec::new()), Transform::scale(scale, -scale).then_translate(left, y));
        face.outline_glyph(face.glyph_index(character).unwrap_or_default(), &mut glyph);
        path.extend(glyph.0.iter().map(|command| command.transform(&placed)));
        left += advance;
    }
    path
}

struct Glyph(Vec<Command>);

impl OutlineBuilder for Glyph {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close();
    }
}
