//! Whether some lines have the structure of a Pipe Maze: pipes of several shapes that link up.
//!
//! Other files can be made of the same characters, such as a table drawn with `|` and `-`, or a
//! solver's drawing of its loop. Those must not be reported as damaged mazes.

use std::ops::Range;

use super::line::{is_drawn, is_row};
use super::spelling::{arms_of, is_start, is_tile};
use crate::grid::{Direction, Position};
use crate::repair::structure::Structure;
use crate::text::{Lines, find, indent, is_blank, without_trailing_nuls};

/// A loop has all four corners, and `S` hides at most one of them.
const FEWEST_SHAPES: u32 = 3;

/// The smallest loop has four links, so it may have one foreign character.
const LINKS_PER_FOREIGN: usize = 3;

/// The structure of the rows in `range`, if they have one and are not a solver's drawing.
pub fn find_structure(lines: &Lines<'_>, range: Range<usize>) -> Option<Structure> {
    let mut tally = Tally::default();
    let mut start = None;
    let mut above: &[u8] = &[];
    for row in range {
        let line = without_trailing_nuls(lines.get(row));
        if !is_row(line) {
            above = &[];
            continue;
        }
        // A row that was shifted still links up once its indentation is off. But among box-drawing
        // characters, the blanks before a row may be ground.
        let codes = if is_drawn(line) { line } else { &line[indent(line)..] };
        tally.add_row(codes, above);
        above = codes;
        if start.is_none() {
            start = find(line, 0, is_start).map(|column| Position { row, column });
        }
    }
    if tally.has_linked_pipes() && !tally.is_drawing_of_a_loop(start.is_some()) {
        Some(Structure { start })
    } else {
        None
    }
}

#[derive(Default)]
struct Tally {
    /// Bit `n` is set if some pipe other than `S` has the set of arms `n`.
    shapes: u16,
    pipes: usize,
    /// Pairs of neighbours whose arms meet.
    links: usize,
    foreign: usize,
    has_box_drawing: bool,
}

impl Tally {
    fn add_row(&mut self, codes: &[u8], above: &[u8]) {
        let may_have_blank_ground = is_drawn(codes);
        self.has_box_drawing |= may_have_blank_ground;
        for (column, &code) in codes.iter().enumerate() {
            let is_blank_ground = may_have_blank_ground && is_blank(code);
            if !is_tile(code) && !is_blank_ground {
                self.foreign += 1;
            }
            if arms_of(code) == 0 {
                continue;
            }
            self.pipes += 1;
            if !is_start(code) {
                self.shapes |= 1 << arms_of(code);
            }
            self.links += usize::from(is_linked(code, Direction::East, codes.get(column + 1)));
            self.links += usize::from(is_linked(code, Direction::North, above.get(column)));
        }
    }

    fn has_linked_pipes(&self) -> bool {
        self.shapes.count_ones() >= FEWEST_SHAPES
            && self.links >= LINKS_PER_FOREIGN * self.foreign.max(1)
    }

    /// Solvers print their loop without junk or in box-drawing characters, and seldom keep its `S`.
    /// Those that keep it give themselves away by the marks that they put on other tiles.
    fn is_drawing_of_a_loop(&self, has_start: bool) -> bool {
        if has_start {
            return self.has_box_drawing && self.foreign > 1;
        }
        // In a closed loop there are as many links as pipes.
        let has_no_junk = self.links == self.pipes;
        self.has_box_drawing || has_no_junk
    }
}

/// Whether `code` is linked to the `neighbour` that lies toward `side`.
fn is_linked(code: u8, side: Direction, neighbour: Option<&u8>) -> bool {
    let Some(&neighbour) = neighbour else { return false };
    arms_of(code) & side.bit() != 0 && arms_of(neighbour) & side.reverse().bit() != 0
}
