//! Donuts with deep routes and long corridors.

use super::ring::{door_above, door_below, portal_labels, ring};
use super::to_text;

/// Two cycles of rooms that each lead one level down, and that share one hub. `AA` lies `lead`
/// rooms farther from the hub than `ZZ`, so the route needs whole cycles that differ by `lead`.
/// A room is open, and `room_size` is its depth and width.
pub fn two_cycles(lengths: [usize; 2], lead: usize, room_size: (usize, usize)) -> String {
    let [first, second] = lengths;
    let (depth, width) = room_size;
    let rooms = first + second;
    let pitch = width + 3;
    let column = |room: usize| 6 + room * pitch;

    let mut grid = ring(depth + 8, rooms * pitch + 8, depth + 2, 3);
    for (room, label) in portal_labels().take(rooms).enumerate() {
        for row in &mut grid[3..3 + depth] {
            row[column(room)..][..width].fill(b'.');
        }
        let next =
            if room < first { (room + 1) % first } else { first + (room - first + 1) % second };
        door_below(&mut grid, 3 + depth, column(room), label);
        door_above(&mut grid, 2, column(next), label);
    }
    // The hub is the last room of the first cycle, joined to the first room of the second.
    grid[3][column(first - 1)..column(first)].fill(b'.');
    for (room, label) in [(first - 2 - lead, *b"AA"), (rooms - 1, *b"ZZ")] {
        grid[3][column(room)..][..3].fill(b'.');
        door_above(&mut grid, 2, column(room) + 2, label);
    }
    to_text(&grid)
}

/// Its route goes just over 10,000 levels deep.
pub fn deep_donut() -> String {
    two_cycles([142, 143], 71, (1, 1))
}

/// One corridor that spirals inwards from `AA`: a dead end, unless `ZZ` is `at_its_end`.
pub fn spiral(size: usize, at_its_end: bool) -> String {
    let thickness = ((size - 5) / 2) | 1;
    let mut grid = ring(size, size, thickness, thickness);
    let mut row = 3_usize;
    let mut column = 3_usize;
    let (mut down, mut right) = (0_isize, 1_isize);
    let mut column_above_hole = column;
    let mut turns_in_place = 0;
    while turns_in_place < 2 {
        grid[row][column] = b'.';
        if row == thickness && grid[row + 2][column] == b' ' {
            column_above_hole = column;
        }
        let ahead = |steps: isize| {
            (row.wrapping_add_signed(steps * down), column.wrapping_add_signed(steps * right))
        };
        let is_wall = |(row, column): (usize, usize)| grid[row][column] == b'#';
        if is_wall(ahead(1)) && is_wall(ahead(2)) {
            (row, column) = ahead(1);
            turns_in_place = 0;
        } else {
            (down, right) = (right, -down);
            turns_in_place += 1;
        }
    }
    door_above(&mut grid, 2, 3, *b"AA");
    if at_its_end {
        door_below(&mut grid, thickness + 1, column_above_hole, *b"ZZ");
    } else {
        door_above(&mut grid, 2, 5, *b"ZZ");
    }
    to_text(&grid)
}

/// The thinnest donut with a corridor: sides of three tiles, `length` long.
pub fn thin_donut(length: usize) -> String {
    let mut grid = ring(7, length, 3, 3);
    grid[3][3..length + 1].fill(b'.');
    door_above(&mut grid, 2, 3, *b"AA");
    door_above(&mut grid, 2, length, *b"ZZ");
    to_text(&grid)
}
