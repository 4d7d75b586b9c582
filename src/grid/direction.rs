//! The four ways out of a tile.

/// Numbered so that bit 1 is the axis and bit 0 the sign, which makes turning an XOR.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    North = 0,
    South = 1,
    West = 2,
    East = 3,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::West, Self::East];

    /// The direction with the lowest two bits of `number`.
    #[inline(always)]
    pub fn from_number(number: usize) -> Self {
        match number & 3 {
            0 => Self::North,
            1 => Self::South,
            2 => Self::West,
            _ => Self::East,
        }
    }

    /// The first direction in a set made of [`Self::bit`]s.
    #[inline(always)]
    pub fn first_of(set: u8) -> Self {
        Self::from_number(set.trailing_zeros() as usize)
    }

    #[inline(always)]
    pub fn reverse(self) -> Self {
        Self::from_number(self as usize ^ 1)
    }

    #[inline(always)]
    pub(crate) fn is_vertical(self) -> bool {
        self as u8 & 2 == 0
    }

    /// Whether it leads to a tile that is later in reading order: south or east.
    #[inline(always)]
    pub(crate) fn is_forward(self) -> bool {
        self as u8 & 1 == 1
    }

    /// This direction as a member of a set.
    #[inline(always)]
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The change of row and column that one step makes.
    #[inline(always)]
    pub fn offset(self) -> (isize, isize) {
        static OFFSETS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        OFFSETS[self as usize]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::South => "south",
            Self::West => "west",
            Self::East => "east",
        }
    }
}
