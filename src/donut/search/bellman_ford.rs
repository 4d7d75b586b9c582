//! Part 2 on a graph of a few nodes, on many levels at once.
//!
//! An edge does the same on every level, so relaxing it is one vector operation on a row of levels.
//! As in the Bellman-Ford algorithm, all edges are relaxed until nothing changes.
//!
//! ```text
//! level      0    1    2    3    4
//! from       0    ∞   90    ∞    ∞       an edge of 50 steps, with a descent of 1
//! to         ∞   50    ∞  140    ∞
//! ```

use super::{Outcome, OverBudget, Rules};
use crate::donut::portal_graph::PortalGraph;
use crate::simd::{Simd, simd};

/// The levels that routes go on from. A row has as many again for those that leave them.
const LEVELS: usize = 96;

/// Also any length that does not fit.
const UNREACHED: u16 = u16::MAX;

#[derive(Default)]
pub struct BellmanFord {
    /// For each node, the shortest length known on each level.
    rows: Vec<[u16; 2 * LEVELS]>,
}

impl BellmanFord {
    /// Gives up after so many `rounds`, and unless it can prove that no deeper route is shorter.
    #[simd]
    pub fn shortest<S: Simd>(&mut self, _: S, graph: &PortalGraph, rounds: usize) -> Outcome {
        let ([start, end], rows) = (&graph.leads, &mut self.rows);
        let [Some(start_level), Some(end_level)] =
            [start, end].map(|lead| lead.level_after(0, Rules::RECURSIVE))
        else {
            return Ok(None);
        };
        let is_shallow =
            graph.edges.iter().all(|edge| edge.least_level + edge.dip <= LEVELS as i32);
        if !is_shallow || start_level >= LEVELS {
            return Err(OverBudget);
        }
        rows.clear();
        rows.resize(graph.nodes(), [UNREACHED; 2 * LEVELS]);
        rows[start.to as usize][start_level] = 0;
        let (mut rounds, mut has_changed) = (0..rounds, true);
        while std::mem::take(&mut has_changed) {
            rounds.next().ok_or(OverBudget)?;
            for edge in &graph.edges {
                let steps = u16::try_from(edge.steps).unwrap_or(UNREACHED);
                let (mut lengths, mut gains) = ([0; LEVELS], 0);
                lengths.copy_from_slice(
                    &rows[edge.from as usize][edge.least_level as usize..][..LEVELS],
                );
                let known = &mut rows[edge.to as usize]
                    [(edge.least_level + edge.descent) as usize..][..LEVELS];
                for (known, length) in known.iter_mut().zip(lengths) {
                    let shortest = length.saturating_add(steps).min(*known);
                    gains |= shortest ^ std::mem::replace(known, shortest);
                }
                has_changed |= gains != 0;
            }
        }

        let (mut best, mut deepest_finish) = (u64::MAX, 0);
        for (edge, level) in graph.finishes(end_level, Rules::RECURSIVE) {
            let length = *rows[edge.to as usize].get(level).ok_or(OverBudget)?;
            (best, deepest_finish) =
                (best.min(u64::from(length) + u64::from(edge.steps)), deepest_finish.max(level));
        }
        // A route that was not followed to its end went below these levels, and has to climb back.
        let mut way_down = UNREACHED;
        rows.iter()
            .for_each(|row| way_down = row[LEVELS..].iter().fold(way_down, |a, &b| a.min(b)));
        let way_up =
            u64::from(graph.least_steps_per_level) * LEVELS.saturating_sub(deepest_finish) as u64;
        let is_proved = best < UNREACHED.into() && best <= u64::from(way_down) + way_up;
        is_proved
            .then(|| Some(best + u64::from(start.steps) + u64::from(end.steps)))
            .ok_or(OverBudget)
    }
}
