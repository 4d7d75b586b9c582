//! The *leads*: the passages that every route must take after `AA`, and those before `ZZ`.
//!
//! `AA` usually lies in a dead end. A route leaves that once and never returns, so the stop where
//! it comes out need not count as a junction. Cutting the lead off often leaves it with two exits.

use super::path::Path;
use crate::donut::corridors::Corridors;
use crate::donut::doors::Doors;
use crate::donut::exits::{Directions, Exit};

#[derive(Default)]
pub struct Lead {
    /// The stop where it meets the rest of the maze.
    pub stop: usize,
    /// Both are in the direction of a route from `AA` to `ZZ`.
    pub path: Path,
    pub exits_taken: Vec<Exit>,
}

#[derive(Default)]
pub struct Leads {
    pub start: Lead,
    pub end: Lead,
}

impl Leads {
    /// Finds both leads, and removes their passages from `exits`.
    #[inline(always)]
    pub fn cut(&mut self, corridors: &Corridors, doors: &Doors, exits: &mut [Directions]) {
        let Self { start, end } = self;
        start.stop = corridors.stop_of_door(doors.start);
        end.stop = corridors.stop_of_door(doors.end);
        start.cut(end.stop, corridors, exits);
        end.cut(start.stop, corridors, exits);

        // The lead of `ZZ` has been followed backwards.
        end.exits_taken.reverse();
        for exit in &mut end.exits_taken {
            *exit = corridors.passage(*exit).arrival;
        }
        start.measure(corridors);
        end.measure(corridors);
    }
}

impl Lead {
    /// Moves its stop on while that has one exit, but not past the stop of the other lead.
    #[inline(always)]
    fn cut(&mut self, other_stop: usize, corridors: &Corridors, exits: &mut [Directions]) {
        self.exits_taken.clear();
        while self.stop != other_stop && exits[self.stop].size() == 1 {
            let exit = Exit::new(self.stop, exits[self.stop].first());
            let arrival = corridors.passage(exit).arrival;
            exits[self.stop] = Directions::default();
            self.exits_taken.push(exit);
            self.stop = arrival.stop();
            exits[self.stop] = exits[self.stop].without(arrival.side());
        }
    }

    #[inline(always)]
    fn measure(&mut self, corridors: &Corridors) {
        self.path = Path { steps: corridors.steps_from_door_to_stop(), ..Path::default() };
        for &exit in &self.exits_taken {
            self.path.extend(corridors.passage(exit));
        }
    }
}
