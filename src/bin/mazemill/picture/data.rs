//! The loop or the route as JSON. Rows and columns count from 0, into `maze`.

use mazemill::trace::{Findings, Position, Route, Step, Trace};
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Data<'a> {
    puzzle: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    part1: Option<Option<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part2: Option<Option<u64>>,
    maze: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    r#loop: Option<Vec<Place<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enclosed: Option<Vec<Place<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Option<Vec<Place<'a>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Option<Vec<Place<'a>>>,
}

#[derive(Serialize)]
struct Place<'a> {
    row: usize,
    column: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
    /// The one that this step came through.
    #[serde(skip_serializing_if = "Option::is_none")]
    portal: Option<&'a str>,
}

fn places<'a>(tiles: &[Position]) -> Option<Vec<Place<'a>>> {
    Some(
        tiles
            .iter()
            .map(|&Position { row, column }| Place { row, column, level: None, portal: None })
            .collect(),
    )
}

pub fn of(Trace { solution, rows, findings, .. }: &Trace) -> Data<'_> {
    let data = Data { puzzle: solution.puzzle.name(), maze: rows, ..Data::default() };
    match findings {
        Findings::Pipe(found) => {
            let [part1, part2] = [found.tiles.len() / 2, found.enclosed.len()]
                .map(|answer| Some(Some(answer as u64)));
            Data {
                part1,
                part2,
                r#loop: places(&found.tiles),
                enclosed: places(&found.enclosed),
                ..data
            }
        }
        Findings::Donut(found) => {
            let (part1, part2) = (
                found.part1.as_ref().map(|_| solution.part1),
                found.part2.as_ref().map(|_| solution.part2),
            );
            let place =
                |&Step { tile: Position { row, column }, level, through, .. }: &Step| Place {
                    row,
                    column,
                    level: Some(level),
                    portal: through.map(|door| found.doors[door].label.as_str()),
                };
            match found.part1.as_ref().or(found.part2.as_ref()) {
                Some(Route::Found(steps)) => Data {
                    part1,
                    part2,
                    route: Some(Some(steps.iter().map(place).collect())),
                    ..data
                },
                Some(Route::Blocked(reached)) => {
                    Data { part1, part2, route: Some(None), reached: places(reached), ..data }
                }
                None => data,
            }
        }
    }
}
