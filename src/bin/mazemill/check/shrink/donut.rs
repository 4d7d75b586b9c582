//! Edits of a Donut Maze. Many give no legal maze, which costs no run of the program to find out.

use std::rc::Rc;

use mazemill::trace::{Door, Findings};
use mazemill::{Parts, Solver};

use super::{Edit, Rows, along, area, halvings, line_ranges, places, replacements};

pub const EDITS: [fn(&Rows) -> Vec<Edit<'_>>; 4] = [dead_ends, portals, merges, walls];

fn doors(rows: &Rows) -> Vec<Door> {
    match Solver::new().with_parts(Parts::One).trace(&rows.join(&b'\n')).map(|trace| trace.findings)
    {
        Ok(Findings::Donut(found)) => found.doors,
        _ => Vec::new(),
    }
}

fn is_portal(door: &&Door) -> bool {
    door.label != "AA" && door.label != "ZZ"
}

fn write(rows: &mut Rows, door: &Door, tile: u8, label: &str) {
    rows[door.tile.row][door.tile.column] = tile;
    door.letters
        .iter()
        .zip(label.bytes())
        .for_each(|(at, letter)| rows[at.row][at.column] = letter);
}

/// Portals walled up, and then rooms left out of their chains by joining the portals at both ends.
fn portals(rows: &Rows) -> Vec<Edit<'_>> {
    let doors = Rc::new(doors(rows));
    let inner: Vec<Door> =
        doors.iter().filter(is_portal).filter(|door| door.is_inner).cloned().collect();
    let mut edits: Vec<Edit<'_>> = Vec::new();
    for range in halvings(inner.len()) {
        let (doors, gone) = (doors.clone(), inner[range].to_vec());
        edits.push(Box::new(move || {
            let mut rows = rows.clone();
            let is_gone = |door: &&Door| gone.iter().any(|gone| gone.label == door.label);
            doors.iter().filter(is_gone).for_each(|door| write(&mut rows, door, b'#', "  "));
            Some(rows)
        }));
    }
    for exit in inner {
        let is_open = |(row, column): (usize, usize)| rows[row][column] == b'.';
        let room = area((exit.tile.row, exit.tile.column), is_open);
        let is_entrance =
            |door: &&Door| !door.is_inner && room.contains(&(door.tile.row, door.tile.column));
        for entrance in doors.iter().filter(is_portal).filter(is_entrance).cloned() {
            let (doors, exit) = (doors.clone(), exit.clone());
            edits.push(Box::new(move || {
                let (mut rows, onward) = (
                    rows.clone(),
                    doors.iter().find(|door| door.label == exit.label && !door.is_inner)?,
                );
                write(&mut rows, onward, b'.', &entrance.label);
                [&entrance, &exit].into_iter().for_each(|door| write(&mut rows, door, b'#', "  "));
                Some(rows)
            }));
        }
    }
    edits
}

/// Rows or columns merged into the next, which breaks no corridor, or else just taken out.
fn merges(rows: &Rows) -> Vec<Edit<'_>> {
    let rank = |tile: u8| b" #.".iter().position(|&known| known == tile).unwrap_or(3);
    let mut edits: Vec<Edit<'_>> = Vec::new();
    for (is_columns, range) in line_ranges(rows) {
        for is_merged in [true, false] {
            let range = range.clone();
            edits.push(Box::new(move || {
                Some(along(rows, is_columns, |lines| {
                    let gone: Rows = lines.drain(range.clone()).filter(|_| is_merged).collect();
                    if let Some(next) = lines.get_mut(range.start) {
                        for (index, tile) in next.iter_mut().enumerate() {
                            *tile = gone
                                .iter()
                                .map(|line| line[index])
                                .fold(*tile, |a, b| std::cmp::max_by_key(a, b, |&it| rank(it)));
                        }
                    }
                }))
            }));
        }
    }
    edits
}

/// Of a tile, which the margin keeps off the border.
fn neighbours(rows: &Rows, (row, column): (usize, usize)) -> [u8; 4] {
    [rows[row - 1][column], rows[row + 1][column], rows[row][column - 1], rows[row][column + 1]]
}

/// The places of `tile` that are not on an edge of the ring.
fn within(rows: &Rows, tile: u8) -> Vec<(usize, usize)> {
    let is_within = |&(row, column): &(usize, usize)| {
        rows[row][column] == tile
            && neighbours(rows, (row, column)).iter().all(|next| b"#.".contains(next))
    };
    places(rows).filter(is_within).collect()
}

/// All dead ends walled up, since no route needs them.
fn dead_ends(rows: &Rows) -> Vec<Edit<'_>> {
    let without_dead_ends = || {
        let (mut rows, mut open) = (rows.clone(), within(rows, b'.'));
        loop {
            let before = open.len();
            open.retain(|&(row, column)| {
                let around = neighbours(&rows, (row, column));
                let is_dead_end = around.iter().filter(|&&next| next == b'.').count() <= 1;
                rows[row][column] = if is_dead_end { b'#' } else { b'.' };
                !is_dead_end
            });
            if open.len() == before {
                return Some(rows);
            }
        }
    };
    vec![Box::new(without_dead_ends)]
}

/// Other open tiles walled up.
fn walls(rows: &Rows) -> Vec<Edit<'_>> {
    replacements(rows, within(rows, b'.'), b'#')
}
