//! Edits of a Pipe Maze that leave a loop.
//!
//! The loop is the border of a region of cells, each with the tile of its position at its bottom
//! right. An edit changes the region, and the loop is drawn anew around what is left of it.

use std::rc::Rc;

use mazemill::Solver;
use mazemill::shared::{Direction, arms, character};
use mazemill::trace::Findings;

use super::{Edit, Rows, along, area, line_ranges, places, replacements};

pub const EDITS: [fn(&Rows) -> Vec<Edit<'_>>; 3] = [cuts, junk, bumps];

/// One row and one column larger than the tiles.
type Region = Vec<Vec<bool>>;

fn region_of(rows: &Rows) -> Region {
    let mut region = vec![vec![false; rows[0].len() + 1]; rows.len() + 1];
    if let Ok(Findings::Pipe(found)) =
        Solver::new().trace(&rows.join(&b'\n')).map(|trace| trace.findings)
    {
        let steps = found.tiles.iter().zip(found.tiles.iter().cycle().skip(1));
        for (from, to) in steps.filter(|(from, to)| from.column == to.column) {
            region[from.row.max(to.row)][from.column + 1..]
                .iter_mut()
                .for_each(|cell| *cell ^= true);
        }
    }
    region
}

fn arms_at(region: &Region, (row, column): (usize, usize)) -> u8 {
    let [nw, ne, sw, se] =
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| region[row + down][column + right]);
    let sides = Direction::ALL.into_iter().zip([nw != ne, sw != se, nw != sw, ne != se]);
    sides.filter_map(|(side, is_border)| is_border.then_some(side.bit())).sum()
}

fn start(rows: &Rows) -> Option<(usize, usize)> {
    places(rows).find(|&(row, column)| rows[row][column] == b'S')
}

/// Draws the loop around one piece of `region` onto `rows`. `S` stays, or else goes to a tile of
/// the `shape` that it had.
fn redraw(mut rows: Rows, region: &Region, shape: u8) -> Option<Rows> {
    let (height, width) = (rows.len(), rows.first()?.len());
    let is_inside = |(row, column): (usize, usize)| {
        (1..height).contains(&row) && (1..width).contains(&column) && region[row][column]
    };
    let old_start = start(&rows).inspect(|&(row, column)| rows[row][column] = b'.');
    let by_start = old_start.into_iter().flat_map(|(row, column)| {
        [(row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1)]
    });
    let piece = area(by_start.chain(places(&rows)).find(|&at| is_inside(at))?, is_inside);
    // With its holes filled, its border is one loop that never touches itself.
    let outside = area((0, 0), |at| at.0 <= height && at.1 <= width && !piece.contains(&at));
    let region: Region = (0..=height)
        .map(|row| (0..=width).map(|column| !outside.contains(&(row, column))).collect())
        .collect();

    let on_loop: Vec<(usize, usize)> =
        places(&rows).filter(|&at| arms_at(&region, at) != 0).collect();
    on_loop.iter().for_each(|&at| rows[at.0][at.1] = character(arms_at(&region, at)));
    let start = *on_loop
        .iter()
        .min_by_key(|&&at| (Some(at) != old_start, arms_at(&region, at) != shape))?;
    rows[start.0][start.1] = b'S';
    for side in Direction::ALL.into_iter().filter(|_| Some(start) != old_start) {
        let (row, column) = (
            start.0.wrapping_add_signed(side.offset().0),
            start.1.wrapping_add_signed(side.offset().1),
        );
        let points_back =
            |tile: &&mut u8| arms(**tile).is_some_and(|arms| arms & side.reverse().bit() != 0);
        if let Some(decoy) =
            rows.get_mut(row).and_then(|row| row.get_mut(column)).filter(points_back)
            && arms_at(&region, start) & side.bit() == 0
        {
            *decoy = b'.';
        }
    }
    Some(rows)
}

/// Rows or columns taken out.
fn cuts(rows: &Rows) -> Vec<Edit<'_>> {
    let region = Rc::new(region_of(rows));
    let shape = start(rows).map_or(0, |at| arms_at(&region, at));
    let mut edits: Vec<Edit<'_>> = Vec::new();
    for (is_columns, range) in line_ranges(rows) {
        // With the cells before them, or those after.
        for shift in [0, 1] {
            let (region, range) = (region.clone(), range.clone());
            edits.push(Box::new(move || {
                let region = along(&region, is_columns, |cells| {
                    _ = cells.drain(range.start + shift..range.end + shift)
                });
                redraw(
                    along(rows, is_columns, |tiles| _ = tiles.drain(range.clone())),
                    &region,
                    shape,
                )
            }));
        }
    }
    edits
}

/// Junk turned into ground.
fn junk(rows: &Rows) -> Vec<Edit<'_>> {
    let region = region_of(rows);
    replacements(
        rows,
        places(rows).filter(|&at| arms_at(&region, at) == 0 && rows[at.0][at.1] != b'.').collect(),
        b'.',
    )
}

/// One cell added to the region, or taken from it.
fn bumps(rows: &Rows) -> Vec<Edit<'_>> {
    let region = Rc::new(region_of(rows));
    let shape = start(rows).map_or(0, |at| arms_at(&region, at));
    let flip = |(row, column): (usize, usize)| -> Edit<'_> {
        let region = region.clone();
        Box::new(move || {
            let mut region = (*region).clone();
            region[row][column] ^= true;
            redraw(rows.clone(), &region, shape)
        })
    };
    places(rows).filter(|&at| arms_at(&region, at) != 0).map(flip).collect()
}
