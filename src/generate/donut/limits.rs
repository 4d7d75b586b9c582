//! How many portals and how large a ring a donut needs, to be [built](super::built) to order.

use super::drawing::THINNEST_SIDE;
use super::{rooms, route_plan};
use crate::donut::{Label, MARGIN};
use crate::facts::Trait;
use crate::generate::choice::Choice;
use crate::generate::error::Cause;
use crate::grid::Direction;

/// One for each label but `AA` and `ZZ`.
const MOST_PORTALS: usize = Label::COUNT - 2;

/// The labels would allow five times this, but each such maze would take long to solve.
const DEEPEST: usize = 10_000;

/// A room needs a lane for each door on its busier edge. That comes to one lane for each portal, and
/// at most this many more for `AA`, `ZZ` and the ends of the bridge.
const EXTRA_LANES: usize = 3;

/// A room has at most this many doors on one edge.
const WIDEST_ROOM: usize = 3;

pub fn check(choice: &Choice) -> Result<(), Cause> {
    if choice.depth > Some(DEEPEST) {
        return Err(Cause::TooDeep(DEEPEST));
    }
    if choice.portals > Some(MOST_PORTALS) {
        return Err(Cause::TooManyPortals(MOST_PORTALS));
    }
    if choice.wants(Trait::StartAndEndInOneRow) && choice.wants(Trait::StartAndEndInOneColumn) {
        return Err(Cause::SharedTile);
    }
    let fewest = portals_needed(choice);
    if most_portals(choice) >= fewest {
        Ok(())
    } else if choice.portals.is_none() && choice.wants(Trait::DeeperThanPortals) {
        // It is the depth that limits the portals.
        Err(Cause::TooShallow { choice: choice.clone(), least: fewest + 1 })
    } else {
        Err(Cause::TooFewPortals { choice: choice.clone(), fewest })
    }
}

/// The fewest portals that give the depth and the traits.
fn portals_needed(choice: &Choice) -> usize {
    let special_labels = usize::from(choice.wants(Trait::DoubledLetter))
        + 2 * usize::from(choice.wants(Trait::ReversedLabels));
    let route_needs_portal = choice.wants_any(&[Trait::DoorOnTheWay, Trait::OuterPortalInPart1]);
    let suffice = |&portals: &usize| {
        let Some(usable) = portals.checked_sub(unusable_portals(choice)) else { return false };
        let deepest = route_plan::deepest(usable);
        deepest >= choice.depth.unwrap_or(0)
            && deepest >= choice.least_depth(portals)
            && portals >= special_labels
            && (usable > 0 || !route_needs_portal)
    };
    (0..MOST_PORTALS).find(suffice).unwrap_or(MOST_PORTALS)
}

/// A door in a corner belongs to a portal that no route can use.
pub fn unusable_portals(choice: &Choice) -> usize {
    usize::from(choice.wants(Trait::DoorInCorner))
}

pub fn fewest_portals(choice: &Choice) -> usize {
    choice.portals.unwrap_or_else(|| portals_needed(choice))
}

pub fn most_portals(choice: &Choice) -> usize {
    if choice.wants(Trait::NoPortals) {
        return 0;
    }
    match (choice.portals, choice.depth) {
        (Some(portals), _) => portals,
        (None, Some(depth)) if choice.wants(Trait::DeeperThanPortals) => {
            MOST_PORTALS.min(depth.saturating_sub(1))
        }
        (None, _) => MOST_PORTALS,
    }
}

pub fn sides_with_doors(choice: &Choice) -> usize {
    if choice.wants_any(&[Trait::BareSide, Trait::EdgeWithoutDoors]) { 3 } else { 4 }
}

/// With this many lanes on each side, the rooms of any plan with these portals fit.
pub fn lanes_per_side(choice: &Choice, portals: usize) -> usize {
    let all_lanes = portals + EXTRA_LANES;
    let sides = sides_with_doors(choice);
    let fewest = if choice.wants_start_and_end_in_line() {
        // The rooms of `AA` and `ZZ` share a side.
        2 * WIDEST_ROOM
    } else if sides < Direction::ALL.len() {
        // Up to four rooms have two lanes, so two of those may have to share a side.
        WIDEST_ROOM + 1
    } else {
        WIDEST_ROOM
    };
    all_lanes.div_ceil(sides).max(fewest.min(all_lanes))
}

/// The smallest maze that has this many lanes on each side.
pub fn size_for_lanes(lanes: usize) -> usize {
    2 * MARGIN + 2 * THINNEST_SIDE + rooms::hole_length(lanes)
}

pub fn smallest_size(choice: &Choice) -> usize {
    size_for_lanes(lanes_per_side(choice, fewest_portals(choice)))
}
