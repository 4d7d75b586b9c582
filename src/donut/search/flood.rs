//! Breadth-first search on the tiles themselves, with a [`Wave`] for each level.
//!
//! It serves mazes in which most tiles are junctions. A graph of those would be no smaller than
//! the maze, and far larger than its bitset.

use super::{Maze, Outcome, OverBudget, Rules, Wave};
use crate::grid::Tile;
use crate::memory;

#[derive(Default)]
pub struct Flood {
    waves: Vec<Wave>,
    /// The levels and tiles that portals lead to in this step.
    arrivals: Vec<(usize, Tile)>,
}

impl Flood {
    /// Gives up rather than use more than `most_levels`.
    pub fn shortest(
        &mut self,
        Maze { open, doors, .. }: Maze<'_>,
        rules: Rules,
        most_levels: usize,
    ) -> Outcome {
        let Self { waves, arrivals } = self;
        arrivals.clear();
        arrivals.push((0, doors.all[doors.start].tile));
        let (mut levels, mut steps) = (0, 0);
        loop {
            for (level, tile) in arrivals.drain(..) {
                debug_assert!(level <= levels, "a portal leads one level down at most");
                if level == levels {
                    let is_new = level == waves.len();
                    if level == most_levels
                        || is_new && level > 0 && !memory::has_room(open.bytes().len())
                    {
                        return Err(OverBudget);
                    }
                    waves.extend(is_new.then(Wave::default));
                    waves[level].restart(open);
                    levels += 1;
                }
                waves[level].reach(tile);
            }
            if waves[0].has_reached(doors.all[doors.end].tile) {
                return Ok(Some(steps));
            }
            if waves[..levels].iter().all(|wave| wave.front().is_empty()) {
                return Ok(None);
            }
            for (level, wave) in waves[..levels].iter_mut().enumerate() {
                for &tile in wave.front() {
                    for door in doors.all[doors.at(tile as Tile)]
                        .iter()
                        .filter(|door| door.label.is_portal())
                    {
                        let level = level.checked_add_signed(rules.descent(door));
                        arrivals.extend(level.map(|level| (level, doors.all[door.twin].tile)));
                    }
                }
                wave.advance();
            }
            steps += 1;
        }
    }
}
