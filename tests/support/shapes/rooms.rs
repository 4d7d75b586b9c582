//! Donuts with large open rooms, with and without pillars.

use std::ops::Range;

use fastrand::Rng;

use super::ring::{Label, column_of_end, door_above, door_below, portal_labels, ring};
use super::two_cycles;
use crate::support::{to_grid, to_text};

/// Wide open rooms side by side, with `pairs` portals between them at random.
pub fn open_rooms(pairs: usize, rooms: usize, depth: usize) -> String {
    let width = 2 * pairs + 12;
    let mut grid = ring(depth + 8, width, depth + 2, 3);
    for row in &mut grid[3..3 + depth] {
        row[3..width + 1].fill(b'.');
        // The walls stand in odd columns, and the doors in even ones.
        for wall in 1..rooms {
            row[(width * wall / rooms) | 1] = b'#';
        }
    }
    let mut columns: Vec<usize> = (0..pairs).map(|index| 8 + 2 * index).collect();
    Rng::with_seed(pairs as u64).shuffle(&mut columns);
    for (index, label) in portal_labels().take(pairs).enumerate() {
        door_above(&mut grid, 2, 8 + 2 * index, label);
        door_below(&mut grid, 3 + depth, columns[index], label);
    }
    door_above(&mut grid, 2, 4, *b"AA");
    door_above(&mut grid, 2, width, *b"ZZ");
    to_text(&grid)
}

/// The same, but with `ZZ` in a closet that only an inner door leads to, so never on level 0.
pub fn open_rooms_without_route(pairs: usize, depth: usize) -> String {
    let mut grid = to_grid(&open_rooms(pairs, 1, depth));
    let end = column_of_end(&grid);
    // The closet takes in the last outer portal too.
    let wall = 8 + 2 * (pairs - 1) - 1;
    grid[3][wall] = b'#';
    grid[4][wall..=end].fill(b'#');
    to_text(&grid)
}

/// One room around a hole, with portals at random on all sides, and so many percent of it walls.
pub fn doors_all_round(size: usize, pairs: usize, percent_pillars: u8) -> String {
    let mut rng = Rng::with_seed(size as u64);
    let thickness = size / 4;
    let mut grid = ring(size, size, thickness, thickness);
    // The rows, and also the columns, of the walls around the hole.
    let near_wall = thickness + 1;
    let far_wall = size + 2 - thickness;
    let by_hole = near_wall..=far_wall;
    for (row, line) in grid.iter_mut().enumerate().take(size + 1).skip(3) {
        for (column, tile) in line.iter_mut().enumerate().take(size + 1).skip(3) {
            let is_by_hole = by_hole.contains(&row) && by_hole.contains(&column);
            if !is_by_hole && rng.u8(..100) >= percent_pillars {
                *tile = b'.';
            }
        }
    }

    let mut outer = door_places([2, size + 1], 4..size, false);
    let mut inner = door_places([near_wall, far_wall], near_wall + 4..far_wall - 3, true);
    rng.shuffle(&mut outer);
    rng.shuffle(&mut inner);
    for (place, label) in outer.iter().zip(portal_labels().take(pairs).chain([*b"AA", *b"ZZ"])) {
        place.open(&mut grid, label);
    }
    for (place, label) in inner.iter().zip(portal_labels().take(pairs)) {
        place.open(&mut grid, label);
    }
    to_text(&grid)
}

/// Where a door may go in one side of a square.
struct DoorPlace {
    /// The row or column of that side.
    wall: usize,
    along: usize,
    label_follows: bool,
    reads_rightwards: bool,
}

/// Every other tile `along` the four sides of a square, whose rows and columns are both `walls`.
fn door_places(walls: [usize; 2], along: Range<usize>, is_inner: bool) -> Vec<DoorPlace> {
    let mut places = Vec::new();
    for along in along.step_by(2) {
        for (wall, label_follows) in [(walls[0], is_inner), (walls[1], !is_inner)] {
            for reads_rightwards in [true, false] {
                places.push(DoorPlace { wall, along, label_follows, reads_rightwards });
            }
        }
    }
    places
}

impl DoorPlace {
    /// Writes the label, and opens both the door and the tile behind it, which may be a pillar.
    fn open(&self, grid: &mut [Vec<u8>], [first, second]: Label) {
        let (start, text) = if self.label_follows {
            (self.wall - 1, [b'.', b'.', first, second])
        } else {
            (self.wall - 2, [first, second, b'.', b'.'])
        };
        for (across, character) in (start..).zip(text) {
            if self.reads_rightwards {
                grid[self.along][across] = character;
            } else {
                grid[across][self.along] = character;
            }
        }
    }
}

/// A deep route that begins in a large room of pillars, which has `pairs` portals of its own. They
/// never help, but a search must cross the room from each of their doors to find that out.
pub fn deep_route_through_a_hub(pairs: usize, depth: usize) -> String {
    let lengths = [61, 62];
    let cycles = to_grid(&two_cycles(lengths, 30, (1, 1)));
    let left = cycles[0].len() - 2;
    let width = 4 * pairs + 8;
    let mut grid = ring(depth + 8, left + width, depth + 2, 3);

    // On the left are the cycles, with their rooms stretched to the new depth.
    for (row, line) in grid.iter_mut().enumerate().take(depth + 6) {
        for column in 5..left - 3 {
            line[column] = if row < 4 {
                cycles[row][column]
            } else if row >= depth + 3 {
                cycles[row + 1 - depth][column]
            } else if cycles[4][column] == b'.' {
                b'.'
            } else {
                b'#'
            };
        }
    }

    // On the right is the hub, where one tile in ten is a pillar.
    let mut rng = Rng::with_seed(1);
    for (row, line) in grid.iter_mut().enumerate().take(depth + 3).skip(3) {
        let has_pillars = (5..depth + 1).contains(&row);
        for tile in &mut line[left..left + width - 4] {
            *tile = if has_pillars && rng.u8(..10) == 0 { b'#' } else { b'.' };
        }
    }
    let end = column_of_end(&grid);
    grid[3][end..left].fill(b'.');

    // Each of its portals leads down into a closet, so it is no way round the cycles.
    let unused_labels = portal_labels().skip(lengths[0] + lengths[1]);
    for (index, label) in unused_labels.take(pairs).enumerate() {
        let column = left + 4 * index;
        door_below(&mut grid, 3 + depth, column, label);
        door_above(&mut grid, 2, column + 1, label);
        grid[3][column + 1] = b'#';
        grid[4][column] = b'.';
    }
    to_text(&grid)
}

/// Two rooms full of pillars, in about `bytes` bytes. Each of the `portals` leads from the room of
/// `AA` down to the other room, and one more leads up again, to a corridor that ends in `ZZ`.
pub fn pillars(bytes: usize, portals: usize) -> String {
    /// From one pillar to the next, both down and across.
    const SPACING: usize = 9;

    let width = 2 * portals + 3;
    let top = (bytes / (2 * width + 12)).max(8);
    let first_room = 5;
    let second_room = first_room + width + 1;
    let corridor = second_room + width + 1;

    let mut grid = ring(top + 7, 2 * width + 8, top, 2);
    for (row, line) in grid.iter_mut().enumerate().take(top + 1).skip(3) {
        for left in [first_room, second_room] {
            line[left..left + width].fill(b'.');
            if row % SPACING == 0 && row < top {
                for column in (left + 1 + row % 2..left + width - 1).step_by(SPACING) {
                    line[column] = b'#';
                }
            }
        }
        line[corridor] = b'.';
    }

    let labels: Vec<Label> = portal_labels().take(portals + 1).collect();
    for (index, &label) in labels[..portals].iter().enumerate() {
        door_below(&mut grid, top + 1, first_room + 2 * index, label);
        door_above(&mut grid, 2, second_room + 2 * index, label);
    }
    door_above(&mut grid, 2, second_room + width - 1, labels[portals]);
    door_below(&mut grid, top + 1, corridor, labels[portals]);
    door_above(&mut grid, 2, first_room, *b"AA");
    door_above(&mut grid, 2, corridor, *b"ZZ");
    to_text(&grid)
}
