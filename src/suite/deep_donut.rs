//! Small Donut Mazes whose shortest route goes very deep.
//!
//! Straight corridors cross the ring, each from an outer door to an inner one. Portals string them
//! into two cycles, and one bridge joins the cycles.
//!
//! ```text
//!        ┌──────────── first cycle ───────────┐       ┌────── second cycle ──────┐
//!        └─► corridor ─► corridor ─► corridor ┴ bridge ┴ corridor ◄─ corridor ◄──┘
//!               AA                                                     ZZ
//! ```
//!
//! A turn of one cycle leads down by its length, and a turn of the other up by its own. The lengths
//! differ, so the levels match only after many turns. Crossing the bridge costs steps, so the
//! shortest route takes all its turns down before it takes any up.

use super::SuiteMaze;
use crate::Puzzle;
use crate::donut::{Label, MARGIN, OPEN, WALL};
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Position, Rectangle, TextGrid};

/// That of the smallest example in the puzzle's statement.
const THICKNESS: usize = 5;

/// The tiles of an inner edge at each end that have no door, so that no two labels touch.
const CLEAR_OF_CORNER: usize = 3;

/// Two neighbouring corridors have one wall between them.
const SPACING: usize = 2;

struct Plan {
    /// The corridors in each cycle. The two numbers have no common factor, so there is a route.
    cycles: [usize; 2],
    /// The portals that lead down from the corridor of `AA` to the bridge, and from that of `ZZ`.
    from_bridge: [usize; 2],
}

/// Each goes deeper than a limit that solvers set: their number of portals or of doors, 25, 30, 50,
/// 100, 200, or what a byte can hold.
const PLANS: &[Plan] = &[
    Plan { cycles: [5, 6], from_bridge: [4, 1] },
    Plan { cycles: [7, 8], from_bridge: [5, 1] },
    Plan { cycles: [9, 10], from_bridge: [6, 1] },
    Plan { cycles: [11, 12], from_bridge: [7, 1] },
    Plan { cycles: [15, 16], from_bridge: [9, 1] },
    Plan { cycles: [23, 24], from_bridge: [13, 1] },
    Plan { cycles: [25, 24], from_bridge: [13, 1] },
];

pub fn mazes() -> Vec<SuiteMaze> {
    let to_maze = |plan: &Plan| {
        let name = format!("deep-with-{}-portals", plan.cycles[0] + plan.cycles[1]);
        SuiteMaze::new(Puzzle::Donut, &name, draw(plan).into_text())
    };
    PLANS.iter().map(to_maze).collect()
}

/// A place for a corridor across the ring.
#[derive(Clone, Copy)]
struct Slot {
    /// Its tile on the outer edge.
    outer: Position,
    /// The side of the ring that it crosses.
    side: Direction,
}

impl Slot {
    /// The tile that lies `steps` from the outer edge.
    fn tile(self, steps: usize) -> Position {
        (0..steps).fold(self.outer, |at, _| at.step(self.side.reverse()))
    }

    /// Opens the first `length` tiles from the outer edge.
    fn open(self, grid: &mut TextGrid, length: usize) {
        for steps in 0..length {
            grid[self.tile(steps)] = OPEN;
        }
    }

    /// Opens the wall to the neighbouring slot, halfway across the ring.
    fn join(self, other: Self, grid: &mut TextGrid) {
        let here = self.tile(THICKNESS / 2);
        let there = other.tile(THICKNESS / 2);
        let row = here.row.midpoint(there.row);
        let column = here.column.midpoint(there.column);
        grid[Position { row, column }] = OPEN;
    }
}

fn draw(plan: &Plan) -> TextGrid {
    let [first_length, second_length] = plan.cycles;
    let corridors = first_length + second_length;
    // `AA` and `ZZ` take a slot each, and each side must hold at least one pair of joined slots.
    let slots_on_a_side = (corridors + 2).div_ceil(Direction::ALL.len()).max(2);
    let (mut grid, [mut north, mut south, mut west, east]) = empty_ring(slots_on_a_side);

    let bridge = take_pair(&mut north);
    let [start, beside_start] = take_pair(&mut west);
    let [end, beside_end] = take_pair(&mut south);
    bridge[0].join(bridge[1], &mut grid);
    for (door, beside, label) in
        [(start, beside_start, Label::START), (end, beside_end, Label::END)]
    {
        door.open(&mut grid, THICKNESS / 2 + 1);
        door.join(beside, &mut grid);
        label.write(&mut grid, door.outer, door.side);
    }

    let mut free_slots = [east, south, west, north].into_iter().flatten();
    let mut labels = plain_labels();
    for (index, beside) in [beside_start, beside_end].into_iter().enumerate() {
        let length = plan.cycles[index];
        let mut cycle = vec![bridge[index]];
        cycle.extend(free_slots.by_ref().take(length - 2));
        cycle.insert(length - plan.from_bridge[index], beside);
        connect(&mut grid, &cycle, &mut labels);
    }
    grid
}

fn take_pair(slots: &mut Vec<Slot>) -> [Slot; 2] {
    [slots.remove(0), slots.remove(0)]
}

/// A square ring of walls, and the slots of its sides in the order of [`Direction::ALL`].
fn empty_ring(slots_on_a_side: usize) -> (TextGrid, [Vec<Slot>; 4]) {
    let hole_start = MARGIN + THICKNESS;
    let hole_end = hole_start + 2 * CLEAR_OF_CORNER + SPACING * (slots_on_a_side - 1) + 1;
    let ring_end = hole_end + THICKNESS;
    let hole = Rectangle { rows: hole_start..hole_end, columns: hole_start..hole_end };
    let outline = Rectangle { rows: MARGIN..ring_end, columns: MARGIN..ring_end };

    let mut grid = TextGrid::filled(ring_end + MARGIN, ring_end + MARGIN, b' ');
    for at in outline.positions() {
        if !hole.contains(at) {
            grid[at] = WALL;
        }
    }

    let slot = |side: Direction, index: usize| {
        let along = hole_start + CLEAR_OF_CORNER + SPACING * index;
        let outer = match side {
            North => Position { row: MARGIN, column: along },
            South => Position { row: ring_end - 1, column: along },
            West => Position { row: along, column: MARGIN },
            East => Position { row: along, column: ring_end - 1 },
        };
        Slot { outer, side }
    };
    let slots_of = |side| (0..slots_on_a_side).map(|index| slot(side, index)).collect();
    (grid, Direction::ALL.map(slots_of))
}

/// Opens each corridor of `cycle`, and leads its inner door to the outer door of the next.
fn connect(grid: &mut TextGrid, cycle: &[Slot], labels: &mut impl Iterator<Item = Label>) {
    for (index, slot) in cycle.iter().enumerate() {
        let next = cycle[(index + 1) % cycle.len()];
        let label = labels.next().expect("there are hundreds of labels");
        slot.open(grid, THICKNESS);
        label.write(grid, slot.tile(THICKNESS - 1), slot.side.reverse());
        label.write(grid, next.outer, next.side);
    }
}

/// Labels that cannot be taken for `AA`, for `ZZ` or for each other's reverse.
fn plain_labels() -> impl Iterator<Item = Label> {
    Label::all().filter(|label| {
        let [first, second] = label.letters();
        b'A' < first && first < second && second < b'Z'
    })
}
