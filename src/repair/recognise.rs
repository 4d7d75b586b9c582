//! Telling mazes, damaged or not, from everything else in a folder.
//!
//! `docs/inputs.md` states the rule.

use crate::Puzzle;
use crate::donut::{Label, OPEN, WALL, is_tile};
use crate::grid::Direction::{East, North, South, West};
use crate::pipe::{GROUND, arms};
use crate::text::{BOX_SHAPES, Line, Sheet, box_shape, is_blank};

/// The pipe tile that `cell` stands for, in any of its accepted spellings.
pub fn pipe_tile(cell: u8) -> Option<u8> {
    static TILES: [Option<u8>; 256] = {
        let (mut table, mut index) = ([None; 256], 0);
        while index < table.len() {
            let cell = index as u8;
            table[index] = match (box_shape(cell), cell.to_ascii_uppercase()) {
                (Some(shape), _) => Some(shape),
                (_, b'I' | b'O') => Some(GROUND),
                (_, tile) if arms(tile).is_some() => Some(tile),
                _ => None,
            };
            index += 1;
        }
        table
    };
    TILES[usize::from(cell)]
}

pub fn is_pipe_row(line: Line<'_>) -> bool {
    let cells = line.content();
    let mut others = cells.iter().filter(|&&cell| pipe_tile(cell).is_none());
    let allowed = (cells.len() / 10).max(1).min(cells.len().saturating_sub(2));
    cells.len() >= 2 && others.nth(allowed).is_none()
}

pub fn is_donut_row(line: Line<'_>) -> bool {
    let tiles = count(line.cells, is_tile);
    tiles >= 3 && 2 * tiles >= line.cells.len() - count(line.cells, is_blank)
}

/// Counts in bytes, a chunk at a time, which the compiler turns into vector code.
pub fn count(cells: &[u8], matches: impl Fn(u8) -> bool) -> usize {
    let in_chunk = |chunk: &[u8]| chunk.iter().map(|&cell| u8::from(matches(cell))).sum::<u8>();
    cells.chunks(128).map(|chunk| usize::from(in_chunk(chunk))).sum()
}

/// What the rule needs to know about a file.
#[derive(Default)]
pub struct Census {
    /// Lines that are not blank.
    pub lines: usize,
    pipe_rows: usize,
    donut_rows: usize,
    shapes: [bool; 6],
    has_wall: bool,
    first_label: Option<Label>,
    has_labels: bool,
}

impl Census {
    pub fn take(sheet: &Sheet<'_>) -> Self {
        let mut census = Self::default();
        let mut last_three: [&[u8]; 3] = [&[]; 3];
        for line in sheet.lines() {
            census.lines += 1;
            if is_pipe_row(line) {
                census.pipe_rows += 1;
                census.note_shapes(line.cells);
            }
            if is_donut_row(line) {
                census.donut_rows += 1;
                census.has_wall = census.has_wall || line.cells.contains(&WALL);
            }
            last_three = [last_three[1], last_three[2], line.cells];
            if !census.has_labels {
                census.note_labels(last_three);
            }
        }
        census
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let enough = |rows: usize, least: usize| rows >= least && 2 * rows >= self.lines;
        self.candidates().find(|puzzle| match puzzle {
            Puzzle::Pipe => enough(self.pipe_rows, 2) && self.has_shapes(),
            Puzzle::Donut => enough(self.donut_rows, 3) && self.has_labels,
        })
    }

    /// The puzzles of which the file has any real sign, the likelier first.
    pub fn candidates(&self) -> impl Iterator<Item = Puzzle> {
        let pipe = (self.pipe_rows >= 2).then_some(Puzzle::Pipe);
        let donut = (self.donut_rows >= 2 && self.has_wall).then_some(Puzzle::Donut);
        let order = if self.pipe_rows >= self.donut_rows { [pipe, donut] } else { [donut, pipe] };
        order.into_iter().flatten()
    }

    fn has_shapes(&self) -> bool {
        self.shapes.iter().filter(|&&seen| seen).count() >= 3
    }

    fn note_shapes(&mut self, cells: &[u8]) {
        if !self.has_shapes() {
            for (seen, shape) in self.shapes.iter_mut().zip(BOX_SHAPES) {
                *seen = *seen || cells.iter().any(|&cell| pipe_tile(cell) == Some(shape));
            }
        }
    }

    fn note_labels(&mut self, [top, middle, bottom]: [&[u8]; 3]) {
        let across = bottom.windows(3).map(|cells| ([cells[0], cells[1], cells[2]], West, East));
        let down =
            top.iter().zip(middle).zip(bottom).map(|((&a, &b), &c)| ([a, b, c], North, South));
        for (cells, before, after) in across.chain(down) {
            let label = match cells.map(|cell| cell.to_ascii_uppercase()) {
                [far, near, OPEN] => Label::read(before, near, far),
                [OPEN, near, far] => Label::read(after, near, far),
                _ => None,
            };
            if let Some(label) = label {
                self.has_labels |=
                    !label.is_portal() || *self.first_label.get_or_insert(label) != label;
            }
        }
    }
}

/// Whether the whole file `bytes` is a maze by the rule.
pub fn is_a_maze(bytes: &[u8]) -> bool {
    Census::take(&Sheet::new(bytes)).puzzle().is_some()
}

/// Whether a file that begins with `block` is worth reading on. The block of a wide maze may hold
/// less than a row, so this weighs characters rather than lines, and asks for no shapes or labels.
pub fn could_begin_a_maze(block: &[u8]) -> bool {
    let sheet = Sheet::new(block);
    let (mut like_a_maze, mut all) = (0, 0);
    for line in sheet.lines() {
        let blanks = count(line.cells, is_blank);
        let letters = count(line.cells, |cell| cell.is_ascii_alphabetic());
        let could_be_labels = letters + blanks == line.cells.len() && 2 * blanks >= letters;
        all += line.cells.len();
        if could_be_labels || is_pipe_row(line) || is_donut_row(line) {
            like_a_maze += line.cells.len();
        }
    }
    2 * like_a_maze >= all
}
