//! The traits, with their names and what the statements say of them.

macro_rules! traits {
    ($($variant:ident, $name:literal, $description:literal, $is_ruled_out:literal;)*) => {
        /// Something that some mazes have and others lack.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Trait {
            $(#[doc = concat!("A maze with ", $description, ".")] $variant,)*
        }

        impl Trait {
            /// The name in the command's output, such as `"junk-inside"`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// A phrase to follow "a maze with".
            pub fn description(self) -> &'static str {
                match self { $(Self::$variant => $description,)* }
            }

            /// Whether the puzzle's statement promises mazes without it. A program that fails only
            /// on those with it is not wrong.
            pub fn is_ruled_out(self) -> bool {
                match self { $(Self::$variant => $is_ruled_out,)* }
            }
        }
    };
}

traits! {
    DecoyAtStart, "decoy-at-start", "a decoy at S", true;
    StartOnBorder, "start-on-border", "S on the border", false;
    StartOnTopRow, "start-on-top-row", "S on the top row", false;
    StartOnBottomRow, "start-on-bottom-row", "S on the bottom row", false;
    StartInFirstColumn, "start-in-first-column", "S in the first column", false;
    StartInLastColumn, "start-in-last-column", "S in the last column", false;
    StartIsVertical, "start-is-vertical", "| under S", false;
    StartIsHorizontal, "start-is-horizontal", "- under S", false;
    StartIsL, "start-is-l", "L under S", false;
    StartIsJ, "start-is-j", "J under S", false;
    StartIs7, "start-is-7", "7 under S", false;
    StartIsF, "start-is-f", "F under S", false;
    StartLeadsNorth, "start-leads-north", "the loop leaving S to the north", false;
    StartLeadsSouth, "start-leads-south", "the loop leaving S to the south", false;
    StartLeadsWest, "start-leads-west", "the loop leaving S to the west", false;
    StartLeadsEast, "start-leads-east", "the loop leaving S to the east", false;
    LoopOnBorder, "loop-on-border", "the loop on the border", false;
    JunkInside, "junk-inside", "junk inside the loop", false;
    JunkLoops, "junk-loops", "junk loops", false;
    Squeeze, "squeeze", "outside tiles that are reached only between pipes", false;
    NothingEnclosed, "nothing-enclosed", "nothing enclosed", false;
    NoRoute, "no-route", "no route", true;
    NoRecursiveRoute, "no-recursive-route", "no route in part 2", true;
    InnerStartOrEnd, "inner-start-or-end", "AA or ZZ in the hole", true;
    Cycles, "cycles", "cycles in its corridors", false;
    OpenRooms, "open-rooms", "open rooms", false;
    NoPortals, "no-portals", "no portals", false;
    UsesLevels, "uses-levels", "a part 2 route that leaves level 0", false;
    DeeperThanPortals, "deeper-than-portals", "a route deeper than the number of portals", false;
    ReversedLabels, "reversed-labels", "two labels that are each other's reverse", false;
    TouchingLabels, "touching-labels", "labels that touch each other", false;
    DoorInCorner, "door-in-corner", "a door in a corner", false;
    NarrowSide, "narrow-side", "a side of the ring at most three tiles thick", false;
    BareSide, "bare-side", "a side of the ring with no tiles between its edges", false;
    WiderThanTall, "wider-than-tall", "more columns than rows", false;
    TallerThanWide, "taller-than-wide", "more rows than columns", false;
}
