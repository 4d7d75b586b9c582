//! A maze's text as a grid, and sets of places in it.

/// A row and a column, or the change of both in a step.
pub type Point = (i32, i32);

pub const NORTH: Point = (-1, 0);
pub const SOUTH: Point = (1, 0);
pub const WEST: Point = (0, -1);
pub const EAST: Point = (0, 1);
pub const STEPS: [Point; 4] = [NORTH, SOUTH, WEST, EAST];

pub fn plus(a: Point, b: Point) -> Point {
    (a.0 + b.0, a.1 + b.1)
}

#[derive(Clone, Copy)]
pub struct Size {
    pub rows: i32,
    pub columns: i32,
}

impl Size {
    /// In reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| (row, column)))
    }
}

pub struct Text<'a> {
    lines: Vec<&'a [u8]>,
    pub size: Size,
}

impl<'a> Text<'a> {
    pub fn of(maze: &'a str) -> Self {
        let lines: Vec<&[u8]> = maze.lines().map(str::as_bytes).collect();
        let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
        Self { size: Size { rows: lines.len() as i32, columns: width as i32 }, lines }
    }

    /// It is a space anywhere beyond the text.
    pub fn at(&self, (row, column): Point) -> u8 {
        let line = self.lines.get(row as usize);
        line.and_then(|line| line.get(column as usize)).copied().unwrap_or(b' ')
    }

    pub fn find_all(&self, character: u8) -> Vec<Point> {
        self.size.points().filter(|&point| self.at(point) == character).collect()
    }
}

/// A set of points within a grid, or in the border of one tile around it.
pub struct PointSet {
    size: Size,
    members: Vec<bool>,
}

impl PointSet {
    pub fn new(size: Size) -> Self {
        Self { size, members: vec![false; (size.rows as usize + 2) * (size.columns as usize + 2)] }
    }

    pub fn contains(&self, point: Point) -> bool {
        self.members[self.index(point)]
    }

    /// Returns whether `point` is new.
    pub fn insert(&mut self, point: Point) -> bool {
        let is_new = !self.contains(point);
        let index = self.index(point);
        self.members[index] = true;
        is_new
    }

    /// Adds every point that can be reached from the border without crossing a member.
    pub fn flood_from_outside(&mut self, is_passable: impl Fn(Point) -> bool) {
        let mut stack = vec![(-1, -1)];
        while let Some(point) = stack.pop() {
            if self.has_room_for(point) && is_passable(point) && self.insert(point) {
                stack.extend(STEPS.map(|step| plus(point, step)));
            }
        }
    }

    fn has_room_for(&self, (row, column): Point) -> bool {
        (-1..=self.size.rows).contains(&row) && (-1..=self.size.columns).contains(&column)
    }

    fn index(&self, (row, column): Point) -> usize {
        (row + 1) as usize * (self.size.columns as usize + 2) + (column + 1) as usize
    }
}
