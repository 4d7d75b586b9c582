//! Points and directions for the small solvers.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub row: i32,
    pub column: i32,
}

pub const NORTH: Point = Point { row: -1, column: 0 };
pub const EAST: Point = Point { row: 0, column: 1 };
pub const SOUTH: Point = Point { row: 1, column: 0 };
pub const WEST: Point = Point { row: 0, column: -1 };
pub const STEPS: [Point; 4] = [NORTH, EAST, SOUTH, WEST];

impl Point {
    pub fn reverse(self) -> Self {
        Self { row: -self.row, column: -self.column }
    }

    pub fn turned_right(self) -> Self {
        Self { row: self.column, column: -self.row }
    }
}

impl std::ops::Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { row: self.row + other.row, column: self.column + other.column }
    }
}

/// A value for each point of a rectangle.
#[derive(Clone)]
pub struct Plane<T> {
    pub rows: i32,
    pub columns: i32,
    values: Vec<T>,
}

impl Plane<u8> {
    /// Short lines are filled up with blanks.
    pub fn read(text: &str) -> Self {
        let columns = text.lines().map(str::len).max().unwrap_or(0);
        let padded = text.lines().flat_map(|line| format!("{line:columns$}").into_bytes());
        Self {
            rows: text.lines().count() as i32,
            columns: columns as i32,
            values: padded.collect(),
        }
    }
}

impl<T: Copy> Plane<T> {
    pub fn filled(rows: i32, columns: i32, value: T) -> Self {
        Self { rows, columns, values: vec![value; (rows * columns) as usize] }
    }

    pub fn get(&self, at: Point) -> Option<T> {
        let is_within = (0..self.rows).contains(&at.row) && (0..self.columns).contains(&at.column);
        if is_within { Some(self.values[self.index(at)]) } else { None }
    }

    pub fn set(&mut self, at: Point, value: T) {
        let index = self.index(at);
        self.values[index] = value;
    }

    /// In reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Point { row, column }))
    }

    pub fn is_on_border(&self, at: Point) -> bool {
        STEPS.iter().any(|&step| self.get(at + step).is_none())
    }

    fn index(&self, at: Point) -> usize {
        (at.row * self.columns + at.column) as usize
    }
}

impl Plane<bool> {
    pub fn has(&self, at: Point) -> bool {
        self.get(at) == Some(true)
    }

    /// Sets the points that can be reached from `seeds` through unset ones, and counts them.
    pub fn flood(&mut self, mut seeds: Vec<Point>) -> u64 {
        let mut count = 0;
        while let Some(at) = seeds.pop() {
            if self.get(at) == Some(false) {
                self.set(at, true);
                seeds.extend(STEPS.map(|step| at + step));
                count += 1;
            }
        }
        count
    }
}
