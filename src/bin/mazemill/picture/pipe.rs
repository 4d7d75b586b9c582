//! The scene of a Pipe Maze.

use mazemill::shared::arms;
use mazemill::trace::PipeLoop;

use super::palette;
use super::scene::{EAST, Mark, Scene, WEST};

pub fn scene(rows: &[String], found: &PipeLoop) -> Scene {
    let PipeLoop { tiles, enclosed, .. } = found;
    let farthest = tiles.len() / 2;
    let title =
        format!("Pipe Maze: {farthest} steps to the farthest tile, {} enclosed", enclosed.len());
    let mut scene = Scene::new(title, rows);
    scene.paint(rows, palette::BACKGROUND_DETAIL, |character| {
        arms(character).filter(|&arms| arms.count_ones() == 2).map(Mark::Junk)
    });
    for (&tile, &next) in tiles.iter().zip(tiles.iter().cycle().skip(1)) {
        scene.join(tile, next, palette::LOOP);
    }
    for &tile in enclosed {
        scene[tile] = Some((Mark::Area, palette::AREA));
    }
    scene.badge(tiles[0], ('S', 0), palette::START, "start");
    scene.badge(tiles[farthest], ('X', 0), palette::END, "farthest");
    scene.explain(Mark::Line(WEST | EAST), palette::LOOP, "loop");
    scene.explain(Mark::Area, palette::AREA, "enclosed");
    scene.explain(Mark::Junk(WEST | EAST), palette::BACKGROUND_DETAIL, "junk");
    scene
}
