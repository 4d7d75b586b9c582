//! A scene as text with colour codes. It reads the same when those are stripped.

use super::palette::{self, Colour};
use super::scene::{Mark, Passage, Scene};

/// Wider than this, no terminal or pager shows a maze usefully.
pub const LONGEST_SIDE: usize = 1000;

/// By the set of sides: north, south, west and east from the lowest bit.
const THIN: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
const THICK: [char; 16] =
    [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];

const MOST_PASSAGES: usize = 400;
const PASSAGE_COLUMNS: usize = 3;
const CHART_SIZE: (usize, usize) = (13, 70);

pub fn render(scene: &Scene) -> String {
    let mut text = format!("{}\n\n", scene.title);
    for row in scene.rows() {
        text += &line(row.iter().map(|spot| spot.map(|(mark, colour)| (glyph(mark), colour))));
    }
    let entries = scene
        .legend
        .iter()
        .map(|(mark, colour, meaning)| format!("{} {meaning}", paint(glyph(*mark), *colour)));
    text += &format!("\n{}\n", entries.collect::<Vec<String>>().join("  "));
    if !scene.itinerary.is_empty() {
        text += &format!("\n{}", itinerary(scene));
    }
    if scene.depth() > 0 {
        text += &format!("\n{}", depth_chart(scene));
    }
    text
}

fn glyph(mark: Mark) -> char {
    match mark {
        Mark::Wall => '░',
        Mark::Area => '█',
        Mark::Junk(sides) => THIN[usize::from(sides)],
        Mark::Line(sides) => THICK[usize::from(sides)],
        Mark::Letter(letter) | Mark::Badge { letter, .. } => letter,
    }
}

fn paint(text: impl std::fmt::Display, colour: Colour) -> String {
    let is_badge = colour == palette::START || colour == palette::END;
    let style = if is_badge { colour.style().bold().invert() } else { colour.style() };
    format!("{style}{text}{style:#}")
}

/// One colour code for each run of a colour.
fn line(spots: impl Iterator<Item = Option<(char, Colour)>>) -> String {
    let spots: Vec<Option<(char, Colour)>> = spots.collect();
    let runs = spots.chunk_by(|a, b| a.map(|spot| spot.1) == b.map(|spot| spot.1)).map(|run| {
        match run[0] {
            Some((_, colour)) => {
                paint(run.iter().flatten().map(|spot| spot.0).collect::<String>(), colour)
            }
            None => " ".repeat(run.len()),
        }
    });
    format!("{}\n", runs.collect::<String>().trim_end())
}

/// In columns, each read downwards.
fn itinerary(scene: &Scene) -> String {
    let passages = scene.passages(MOST_PASSAGES);
    let height = passages.len().div_ceil(PASSAGE_COLUMNS).max(passages.len().min(20));
    let entry = |passage: &Option<&Passage>| match passage {
        Some(it @ Passage { level, steps, colour, .. }) => {
            paint(format!("{:6} {level:5} {steps:8}", it.label()), *colour)
        }
        None => format!("{:21}", "…"),
    };
    let mut text =
        vec!["portal level    steps"; passages.len().div_ceil(height)].join("     ") + "\n";
    for row in 0..height {
        text += &passages[row..]
            .iter()
            .step_by(height)
            .map(entry)
            .collect::<Vec<String>>()
            .join("     ");
        text += "\n";
    }
    text
}

fn depth_chart(scene: &Scene) -> String {
    let (depth, total) = (scene.depth(), scene.itinerary.last().map_or(1, |end| end.steps));
    let (height, width) = (CHART_SIZE.0.min(depth + 1), CHART_SIZE.1);
    let mut rows: Vec<Vec<Option<(char, Colour)>>> = vec![vec![None; width]; height];
    for (passage, next) in scene.itinerary.iter().zip(&scene.itinerary[1..]) {
        let [from, to] = [passage, next].map(|passage| passage.steps * (width - 1) / total);
        rows[(passage.level * (height - 1) + depth / 2) / depth][from..=to]
            .fill(Some(('•', passage.colour)));
    }
    let mut text = String::from("level\n");
    for (index, row) in rows.into_iter().enumerate() {
        text += &format!(
            "{:5} │{}",
            (index * depth + (height - 1) / 2) / (height - 1),
            line(row.into_iter())
        );
    }
    text + &format!(
        "      └{}\n       0{:>2$}\n",
        "─".repeat(width),
        format!("{total} steps"),
        width - 1
    )
}
