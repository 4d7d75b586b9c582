//! Text as outlines, in the built-in font Hack.

use anyhow::{Result, anyhow};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

use super::drawing::{Anchor, Point, Text};

pub struct Font(FontRef<'static>);

impl Font {
    pub fn new() -> Result<Self> {
        Ok(Self(FontRef::new(epaint_default_fonts::HACK_REGULAR)?))
    }

    /// `None` for text that is blank. All characters have one width, so they need no shaping.
    pub fn outline(&self, text: &Text) -> Result<Option<Path>> {
        let size = Size::new(text.size);
        let metrics = self.0.glyph_metrics(size, LocationRef::default());
        let advance = metrics.advance_width(GlyphId::NOTDEF).unwrap_or(0.0);
        let width = advance * text.text.chars().count() as f32;
        let left = match text.anchor {
            Anchor::Start => text.at.x,
            Anchor::Middle => text.at.x - width / 2.0,
            Anchor::End => text.at.x - width,
        };

        let characters = self.0.charmap();
        let glyphs = self.0.outline_glyphs();
        let mut pen = Pen { path: PathBuilder::new(), origin: Point { x: left, y: text.at.y } };
        for character in text.text.chars() {
            if let Some(glyph) = characters.map(character).and_then(|id| glyphs.get(id)) {
                let settings = DrawSettings::unhinted(size, LocationRef::default());
                glyph.draw(settings, &mut pen).map_err(|error| anyhow!("{error}"))?;
            }
            pen.origin.x += advance;
        }
        Ok(pen.path.finish())
    }
}

/// Adds a glyph at `origin` to a path. A font's y axis points up, and a picture's points down.
struct Pen {
    path: PathBuilder,
    origin: Point,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.origin.x + x, self.origin.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.origin.x + x, self.origin.y - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let Point { x: left, y: base } = self.origin;
        self.path.quad_to(left + x1, base - y1, left + x, base - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let Point { x: left, y: base } = self.origin;
        self.path.cubic_to(left + x1, base - y1, left + x2, base - y2, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
