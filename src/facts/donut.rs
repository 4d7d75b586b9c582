//! The traits of a Donut Maze.

use super::{CleanText, Facts, Scratch, Trait, closed_doors};
use crate::donut::{DonutSolver, Label, LabelledTile, Layout};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Grid, Position, Rectangle};
use crate::links::{link_neighbours, loose_ends};
use crate::simd::{Bits, Simd, SimdBase, SimdMask, simd};
use crate::{Error, memory};

/// How deep the route of every real input goes. Many solvers look no deeper.
pub const REAL_DEPTH: usize = 25;

/// A side of this thickness has one line of tiles between its outer and its inner edge.
const NARROW_SIDE: usize = 3;

/// The three grids of a [`Scratch`], and about as much as one more for its list.
const GRIDS_OF_SCRATCH: usize = 4;

/// Describes the maze that `solver` has just solved in `text`.
#[simd]
pub fn of_donut<S: Simd>(
    simd: S,
    text: &[u8],
    solver: &mut DonutSolver,
    scratch: &mut Scratch,
) -> Result<Facts, Error> {
    let depth = solver.depth(simd)?;
    memory::ensure_room(GRIDS_OF_SCRATCH * solver.layout().open.shape().bytes_with_margins())?;

    let part1 = solver.part1(simd)?;
    let mut part2 = None;
    let mut part2_with_closed_doors_as_walls = None;
    if depth.is_some()
        && let Some(steps) = solver.part2(simd)?
    {
        part2 = Some(steps);
        part2_with_closed_doors_as_walls = closed_doors::part2_with_walls(solver, steps)?;
    }
    let needs_outer_portal = solver.part1_inwards(simd)? != part1;

    let maze = solver.layout();
    let doors = maze.doors;
    let portals = doors.len() / 2 - 1;
    let start = door_with(doors, Label::START);
    let end = door_with(doors, Label::END);
    let is_deeper_than = |level: usize| depth.is_some_and(|depth| depth > level);
    let thicknesses = thicknesses(maze.outline, maze.hole);
    let has_rooms = has_open_rooms(simd, maze.open);

    let traits = [
        (Trait::NoRoute, part1.is_none()),
        (Trait::NoRecursiveRoute, depth.is_none()),
        (Trait::InnerStartOrEnd, start.is_inner || end.is_inner),
        (Trait::Cycles, has_rooms || has_cycles(simd, maze.open, scratch)),
        (Trait::OpenRooms, has_rooms),
        (Trait::NoPortals, portals == 0),
        (Trait::UsesLevels, is_deeper_than(0)),
        (Trait::DeeperThanPortals, is_deeper_than(portals)),
        (Trait::ReversedLabels, has_reversed_labels(doors)),
        (Trait::TouchingLabels, has_touching_labels(&maze, &mut scratch.grid)),
        (Trait::DoorInCorner, doors.iter().any(|door| is_corner(maze.outline, door.at))),
        (Trait::NarrowSide, thicknesses.iter().any(|&side| side <= NARROW_SIDE)),
        (Trait::BareSide, thicknesses.iter().any(|&side| side < NARROW_SIDE)),
        (Trait::DeeperThan25, is_deeper_than(REAL_DEPTH)),
        (Trait::UnevenThickness, thicknesses.iter().any(|&side| side != thicknesses[0])),
        (Trait::EdgeWithoutDoors, has_edge_without_doors(doors)),
        (Trait::StartAndEndInOneRow, start.at.row == end.at.row),
        (Trait::StartAndEndInOneColumn, start.at.column == end.at.column),
        (Trait::DoubledLetter, doors.iter().any(has_doubled_letter)),
        (Trait::DoorOnTheWay, part2_with_closed_doors_as_walls != part2),
        (Trait::OuterPortalInPart1, needs_outer_portal),
    ];
    let shared = Facts::new(&CleanText::of_donut(text, maze.outline), &traits);
    Ok(Facts { portals: Some(portals), depth, part2_with_closed_doors_as_walls, ..shared })
}

fn door_with(doors: &[LabelledTile], label: Label) -> &LabelledTile {
    doors.iter().find(|door| door.label == label).expect("a solved maze has AA and ZZ")
}

/// Of the four sides of the ring, in tiles.
fn thicknesses(outline: &Rectangle, hole: &Rectangle) -> [usize; 4] {
    [
        hole.rows.start - outline.rows.start,
        outline.rows.end - hole.rows.end,
        hole.columns.start - outline.columns.start,
        outline.columns.end - hole.columns.end,
    ]
}

fn is_corner(outline: &Rectangle, at: Position) -> bool {
    let is_in_outermost_row = at.row == outline.rows.start || at.row == outline.rows.end - 1;
    let is_in_outermost_column =
        at.column == outline.columns.start || at.column == outline.columns.end - 1;
    is_in_outermost_row && is_in_outermost_column
}

/// Whether any square of four tiles is open.
#[inline(always)]
fn has_open_rooms<S: Simd>(simd: S, open: &Grid) -> bool {
    let open = open.view(simd);
    let mut found = Bits::splat(simd, 0);
    for block in open.blocks() {
        let lower_half = open.here(block) & open.toward(West, block);
        let upper_half = open.toward(North, block) & open.north_west(block);
        found |= lower_half & upper_half;
    }
    found.simd_ne(0).any_true()
}

/// Only cycles, and the ways between them, outlast the removal of every dead end.
#[inline(always)]
fn has_cycles<S: Simd>(simd: S, open: &Grid, scratch: &mut Scratch) -> bool {
    let Scratch { grid, links, tiles } = scratch;
    links.east.reshape(open.shape());
    links.south.reshape(open.shape());
    link_neighbours(simd, open, East, &mut links.east);
    link_neighbours(simd, open, South, &mut links.south);
    grid.reshape(open.shape());
    loose_ends::prune(simd, links, None, grid, tiles);
    !links.east.view(simd).is_empty()
}

fn has_reversed_labels(doors: &[LabelledTile]) -> bool {
    let mut is_used = [false; Label::COUNT];
    for door in doors {
        is_used[door.label.index()] = true;
    }
    doors.iter().any(|door| {
        let reversed = door.label.reversed();
        reversed != door.label && is_used[reversed.index()]
    })
}

fn has_doubled_letter(door: &LabelledTile) -> bool {
    door.label.is_portal() && door.label == door.label.reversed()
}

/// Whether any letter stands beside another, apart from the other letter of its own label.
fn has_touching_labels(maze: &Layout<'_>, letters: &mut Grid) -> bool {
    let shape = maze.open.shape();
    let all_letters = || maze.doors.iter().flat_map(LabelledTile::letters).map(|at| shape.tile(at));
    letters.reset(shape);
    for letter in all_letters() {
        letters.set(letter, true);
    }
    all_letters().any(|letter| letters.around(letter).count_ones() > 1)
}

/// Whether one of the four outer and four inner edges has no door.
fn has_edge_without_doors(doors: &[LabelledTile]) -> bool {
    let has_door = |side: Direction, is_inner: bool| {
        doors.iter().any(|door| door.side == side && door.is_inner == is_inner)
    };
    Direction::ALL.into_iter().any(|side| !has_door(side, false) || !has_door(side, true))
}
