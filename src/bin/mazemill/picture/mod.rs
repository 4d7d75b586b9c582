//! Drawing an answer. Each puzzle describes a [`Scene`](scene::Scene), and each medium draws one.
//!
//! ```text
//! pipe ──┐         ┌─ terminal
//!        ├─ scene ─┤
//! donut ─┘         └─ svg ── png
//! ```

pub mod donut;
mod palette;
pub mod pipe;
pub mod png;
pub mod scene;
pub mod svg;
mod svg_route;
mod svg_tiles;
pub mod terminal;
