//! A benchmark report as a document for people.

use super::{BatchTimes, MazeTime, PuzzleTimes, Report, StageTime, interval, ranking};
use crate::output::units;
use crate::reports::charts::{self, Bar};
use crate::reports::document::{Block, Document, Table};
use crate::statistics::median;

const SLOWEST_SHOWN: usize = 3;

const STAGES: [(&str, &str); 14] = [
    ("repair", "cleans a file that has a title, marks or another spelling"),
    ("parse", "turns the text into bitsets"),
    ("loose ends", "removes every pipe that is on no loop"),
    ("outline", "simplifies the drawing of the loops"),
    ("sweep", "tells the loops apart"),
    ("junk loops", "erases the loops without S"),
    ("scanline", "counts the loop and what it encloses"),
    ("ring and doors", "checks the ring, and pairs the labels"),
    ("skeleton", "halves the grid, or thins its open rooms"),
    ("dead ends", "removes the corridors that lead nowhere"),
    ("corridors", "measures the ways between doors and junctions"),
    ("portal graph", "joins the ways that offer no choice"),
    ("flat search", "answers part 1"),
    ("recursive search", "answers part 2"),
];

pub fn document(report: &Report) -> Document {
    let mut blocks =
        vec![Block::Note(format!("{}; inputs {}", report.setting(), report.inputs_hash))];
    blocks.extend(report.ranking.chunk_by(|a, b| a.puzzle == b.puzzle).flat_map(ranking::blocks));
    if !report.puzzles.is_empty() {
        blocks.push(Block::Table(overview(report)));
        blocks.extend(report.batch.iter().flat_map(batch));
        blocks.extend(report.puzzles.iter().flat_map(stages));
        blocks.push(Block::Table(slowest(report)));
    }
    blocks.extend(report.drift_warning().map(Block::Note));
    Document(blocks)
}

fn overview(report: &Report) -> Table {
    let row = |times: &PuzzleTimes| {
        let (time, inputs) = (median(&times.samples_ns), times.mazes.len() as f64);
        let bytes = times.mazes.iter().map(|maze| maze.bytes as f64).sum::<f64>() / inputs;
        vec![
            times.puzzle.clone(),
            units::whole(inputs),
            units::time(time),
            interval(&times.samples_ns),
            units::whole(bytes / time * 1e3),
        ]
    };
    Table {
        title: "One maze in memory, both parts, one thread".into(),
        header: vec!["puzzle", "inputs", "median", "95% interval", "MB/s"],
        rows: report.puzzles.iter().map(row).collect(),
    }
}

fn batch(batch: &BatchTimes) -> [Block; 2] {
    let runs = batch.runs.iter().map(|run| (units::count(run.threads, "thread"), &run.samples_ns));
    let all: Vec<(String, &Vec<f64>)> =
        [("only reading".into(), &batch.read_samples_ns)].into_iter().chain(runs).collect();
    let row = |(name, samples): &(String, &Vec<f64>)| {
        let (time, reading) = (median(samples), median(&batch.read_samples_ns));
        vec![
            name.clone(),
            units::whole(1e9 / time),
            units::time(time),
            interval(samples),
            format!("{:.2}x", time / reading),
        ]
    };
    let bar = |(index, (name, samples)): (usize, &(String, &Vec<f64>))| {
        let value = 1e9 / median(samples);
        Bar { name: name.clone(), value, label: units::whole(value), is_apart: index == 0 }
    };
    let distinct = batch.distinct_files.unwrap_or(batch.files);
    let repeats = if batch.files > distinct {
        format!(", gone through {} times a round", batch.files / distinct)
    } else {
        String::new()
    };
    let table = Table {
        title: format!("A batch of {}{repeats}, reading included", units::count(distinct, "file")),
        header: vec!["work", "mazes/s", "per maze", "95% interval", "of reading"],
        rows: all.iter().map(row).collect(),
    };
    let bars: Vec<Bar> = all.iter().enumerate().map(bar).collect();
    [
        Block::Table(table),
        Block::Charts(vec![("Mazes a second".into(), charts::linear_bars(&bars))]),
    ]
}

fn stages(times: &PuzzleTimes) -> [Block; 2] {
    let total: f64 = times.stages.iter().map(|stage| stage.mean_ns).sum();
    let row = |StageTime { name, mean_ns }: &StageTime| {
        let job = STAGES.iter().find(|stage| stage.0 == name).map_or("", |stage| stage.1);
        vec![
            name.clone(),
            units::time(*mean_ns),
            format!("{:.0}%", 100.0 * mean_ns / total),
            job.into(),
        ]
    };
    let bar = |stage: &StageTime| Bar {
        name: stage.name.clone(),
        value: stage.mean_ns,
        label: units::time(stage.mean_ns),
        is_apart: false,
    };
    let table = Table {
        title: format!("Stages of a {} maze", times.puzzle),
        header: vec!["stage", "mean", "share", "what it does"],
        rows: times.stages.iter().map(row).collect(),
    };
    let mazes: Vec<f64> = times.mazes.iter().map(|maze| maze.median_ns).collect();
    let charts = vec![
        (
            "Time in each stage".into(),
            charts::linear_bars(&times.stages.iter().map(bar).collect::<Vec<Bar>>()),
        ),
        ("How many inputs take how long".into(), charts::histogram(&mazes)),
    ];
    [Block::Table(table), Block::Charts(charts)]
}

fn slowest(report: &Report) -> Table {
    let mut rows = Vec::new();
    for times in &report.puzzles {
        let mut mazes: Vec<&MazeTime> = times.mazes.iter().collect();
        mazes.sort_unstable_by(|a, b| b.median_ns.total_cmp(&a.median_ns));
        let row = |maze: &&MazeTime| {
            vec![maze.path.clone(), times.puzzle.clone(), units::time(maze.median_ns)]
        };
        rows.extend(mazes.iter().take(SLOWEST_SHOWN).map(row));
    }
    Table { title: "Slowest inputs".into(), header: vec!["path", "puzzle", "median"], rows }
}
