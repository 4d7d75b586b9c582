//! Pipe Mazes that are thin, or full of junk loops.
//!
//! Several are drawn as the coasts of some *land*: a grid of cells with one more row and column than
//! the maze, so that four cells meet at each tile.

use fastrand::Rng;

use super::to_text;

/// A loop in three rows, with a dent every few tiles.
pub fn three_rows(dents: usize) -> String {
    format!("S{}7\n|{}|\nL{}J\n", "7F--".repeat(dents), "LJF7".repeat(dents), "--JL".repeat(dents))
}

/// So many square loops within each other, with `S` on the outermost.
pub fn rings(count: usize) -> String {
    let top_half = (0..count).map(|ring| {
        let sides = "|".repeat(ring);
        let top = "--".repeat(count - ring - 1);
        format!("{sides}F{top}7{sides}\n")
    });
    let bottom_half = top_half.clone().rev().map(|row| row.replace('F', "L").replace('7', "J"));
    top_half.chain(bottom_half).collect::<String>().replacen('F', "S", 1)
}

/// The smallest loop, above `count` straight paths of this `length` that lead nowhere.
pub fn open_paths(count: usize, length: usize) -> String {
    let ground = ".".repeat(length - 2);
    let path = "-".repeat(length) + "\n";
    format!("S7{ground}\nLJ{ground}\n") + &path.repeat(count)
}

/// Long junk loops, each beside a row of short ones, in about `bytes` bytes. The true loop is a comb
/// that fills the right half.
pub fn junk(bytes: usize) -> String {
    /// The rows of one junk comb. An empty row parts it from the next.
    const HEIGHT: usize = 11;

    let size = bytes.isqrt();
    let quarter = size / 8 * 2;
    let half = size / 4 * 2;
    let mut land = vec![vec![false; size + 1]; size + 1];

    // Each spine joins half of the bars below it into a comb. The other bars stay apart.
    for spine in (1..size.saturating_sub(HEIGHT)).step_by(HEIGHT + 1) {
        land[spine][1..quarter].fill(true);
        for row in &mut land[spine + 1..spine + HEIGHT] {
            for bar in (1..half).step_by(2) {
                row[bar] = true;
            }
        }
    }

    // The teeth of the true loop are jagged, which makes it longer.
    let teeth: Vec<usize> = (half + 2..size - 2).step_by(3).collect();
    land[1][teeth[0]..=teeth[teeth.len() - 1]].fill(true);
    for (row, cells) in land.iter_mut().enumerate().take(size).skip(2) {
        for &tooth in &teeth {
            cells[tooth..=tooth + row % 2].fill(true);
        }
    }

    let mut tiles = coasts(&land);
    tiles[0][half + 1] = b'S';
    to_text(&tiles)
}

/// The coasts of random islands and lakes, about `grain` tiles across, with `S` on one of them.
pub fn islands(seed: u64, size: usize, grain: usize) -> String {
    let mut rng = Rng::with_seed(seed);
    let mut land = vec![vec![false; size + 1]; size + 1];
    for _ in 0..size * size / grain / grain + 1 {
        let mut random_span = || {
            let first = rng.usize(1..size);
            first..size.min(first + rng.usize(1..=2 * grain))
        };
        let rows = random_span();
        let columns = random_span();
        let is_land = rng.bool();
        for row in &mut land[rows] {
            row[columns.clone()].fill(is_land);
        }
    }
    land[1][1] = true;
    while join_touching_corners(&mut land) {}

    let mut tiles = coasts(&land);
    let pipes: Vec<_> = tiles.iter_mut().flatten().filter(|tile| **tile != b'.').collect();
    *rng.choice(pipes).unwrap() = b'S';
    to_text(&tiles)
}

/// Fills in the land wherever two coasts would meet in one tile. Returns whether there was any.
fn join_touching_corners(land: &mut [Vec<bool>]) -> bool {
    let size = land.len() - 1;
    let mut has_changed = false;
    for row in 0..size {
        for column in 0..size {
            if coast_at(land, row, column).is_none() {
                land[row][column..=column + 1].fill(true);
                land[row + 1][column..=column + 1].fill(true);
                has_changed = true;
            }
        }
    }
    has_changed
}

fn coasts(land: &[Vec<bool>]) -> Vec<Vec<u8>> {
    let size = land.len() - 1;
    let tile = |row, column| coast_at(land, row, column).expect("no two coasts touch");
    (0..size).map(|row| (0..size).map(|column| tile(row, column)).collect()).collect()
}

/// The pipe that parts land from water at a tile, or `None` if two coasts meet there.
fn coast_at(land: &[Vec<bool>], row: usize, column: usize) -> Option<u8> {
    let north = land[row][column] != land[row][column + 1];
    let south = land[row + 1][column] != land[row + 1][column + 1];
    let west = land[row][column] != land[row + 1][column];
    match (north, south, west) {
        (false, false, false) => Some(b'.'),
        (false, false, true) => Some(b'-'),
        (false, true, false) => Some(b'F'),
        (false, true, true) => Some(b'7'),
        (true, false, false) => Some(b'L'),
        (true, false, true) => Some(b'J'),
        (true, true, false) => Some(b'|'),
        (true, true, true) => None,
    }
}
