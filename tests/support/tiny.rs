//! Legal mazes that are tinier and thinner than any that the generator makes.

use fastrand::Rng;
use mazemill::Puzzle;
use mazemill::generate::Style;

use super::{reference, to_text};

pub fn mazes(puzzle: Puzzle, count: usize) -> impl Iterator<Item = String> {
    let (mut rng, mut number) = (Rng::with_seed(1), 0);
    let candidates = std::iter::repeat_with(move || {
        number += 1;
        match puzzle {
            Puzzle::Pipe => Some(super::sized(puzzle, Style::Awkward, rng.usize(2..6), number)),
            Puzzle::Donut => donut(&mut rng),
        }
    });
    candidates.flatten().take(count)
}

/// Sides of one to three tiles, and doors anywhere: side by side, in corners, two on a tile.
fn donut(rng: &mut Rng) -> Option<String> {
    let mut span = || {
        let most = if rng.u8(..4) == 0 { 30 } else { 6 };
        let (before, hole) = (rng.usize(1..=3), rng.usize(1..most));
        (2 + before..2 + before + hole, before + hole + rng.usize(1..=3))
    };
    let ((hole_rows, rows), (hole_columns, columns)) = (span(), span());
    let in_hole =
        |(row, column): (usize, usize)| hole_rows.contains(&row) && hole_columns.contains(&column);
    let on_ring = |at: (usize, usize)| {
        (2..rows + 2).contains(&at.0) && (2..columns + 2).contains(&at.1) && !in_hole(at)
    };
    let ways = |(row, column): (usize, usize)| {
        [
            [(row - 1, column), (row - 2, column)],
            [(row + 1, column), (row + 2, column)],
            [(row, column - 1), (row, column - 2)],
            [(row, column + 1), (row, column + 2)],
        ]
    };
    let (mut grid, mut places) =
        (vec![vec![b' '; columns + 4]; rows + 4], [Vec::new(), Vec::new()]);
    for tile in (0..rows + 2)
        .flat_map(|row| (0..columns + 2).map(move |column| (row, column)))
        .filter(|&at| on_ring(at))
    {
        let outward: Vec<_> = ways(tile).into_iter().filter(|way| !on_ring(way[0])).collect();
        grid[tile.0][tile.1] = if outward.is_empty() && rng.u8(..4) > 0 { b'.' } else { b'#' };
        for letters in outward.into_iter().filter(|way| !on_ring(way[1])) {
            places[usize::from(in_hole(letters[0]))].push((tile, letters));
        }
    }
    places.iter_mut().for_each(|places| rng.shuffle(places));
    let portals = [b"BC", b"CB", b"KU"]
        .into_iter()
        .take(rng.usize(..4))
        .flat_map(|label| [(0, label), (1, label)]);
    for (edge, label) in [(0, b"AA"), (0, b"ZZ")].into_iter().chain(portals) {
        let (tile, mut letters) = places[edge].pop()?;
        letters.sort();
        for ((row, column), character) in
            [(tile, b'.'), (letters[0], label[0]), (letters[1], label[1])]
        {
            grid[row][column] = (!grid[row][column].is_ascii_uppercase()).then_some(character)?;
        }
    }
    let maze = to_text(&grid);
    (reference::donut(&maze).is_some() && !has_lone_letter(&grid)).then_some(maze)
}

/// Whether a letter touches an open tile without a second letter behind it.
fn has_lone_letter(grid: &[Vec<u8>]) -> bool {
    let turned: Vec<Vec<u8>> =
        (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect();
    let is_lone = |three: &[u8]| {
        three[1].is_ascii_uppercase()
            && three.contains(&b'.')
            && !three[0].is_ascii_uppercase()
            && !three[2].is_ascii_uppercase()
    };
    grid.iter().chain(&turned).any(|line| line.windows(3).any(is_lone))
}
