//! Donut Maze: a breadth-first search over every tile of every level.
//!
//! The real solver searches some mazes in the same way, so it is the recorded answers that hold
//! this one to account.

use std::collections::{HashMap, VecDeque};

use super::Answers;
use super::grid::{Point, PointSet, STEPS, Text, plus};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LabelledTile {
    pub tile: Point,
    /// Whether its label stands outside the maze.
    pub is_outer: bool,
}

/// For each label, the tiles that have it.
pub fn labels(maze: &str) -> HashMap<String, Vec<LabelledTile>> {
    read_labels(&Text::of(maze))
}

/// Returns `None` if the maze has no single meaning.
pub fn donut(maze: &str) -> Option<Answers> {
    let maze = Maze::read(maze)?;
    Some((maze.shortest(Levels::Ignored), maze.shortest(Levels::DownTo(maze.deepest_useful))))
}

/// The fewest levels below level 0 that allow a shortest route of part 2, if there is a route.
pub fn donut_depth(maze: &str) -> Option<usize> {
    let maze = Maze::read(maze)?;
    let shortest = maze.shortest(Levels::DownTo(maze.deepest_useful))?;
    let depths: Vec<usize> = (0..=maze.deepest_useful).collect();
    Some(depths.partition_point(|&depth| maze.shortest(Levels::DownTo(depth)) != Some(shortest)))
}

fn read_labels(text: &Text<'_>) -> HashMap<String, Vec<LabelledTile>> {
    let mut outside = PointSet::new(text.size);
    outside.flood_from_outside(|point| !b"#.".contains(&text.at(point)));
    let mut labels: HashMap<String, Vec<LabelledTile>> = HashMap::new();
    for tile in text.find_all(b'.') {
        for step in STEPS {
            let near = plus(tile, step);
            let far = plus(near, step);
            let letters = [text.at(near.min(far)), text.at(near.max(far))];
            if letters.iter().all(u8::is_ascii_alphabetic) {
                let label = String::from_utf8_lossy(&letters).to_uppercase();
                let is_outer = outside.contains(near);
                labels.entry(label).or_default().push(LabelledTile { tile, is_outer });
            }
        }
    }
    labels
}

#[derive(Clone, Copy)]
enum Levels {
    Ignored,
    DownTo(usize),
}

/// A step to a neighbour or through a portal.
#[derive(Clone, Copy)]
struct Move {
    to: Point,
    descent: isize,
}

struct Maze<'a> {
    text: Text<'a>,
    start: Point,
    end: Point,
    portals: HashMap<Point, Vec<Move>>,
    /// The keys of `portals`. It is much quicker to ask.
    has_portal: PointSet,
    /// A shortest route never leaves two levels by the same pair of portals, one down and one up,
    /// since what lies between could be cut out. So it goes no deeper than there are such pairs.
    deepest_useful: usize,
}

impl<'a> Maze<'a> {
    fn read(maze: &'a str) -> Option<Self> {
        let text = Text::of(maze);
        let mut labels = read_labels(&text);
        let [start] = labels.remove("AA")?[..] else { return None };
        let [end] = labels.remove("ZZ")?[..] else { return None };

        let mut portals: HashMap<Point, Vec<Move>> = HashMap::new();
        let mut has_portal = PointSet::new(text.size);
        for tiles in labels.values() {
            let [first, second] = tiles[..] else { return None };
            if first.is_outer == second.is_outer {
                return None;
            }
            for (from, to) in [(first, second), (second, first)] {
                let descent = if from.is_outer { -1 } else { 1 };
                portals.entry(from.tile).or_default().push(Move { to: to.tile, descent });
                has_portal.insert(from.tile);
            }
        }
        let deepest_useful = labels.len().pow(2);
        Some(Self { text, start: start.tile, end: end.tile, portals, has_portal, deepest_useful })
    }

    fn shortest(&self, levels: Levels) -> Option<u64> {
        let mut seen = vec![PointSet::new(self.text.size)];
        seen[0].insert(self.start);
        let mut queue = VecDeque::from([(self.start, 0, 0)]);
        while let Some((tile, level, steps)) = queue.pop_front() {
            if tile == self.end && level == 0 {
                return Some(steps);
            }
            let walks = STEPS.map(|step| Move { to: plus(tile, step), descent: 0 });
            let jumps = if self.has_portal.contains(tile) { &self.portals[&tile][..] } else { &[] };
            for next in walks.iter().chain(jumps) {
                let Some(next_level) = level_after(level, next.descent, levels) else { continue };
                if next_level == seen.len() {
                    seen.push(PointSet::new(self.text.size));
                }
                if self.text.at(next.to) == b'.' && seen[next_level].insert(next.to) {
                    queue.push_back((next.to, next_level, steps + 1));
                }
            }
        }
        None
    }
}

/// Returns `None` above level 0, and below the deepest.
fn level_after(level: usize, descent: isize, levels: Levels) -> Option<usize> {
    match levels {
        Levels::Ignored => Some(0),
        Levels::DownTo(deepest) => {
            level.checked_add_signed(descent).filter(|&next| next <= deepest)
        }
    }
}
