//! The traits, with their names and what the statements say of them.

use std::fmt;
use std::str::FromStr;

use crate::Puzzle;

const PIPE: &[Puzzle] = &[Puzzle::Pipe];
const DONUT: &[Puzzle] = &[Puzzle::Donut];
const BOTH: &[Puzzle] = &[Puzzle::Pipe, Puzzle::Donut];

/// Declares [`Trait`] from a table, so that each trait is written down once.
macro_rules! traits {
    ($($variant:ident, $name:literal, $puzzles:ident, $description:literal;)*) => {
        /// Something that some mazes have and others lack.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Trait {
            $(#[doc = concat!("A maze with ", $description, ".")] $variant,)*
        }

        impl Trait {
            /// Every trait, in the order of their declaration. A later release may add more.
            pub const ALL: &'static [Self] = &[$(Self::$variant,)*];

            /// The name in the command's output, such as `"junk-inside"`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// A phrase to follow "a maze with".
            pub fn description(self) -> &'static str {
                match self {
                    $(Self::$variant => $description,)*
                }
            }

            /// Whether a maze of `puzzle` can have it.
            pub fn applies_to(self, puzzle: Puzzle) -> bool {
                match self {
                    $(Self::$variant => $puzzles.contains(&puzzle),)*
                }
            }
        }
    };
}

// The columns are the variant, its name, its puzzles and its description. The order is part of the
// output, so a new trait goes last.
traits! {
    DecoyAtStart, "decoy-at-start", PIPE, "a decoy at S";
    StartOnBorder, "start-on-border", PIPE, "S on the border";
    StartOnTopRow, "start-on-top-row", PIPE, "S on the top row";
    StartOnBottomRow, "start-on-bottom-row", PIPE, "S on the bottom row";
    StartInFirstColumn, "start-in-first-column", PIPE, "S in the first column";
    StartInLastColumn, "start-in-last-column", PIPE, "S in the last column";
    StartIsVertical, "start-is-vertical", PIPE, "| under S";
    StartIsHorizontal, "start-is-horizontal", PIPE, "- under S";
    StartIsL, "start-is-l", PIPE, "L under S";
    StartIsJ, "start-is-j", PIPE, "J under S";
    StartIs7, "start-is-7", PIPE, "7 under S";
    StartIsF, "start-is-f", PIPE, "F under S";
    StartLeadsNorth, "start-leads-north", PIPE, "the loop leaving S to the north";
    StartLeadsSouth, "start-leads-south", PIPE, "the loop leaving S to the south";
    StartLeadsWest, "start-leads-west", PIPE, "the loop leaving S to the west";
    StartLeadsEast, "start-leads-east", PIPE, "the loop leaving S to the east";
    LoopOnBorder, "loop-on-border", PIPE, "the loop on the border";
    JunkInside, "junk-inside", PIPE, "junk inside the loop";
    JunkLoops, "junk-loops", PIPE, "junk loops";
    Squeeze, "squeeze", PIPE, "outside tiles that are reached only between pipes";
    NothingEnclosed, "nothing-enclosed", PIPE, "nothing enclosed";
    NoRoute, "no-route", DONUT, "no route";
    NoRecursiveRoute, "no-recursive-route", DONUT, "no route in part 2";
    InnerStartOrEnd, "inner-start-or-end", DONUT, "AA or ZZ in the hole";
    Cycles, "cycles", DONUT, "cycles in its corridors";
    OpenRooms, "open-rooms", DONUT, "open rooms";
    NoPortals, "no-portals", DONUT, "no portals";
    UsesLevels, "uses-levels", DONUT, "a part 2 route that leaves level 0";
    DeeperThanPortals, "deeper-than-portals", DONUT, "a route deeper than the number of portals";
    ReversedLabels, "reversed-labels", DONUT, "two labels that are each other's reverse";
    TouchingLabels, "touching-labels", DONUT, "labels that touch each other";
    DoorInCorner, "door-in-corner", DONUT, "a door in a corner";
    NarrowSide, "narrow-side", DONUT, "a side of the ring at most three tiles thick";
    BareSide, "bare-side", DONUT, "a side of the ring with no tiles between its edges";
    WiderThanTall, "wider-than-tall", BOTH, "more columns than rows";
    TallerThanWide, "taller-than-wide", BOTH, "more rows than columns";
    EnclosedByBends, "enclosed-by-bends", PIPE, "an inside tile with a bend of the loop on all four sides";
    Clockwise, "clockwise", PIPE, "a loop that runs clockwise from S";
    LongLoop, "long-loop", PIPE, "a loop of more than 1,000 tiles";
    DeeperThan25, "deeper-than-25", DONUT, "a route more than 25 levels deep";
    UnevenThickness, "uneven-thickness", DONUT, "a ring of uneven thickness";
    EdgeWithoutDoors, "edge-without-doors", DONUT, "an edge of the ring that has no door";
    StartAndEndInOneRow, "start-and-end-in-one-row", DONUT, "AA and ZZ in one row";
    StartAndEndInOneColumn, "start-and-end-in-one-column", DONUT, "AA and ZZ in one column";
    DoubledLetter, "doubled-letter", DONUT, "a portal whose two letters are the same";
    DoorOnTheWay, "door-on-the-way", DONUT, "a part 2 route that crosses a closed door";
    OuterPortalInPart1, "outer-portal-in-part-1", DONUT, "a part 1 route that enters an outer portal";
}

impl Trait {
    /// Whether the puzzle's statement promises mazes without it. A program that fails only on those
    /// with it is not wrong.
    pub fn is_ruled_out(self) -> bool {
        matches!(
            self,
            Self::DecoyAtStart | Self::NoRoute | Self::NoRecursiveRoute | Self::InnerStartOrEnd
        )
    }
}

impl fmt::Display for Trait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads [`Trait::name`], in any case.
///
/// ```
/// use mazemill::facts::Trait;
///
/// assert_eq!("junk-inside".parse(), Ok(Trait::JunkInside));
/// assert!("junk".parse::<Trait>().is_err());
/// ```
impl FromStr for Trait {
    type Err = ParseTraitError;

    fn from_str(name: &str) -> Result<Self, ParseTraitError> {
        let found = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| ParseTraitError { name: name.to_owned() })
    }
}

/// A name that is no [`Trait`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no trait named {name:?}")]
pub struct ParseTraitError {
    name: String,
}
