//! The walls and doors from which the hard donuts are built.

pub type Label = [u8; 2];

/// Every label but `AA` and `ZZ`.
pub fn portal_labels() -> impl Iterator<Item = Label> {
    let all = (b'A'..=b'Z').flat_map(|first| (b'A'..=b'Z').map(move |second| [first, second]));
    all.filter(|label| label != b"AA" && label != b"ZZ")
}

/// A ring of walls with `top` rows above its hole, and `rest` tiles on the other three sides. It has
/// a margin of two all round.
pub fn ring(rows: usize, columns: usize, top: usize, rest: usize) -> Vec<Vec<u8>> {
    let mut grid = vec![vec![b' '; columns + 4]; rows + 4];
    for row in 0..rows {
        grid[row + 2][2..columns + 2].fill(b'#');
        if (top..rows - rest).contains(&row) {
            grid[row + 2][2 + rest..columns + 2 - rest].fill(b' ');
        }
    }
    grid
}

/// Opens a tile, and writes its label above it.
pub fn door_above(grid: &mut [Vec<u8>], row: usize, column: usize, label: Label) {
    grid[row - 2][column] = label[0];
    grid[row - 1][column] = label[1];
    grid[row][column] = b'.';
}

/// Opens a tile, and writes its label below it.
pub fn door_below(grid: &mut [Vec<u8>], row: usize, column: usize, label: Label) {
    grid[row][column] = b'.';
    grid[row + 1][column] = label[0];
    grid[row + 2][column] = label[1];
}

/// The column of `ZZ`, which must stand above the maze.
pub fn column_of_end(grid: &[Vec<u8>]) -> usize {
    grid[0].iter().rposition(|&letter| letter == b'Z').unwrap()
}
