//! Drawing an answer. Each puzzle describes a [`Scene`], and each medium draws one.
//!
//! ```text
//! pipe ──┐         ┌─ terminal
//!        ├─ scene ─┤                    ┌─ svg
//! donut ─┘         └─ layout ─ drawing ─┴─ png
//! ```

pub mod data;
mod donut;
mod drawing;
mod font;
pub mod layout;
mod palette;
mod pipe;
pub mod png;
mod route_panel;
mod scene;
pub mod svg;
pub mod terminal;
mod tiles;

use mazemill::trace::{Findings, Trace};
use scene::Scene;

/// For a donut, of the first part that was traced.
pub fn scene_of(trace: &Trace) -> Scene {
    match &trace.findings {
        Findings::Pipe(found) => pipe::scene(&trace.rows, found),
        Findings::Donut(found) => donut::scene(&trace.rows, found),
    }
}
