//! The scene of a Donut Maze.

use mazemill::trace::{DonutRoutes, Door, Route, Step};

use super::palette;
use super::scene::{EAST, Mark, Passage, Scene, WEST, side_toward};

pub fn scene(rows: &[String], DonutRoutes { doors, part1, part2, .. }: &DonutRoutes) -> Scene {
    let (part, nothing) = (if part1.is_some() { 1 } else { 2 }, Route::Blocked(Vec::new()));
    let route = part1.as_ref().or(part2.as_ref()).unwrap_or(&nothing);
    let outcome = match route {
        Route::Found(steps) => format!("{} steps", steps.len() - 1),
        Route::Blocked(_) => "no route".into(),
    };
    let mut scene = Scene::new(format!("Donut Maze, part {part}: {outcome}"), rows);
    scene.paint(rows, palette::BACKGROUND_DETAIL, |character| {
        (character == b'#').then_some(Mark::Wall)
    });
    match route {
        Route::Found(steps) => draw_route(&mut scene, doors, steps),
        Route::Blocked(reached) => {
            reached.iter().for_each(|&tile| scene[tile] = Some((Mark::Area, palette::AREA)));
            let meaning = if part == 1 { "within reach" } else { "within reach on some level" };
            scene.explain(Mark::Area, palette::AREA, meaning);
        }
    }
    draw_doors(&mut scene, doors);
    scene
}

fn draw_route(scene: &mut Scene, doors: &[Door], steps: &[Step]) {
    let deepest = steps.iter().map(|step| step.level).max().unwrap_or(0);
    let colour = |level: usize| palette::of_level(level, deepest);
    let passage = |letters: [u8; 2], level: usize, steps: usize| Passage {
        letters,
        level,
        steps,
        colour: colour(level),
    };
    scene.itinerary.push(passage(*b"AA", 0, 0));
    for (count, (from, to)) in (1..).zip(steps.iter().zip(&steps[1..])) {
        match to.through {
            Some(door) => scene.itinerary.push(passage(spelling(&doors[door]), to.level, count)),
            // The level is that of the last passage, whose colour is known.
            None => {
                scene.join(from.tile, to.tile, scene.itinerary[scene.itinerary.len() - 1].colour)
            }
        }
    }
    scene.itinerary.push(passage(*b"ZZ", 0, steps.len() - 1));

    let line = Mark::Line(WEST | EAST);
    if deepest == 0 {
        return scene.explain(line, colour(0), "route");
    }
    scene.title += &format!(", down to level {deepest}");
    scene.explain(line, colour(0), "first walked on level 0");
    let mut levels = Vec::from_iter((0..=4).map(|quarter| deepest * quarter / 4));
    levels.dedup();
    levels[1..].iter().for_each(|&level| scene.explain(line, colour(level), level.to_string()));
}

fn draw_doors(scene: &mut Scene, doors: &[Door]) {
    for door in doors {
        let colour = match door.label.as_str() {
            "AA" => palette::START,
            "ZZ" => palette::END,
            _ if door.is_inner => palette::INNER,
            _ => palette::OUTER,
        };
        for (at, letter) in door.letters.into_iter().zip(spelling(door).map(char::from)) {
            scene[at] = Some((Mark::Letter(letter), colour));
        }
    }
    for (label, letter, colour, meaning) in
        [("AA", 'S', palette::START, "start"), ("ZZ", 'E', palette::END, "end")]
    {
        let door = doors.iter().find(|door| door.label == label);
        door.into_iter().for_each(|door| {
            scene.badge(
                door.tile,
                (letter, side_toward(door.tile, door.letters[0])),
                colour,
                meaning,
            )
        });
    }
    scene.explain(Mark::Letter('X'), palette::OUTER, "outer portal");
    scene.explain(Mark::Letter('x'), palette::INNER, "inner portal");
}

/// Inner doors are in lower case, which tells them apart without colour too.
fn spelling(door: &Door) -> [u8; 2] {
    let letters = [0, 1].map(|index| door.label.as_bytes()[index]);
    if door.is_inner { letters.map(|letter| letter.to_ascii_lowercase()) } else { letters }
}
