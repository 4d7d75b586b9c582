//! Small Donut Mazes that have a route in both parts, as the statement takes for granted.

use super::canvas::Canvas;
use super::random::Random;
use super::{awkward_donut, official_donut};
use crate::Solver;

/// Mazes tried for one whose route needs the levels, before any route will do.
const TRIES_FOR_LEVELS: usize = 30;

pub fn draw(random: &mut Random, size: Option<usize>) -> Canvas {
    // Random doors seldom make a route that goes deep, so one maze in four has the official plan.
    let is_planned = random.percent(25)
        && size.is_none_or(|size| size >= official_donut::SMALLEST && size % 2 == 1);
    let (wants_levels, mut solver) = (random.percent(70), Solver::new());
    let mut tries = 0;
    loop {
        let canvas = if is_planned {
            let size = size.unwrap_or_else(|| random.within(official_donut::SMALLEST..=45));
            official_donut::draw(random, Some(size))
        } else {
            awkward_donut::draw(random, size)
        };
        // The answers decide, and not the route, since they are the same in every version.
        if let Ok(solution) = solver.solve(canvas.text())
            && solution.part2.is_some()
            && (solution.part1 != solution.part2 || !wants_levels || tries >= TRIES_FOR_LEVELS)
        {
            return canvas;
        }
        tries += 1;
    }
}
