//! What the command shares with the library. It is no part of the interface, and may change.

pub use crate::donut::{MARGIN, OPEN, WALL};
pub use crate::generate::outline::{loop_arms, remove_decoys};
pub use crate::grid::{Direction, Rectangle, TextGrid, TileSet};
pub use crate::pipe::{GROUND, START, arms, character};
pub use crate::text::{is_printable, to_text, to_utf8};
