//! All that decides what kind of maze is drawn for a puzzle.

use super::choice::Choice;
use super::style::Style;

#[derive(Clone, Debug)]
pub struct Settings {
    pub style: Style,
    /// The number of rows and of columns, or `None` to leave them to the style.
    pub size: Option<usize>,
    pub choice: Choice,
}
