//! The result of asking whether some lines look like a maze.

use crate::grid::Position;

/// Evidence that some lines are a maze, beyond the characters in them: pipes that link up, or labels
/// at open tiles. The maze may still be damaged.
pub struct Structure {
    /// The line and the column of its first `S` or `AA`.
    pub start: Option<Position>,
}
