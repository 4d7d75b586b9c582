//! Mazes built to hit the worst case of one stage or another.

#![allow(unused_imports, reason = "each test and benchmark uses its own part")]

mod corridors;
mod pipes;
mod ring;
mod rooms;

pub use corridors::*;
pub use pipes::*;
pub use rooms::*;

use mazemill::Puzzle;

use super::to_text;

/// The shapes that the benchmarks time.
pub fn hard(puzzle: Puzzle) -> Vec<(&'static str, String)> {
    if puzzle == Puzzle::Pipe {
        return vec![
            ("3 columns", transposed(&three_rows(100_000), true)),
            ("3 rows", three_rows(100_000)),
            ("long junk loops", junk(6_000_000)),
            ("long open paths", open_paths(1_000, 2_000)),
            ("concentric loops", rings(700)),
        ];
    }
    vec![
        ("open rooms, 600 portals", open_rooms(600, 8, 400)),
        ("10,000 levels deep", deep_donut()),
        ("deep route, open rooms", two_cycles([22, 23], 11, (300, 30))),
        ("no route, 600 portals", two_cycles([300, 300], 1, (1_000, 1))),
        ("no route, open rooms", open_rooms_without_route(600, 400)),
        ("doors all round a room", doors_all_round(1_400, 200, 0)),
        ("doors all round a room of pillars", doors_all_round(1_400, 200, 10)),
        ("deep route, a hub of pillars", deep_route_through_a_hub(100, 400)),
        ("two rooms of pillars", pillars(2_000_000, 400)),
        ("spiral route", spiral(1_401, true)),
        ("spiral dead end", spiral(1_401, false)),
    ]
}

/// The maze flipped about its diagonal. Labels still read the right way.
pub fn transposed(maze: &str, is_pipe: bool) -> String {
    let rows: Vec<&[u8]> = maze.lines().map(str::as_bytes).collect();
    let flip = |tile: u8| if is_pipe { transposed_pipe(tile) } else { tile };
    let column = |column: usize| rows.iter().map(|row| flip(row[column])).collect();
    let columns: Vec<Vec<u8>> = (0..rows[0].len()).map(column).collect();
    to_text(&columns)
}

fn transposed_pipe(tile: u8) -> u8 {
    match tile {
        b'|' => b'-',
        b'-' => b'|',
        b'L' => b'7',
        b'7' => b'L',
        _ => tile,
    }
}
