//! `mazemill generate --format jsonl`

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::Result;
use mazemill::generate::{Maze, Mazes};
use serde::Serialize;

use crate::output::progress::Progress;
use crate::output::results::JsonFacts;
use crate::output::{console, json};

/// As much as a pipe holds on Linux.
const BUFFER_BYTES: usize = 64 << 10;

#[derive(Serialize)]
struct Line<'a> {
    maze: &'a str,
    puzzle: &'static str,
    part1: Option<u64>,
    part2: Option<u64>,
    facts: Option<JsonFacts>,
}

impl<'a> Line<'a> {
    fn new(maze: &'a Maze) -> Self {
        let solution = &maze.solution;
        Self {
            maze: &maze.text,
            puzzle: solution.puzzle.name(),
            part1: solution.part1,
            part2: solution.part2,
            facts: maze.facts.as_ref().map(JsonFacts::new),
        }
    }
}

pub fn print(mazes: Mazes, count: u64) -> Result<()> {
    let steps = usize::try_from(count).unwrap_or(usize::MAX);
    let progress = Progress::new(!io::stdout().is_terminal(), move || steps);
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    for maze in mazes.with_facts(true) {
        if let Err(error) = json::write_line(&mut out, &Line::new(&maze?)) {
            return console::unless_closed(Err(error));
        }
        progress.advance(1);
    }
    console::unless_closed(out.flush())
}
