//! Plain solvers for clean text, which share no code with the real ones. The loop is walked and its
//! outside flooded. The donut is searched breadth first on every level, as the real solver also does
//! for some mazes, so the recorded answers are what holds this one to account.

use std::collections::{HashMap, VecDeque};

/// Of parts 1 and 2. `None` is "no route".
pub type Answers = (Option<u64>, Option<u64>);

type Point = (i32, i32);

const STEPS: [Point; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn plus(a: Point, b: Point) -> Point {
    (a.0 + b.0, a.1 + b.1)
}

struct Text<'a>(Vec<&'a [u8]>);

impl<'a> Text<'a> {
    fn of(maze: &'a str) -> Self {
        Self(maze.lines().map(str::as_bytes).collect())
    }

    fn at(&self, (row, column): Point) -> u8 {
        self.0.get(row as usize).and_then(|line| line.get(column as usize)).copied().unwrap_or(b' ')
    }

    fn size(&self) -> Point {
        (self.0.len() as i32, self.0.iter().map(|line| line.len()).max().unwrap_or(0) as i32)
    }

    fn all(&self, character: u8) -> Vec<Point> {
        let (rows, columns) = self.size();
        let points = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        points.filter(|&point| self.at(point) == character).collect()
    }
}

/// A set of points from `(-1, -1)` to `size`.
struct Marks {
    size: Point,
    marked: Vec<bool>,
}

impl Marks {
    fn new(size: Point) -> Self {
        Self { size, marked: vec![false; (size.0 as usize + 2) * (size.1 as usize + 2)] }
    }

    fn index(&self, (row, column): Point) -> usize {
        (row + 1) as usize * (self.size.1 as usize + 2) + (column + 1) as usize
    }

    fn has(&self, point: Point) -> bool {
        self.marked[self.index(point)]
    }

    fn insert(&mut self, point: Point) -> bool {
        let index = self.index(point);
        !std::mem::replace(&mut self.marked[index], true)
    }

    fn flood_from_outside(&mut self, passable: impl Fn(Point) -> bool) {
        let mut stack = vec![(-1, -1)];
        while let Some(point) = stack.pop() {
            let in_range =
                (-1..=self.size.0).contains(&point.0) && (-1..=self.size.1).contains(&point.1);
            if in_range && passable(point) && self.insert(point) {
                stack.extend(STEPS.map(|step| plus(point, step)));
            }
        }
    }
}

pub fn pipe_arms(character: u8) -> &'static [Point] {
    match character {
        b'|' => &[(-1, 0), (1, 0)],
        b'-' => &[(0, -1), (0, 1)],
        b'L' | b'l' => &[(-1, 0), (0, 1)],
        b'J' | b'j' => &[(-1, 0), (0, -1)],
        b'7' => &[(1, 0), (0, -1)],
        b'F' | b'f' => &[(1, 0), (0, 1)],
        b'S' => &STEPS,
        _ => &[],
    }
}

/// `None` if the maze has no single meaning.
pub fn pipe(maze: &str) -> Option<Answers> {
    let text = &Text::of(maze);
    let [start] = text.all(b'S')[..] else { return None };
    let walk = |mut step: Point| {
        let mut tiles = vec![start];
        loop {
            let next = plus(*tiles.last()?, step);
            let (arms, back) = (pipe_arms(text.at(next)), (-step.0, -step.1));
            if next == start {
                return Some(tiles);
            }
            step = *arms.iter().find(|&&arm| arm != back).filter(|_| arms.contains(&back))?;
            tiles.push(next);
        }
    };
    let [tiles, _reversed] = &STEPS.into_iter().filter_map(walk).collect::<Vec<_>>()[..] else {
        return None;
    };

    // At twice the scale, there is room to squeeze between two pipes.
    let (rows, columns) = text.size();
    let mut marks = Marks::new((2 * rows, 2 * columns));
    for (&tile, &next) in tiles.iter().zip(tiles.iter().cycle().skip(1)) {
        marks.insert(plus(tile, tile));
        marks.insert(plus(tile, next));
    }
    marks.flood_from_outside(|_| true);
    let all = (0..rows).flat_map(|row| (0..columns).map(move |column| (2 * row, 2 * column)));
    Some((
        Some(tiles.len() as u64 / 2),
        Some(all.filter(|&point| !marks.has(point)).count() as u64),
    ))
}

/// For each label, its tiles and whether the label stands outside the maze there.
pub fn labels(maze: &str) -> HashMap<String, Vec<(Point, bool)>> {
    read_labels(&Text::of(maze))
}

fn read_labels(text: &Text) -> HashMap<String, Vec<(Point, bool)>> {
    let mut outside = Marks::new(text.size());
    outside.flood_from_outside(|point| !b"#.".contains(&text.at(point)));
    let mut labels: HashMap<_, Vec<_>> = HashMap::new();
    for tile in text.all(b'.') {
        for step in STEPS {
            let (near, far) = (plus(tile, step), plus(plus(tile, step), step));
            let letters = [text.at(near.min(far)), text.at(near.max(far))];
            if letters.iter().all(u8::is_ascii_alphabetic) {
                labels
                    .entry(String::from_utf8_lossy(&letters).to_uppercase())
                    .or_default()
                    .push((tile, outside.has(near)));
            }
        }
    }
    labels
}

/// `None` if the maze has no single meaning.
pub fn donut(maze: &str) -> Option<Answers> {
    let text = &Text::of(maze);
    let mut labels = read_labels(text);
    let ([(start, _)], [(end, _)]) = (&labels.remove("AA")?[..], &labels.remove("ZZ")?[..]) else {
        return None;
    };
    let mut portals: HashMap<Point, Vec<(Point, i32)>> = HashMap::new();
    for ends in labels.values() {
        let ([(outer, true), (inner, false)] | [(inner, false), (outer, true)]) = ends[..] else {
            return None;
        };
        portals.entry(inner).or_default().push((outer, 1));
        portals.entry(outer).or_default().push((inner, -1));
    }
    let mut has_portal = Marks::new(text.size());
    portals.keys().for_each(|&tile| _ = has_portal.insert(tile));

    // A shortest route never leaves two levels by the same pair of portals, one down and one up:
    // what lies between could be cut out. So it goes no deeper than there are such pairs.
    let deepest = labels.len().pow(2) as i32;
    let search = |levels_count: i32| {
        let mut seen = vec![Marks::new(text.size())];
        seen[0].insert(*start);
        let mut queue = VecDeque::from([(*start, 0, 0)]);
        while let Some((tile, level, steps)) = queue.pop_front() {
            if (tile, level) == (*end, 0) {
                return Some(steps);
            }
            let walks = STEPS.map(|step| (plus(tile, step), 0));
            let jumps = if has_portal.has(tile) { &portals[&tile][..] } else { &[] };
            for &(next, descent) in walks.iter().chain(jumps) {
                let level: i32 = level + descent * levels_count;
                if level as usize == seen.len() {
                    seen.push(Marks::new(text.size()));
                }
                if (0..=deepest).contains(&level)
                    && text.at(next) == b'.'
                    && seen[level as usize].insert(next)
                {
                    queue.push_back((next, level, steps + 1));
                }
            }
        }
        None
    };
    Some((search(0), search(1)))
}
