//! Mazes built to hit the worst case of one stage or another.

use mazemill::Puzzle;

use super::{to_grid, to_text};

/// The shapes that the benchmarks time.
pub fn hard(puzzle: Puzzle) -> Vec<(&'static str, String)> {
    if puzzle == Puzzle::Pipe {
        let rows = three_rows(100_000);
        return vec![("3 columns", transposed(&rows, true)), ("3 rows", rows)];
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
        ("spiral route", spiral(1_401, true)),
        ("spiral dead end", spiral(1_401, false)),
    ]
}

fn portal_labels() -> impl Iterator<Item = [u8; 2]> {
    let all = (b'A'..=b'Z').flat_map(|first| (b'A'..=b'Z').map(move |second| [first, second]));
    all.filter(|label| label != b"AA" && label != b"ZZ")
}

/// A ring of walls with `top` rows above its hole, and `rest` tiles on the other three sides.
fn ring(rows: usize, columns: usize, top: usize, rest: usize) -> Vec<Vec<u8>> {
    let mut grid = vec![vec![b' '; columns + 4]; rows + 4];
    for row in 0..rows {
        grid[row + 2][2..columns + 2].fill(b'#');
        if (top..rows - rest).contains(&row) {
            grid[row + 2][2 + rest..columns + 2 - rest].fill(b' ');
        }
    }
    grid
}

fn door_above(grid: &mut [Vec<u8>], row: usize, column: usize, [first, second]: [u8; 2]) {
    [grid[row - 2][column], grid[row - 1][column], grid[row][column]] = [first, second, b'.'];
}

fn door_below(grid: &mut [Vec<u8>], row: usize, column: usize, [first, second]: [u8; 2]) {
    [grid[row][column], grid[row + 1][column], grid[row + 2][column]] = [b'.', first, second];
}

/// Wide open rooms side by side, with `pairs` portals between them at random.
pub fn open_rooms(pairs: usize, rooms: usize, depth: usize) -> String {
    let width = 2 * pairs + 12;
    let mut grid = ring(depth + 8, width, depth + 2, 3);
    for row in &mut grid[3..3 + depth] {
        row[3..width + 1].fill(b'.');
        (1..rooms).for_each(|wall| row[(width * wall / rooms) | 1] = b'#');
    }
    let mut columns: Vec<usize> = (0..pairs).map(|index| 8 + 2 * index).collect();
    fastrand::Rng::with_seed(pairs as u64).shuffle(&mut columns);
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
    let end = grid[0].iter().rposition(|&letter| letter == b'Z').unwrap();
    // The closet takes in the last outer portal too.
    let wall = 8 + 2 * (pairs - 1) - 1;
    grid[3][wall] = b'#';
    grid[4][wall..=end].fill(b'#');
    to_text(&grid)
}

/// One room around a hole, with portals at random on all sides, and so many percent of it walls.
pub fn doors_all_round(size: usize, pairs: usize, pillars: u8) -> String {
    let (thickness, mut rng) = (size / 4, fastrand::Rng::with_seed(size as u64));
    let mut grid = ring(size, size, thickness, thickness);
    let (near, far) = (2 + thickness, size + 1 - thickness);
    for (row, column) in (3..=size).flat_map(|row| (3..=size).map(move |column| (row, column))) {
        let is_by_hole = [row, column].iter().all(|at| (near - 1..=far + 1).contains(at));
        if !is_by_hole && rng.u8(..100) >= pillars {
            grid[row][column] = b'.';
        }
    }
    // Each place is an edge line, a place along it, and whether the label follows the door.
    let mut places = |lines: [usize; 2], along: std::ops::Range<usize>, is_inner: bool| {
        let sides = |at| [(lines[0], at, is_inner), (lines[1], at, !is_inner)];
        let mut places: Vec<_> =
            along.step_by(2).flat_map(sides).flat_map(|it| [(it, true), (it, false)]).collect();
        rng.shuffle(&mut places);
        places
    };
    let (outer, inner) = (
        places([2, size + 1], 4..size, false),
        places([near - 1, far + 1], near + 3..far - 2, true),
    );
    let labels = || portal_labels().take(pairs);
    let doors = outer
        .into_iter()
        .zip(labels().chain([*b"AA", *b"ZZ"]))
        .chain(inner.into_iter().zip(labels()));
    for (((line, along, follows), is_across), [first, second]) in doors {
        let (start, text) = if follows {
            (line - 1, [b'.', b'.', first, second])
        } else {
            (line - 2, [first, second, b'.', b'.'])
        };
        for (at, character) in (start..).zip(text) {
            *(if is_across { &mut grid[along][at] } else { &mut grid[at][along] }) = character;
        }
    }
    to_text(&grid)
}

/// The worst case: a deep route that begins in a large room of pillars, which has `pairs` portals of
/// its own. They never help, and the room is flooded for each of their doors to find that out.
pub fn deep_route_through_a_hub(pairs: usize, depth: usize) -> String {
    let (cycles, mut rng) =
        (to_grid(&two_cycles([61, 62], 30, (1, 1))), fastrand::Rng::with_seed(1));
    let (left, width) = (cycles[0].len() - 2, 4 * pairs + 8);
    let mut grid = ring(depth + 8, left + width, depth + 2, 3);
    // The cycles' rooms, stretched to the new depth.
    for (row, line) in grid.iter_mut().enumerate().take(depth + 6) {
        let from = if row <= 3 { row } else { (row + 1).saturating_sub(depth).max(4) };
        let stretched = (4..depth + 3).contains(&row);
        for column in 5..left - 3 {
            let is_room = cycles[4][column] == b'.';
            line[column] =
                if stretched { [b'#', b'.'][usize::from(is_room)] } else { cycles[from][column] };
        }
        if (3..depth + 3).contains(&row) {
            let is_pillar =
                |rng: &mut fastrand::Rng| (5..depth + 1).contains(&row) && rng.u8(..10) == 0;
            line[left..left + width - 4]
                .fill_with(|| if is_pillar(&mut rng) { b'#' } else { b'.' });
        }
    }
    let end = grid[0].iter().rposition(|&letter| letter == b'Z').unwrap();
    grid[3][end..left].fill(b'.');
    // Each leads down into a closet, so it is no way round the cycles.
    for (index, label) in portal_labels().skip(123).take(pairs).enumerate() {
        door_below(&mut grid, 3 + depth, left + 4 * index, label);
        grid[3][left + 4 * index + 1] = b'#';
        door_above(&mut grid, 2, left + 4 * index + 1, label);
        grid[4][left + 4 * index] = b'.';
    }
    to_text(&grid)
}

/// Two cycles of rooms that each lead one level down, and that share one hub. `AA` lies `lead`
/// rooms farther from the hub than `ZZ`, so the route needs whole cycles that differ by `lead`.
/// A room is open, and `room.0` tiles deep by `room.1` wide.
pub fn two_cycles([first, second]: [usize; 2], lead: usize, room: (usize, usize)) -> String {
    let (depth, pitch) = (room.0, room.1 + 3);
    let mut grid = ring(depth + 8, (first + second) * pitch + 8, depth + 2, 3);
    let column = |slot: usize| 6 + slot * pitch;
    // The hub is the last slot of the first cycle and the first of the second.
    let labels: Vec<_> = portal_labels().take(first + second).collect();
    for (slot, &label) in labels.iter().enumerate() {
        let next =
            if slot < first { (slot + 1) % first } else { first + (slot - first + 1) % second };
        grid[3..3 + depth].iter_mut().for_each(|row| row[column(slot)..][..room.1].fill(b'.'));
        door_below(&mut grid, 3 + depth, column(slot), label);
        door_above(&mut grid, 2, column(next), label);
    }
    grid[3][column(first - 1)..column(first)].fill(b'.');
    for (slot, label) in [(first - 2 - lead, *b"AA"), (first + second - 1, *b"ZZ")] {
        grid[3][column(slot)..][..3].fill(b'.');
        door_above(&mut grid, 2, column(slot) + 2, label);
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
    let (mut row, mut column, mut step) = (3_usize, 3_usize, (0_isize, 1_isize));
    let mut turns_in_place = 0;
    let mut above_hole = column;
    while turns_in_place < 2 {
        grid[row][column] = b'.';
        above_hole =
            if row == thickness && grid[row + 2][column] == b' ' { column } else { above_hole };
        let ahead = |count: isize| {
            (row.wrapping_add_signed(count * step.0), column.wrapping_add_signed(count * step.1))
        };
        if [1, 2].map(ahead).iter().all(|&(row, column)| grid[row][column] == b'#') {
            ((row, column), turns_in_place) = (ahead(1), 0);
        } else {
            (step, turns_in_place) = ((step.1, -step.0), turns_in_place + 1);
        }
    }
    door_above(&mut grid, 2, 3, *b"AA");
    if at_its_end {
        door_below(&mut grid, thickness + 1, above_hole, *b"ZZ");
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

/// A loop in three rows, with a dent every few tiles.
pub fn three_rows(dents: usize) -> String {
    format!("S{}7\n|{}|\nL{}J\n", "7F--".repeat(dents), "LJF7".repeat(dents), "--JL".repeat(dents))
}

/// The coasts of random islands and lakes, about `grain` tiles across, with `S` on one of them.
pub fn islands(seed: u64, size: usize, grain: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut land = vec![vec![false; size + 1]; size + 1];
    for _ in 0..size * size / grain / grain + 1 {
        let [rows, columns] = [(); 2].map(|()| {
            let first = rng.usize(1..size);
            first..size.min(first + rng.usize(1..=2 * grain))
        });
        let is_land = rng.bool();
        land[rows].iter_mut().for_each(|row| row[columns.clone()].fill(is_land));
    }
    land[1][1] = true;
    let mut coasts = vec![vec![b'.'; size]; size];
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (row, column) in (0..size * size).map(|at| (at / size, at % size)) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|at| land[row + at / 2][column + at % 2]);
            coasts[row][column] = match [a != b, c != d, a != c] {
                // Coasts may not touch.
                [true, true, true] => {
                    (0..4).for_each(|at| land[row + at / 2][column + at % 2] = true);
                    has_changed = true;
                    b'.'
                }
                [up, down, left] => b".-F7LJ|"[4 * up as usize + 2 * down as usize + left as usize],
            };
        }
    }
    let pipes: Vec<_> = coasts.iter_mut().flatten().filter(|tile| **tile != b'.').collect();
    *rng.choice(pipes).unwrap() = b'S';
    to_text(&coasts)
}

/// The maze flipped about its diagonal. Labels still read the right way.
pub fn transposed(maze: &str, is_pipe: bool) -> String {
    let rows: Vec<&[u8]> = maze.lines().map(str::as_bytes).collect();
    let flip = |tile: u8| match tile {
        _ if !is_pipe => tile,
        b'|' => b'-',
        b'-' => b'|',
        b'L' => b'7',
        b'7' => b'L',
        _ => tile,
    };
    to_text(
        &(0..rows[0].len())
            .map(|column| rows.iter().map(|row| flip(row[column])).collect())
            .collect::<Vec<_>>(),
    )
}
