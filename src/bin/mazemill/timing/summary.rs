//! A report as tables for people.

use super::report::{BatchTimes, MazeTime, PuzzleTimes, Report, estimate};
use super::statistics::median;
use crate::output::table::{Table, markdown_text};
use crate::output::units;

const SLOWEST_SHOWN: usize = 3;

pub fn text(report: &Report) -> String {
    let tables: Vec<String> = tables(report).iter().map(Table::text).collect();
    format!("{}\n\n{}", report.setting(), tables.join("\n"))
}

pub fn markdown(report: &Report) -> String {
    let tables: Vec<String> = tables(report).iter().map(Table::markdown).collect();
    format!("{}\n\n{}", markdown_text(&report.setting()), tables.join("\n"))
}

fn tables(report: &Report) -> Vec<Table> {
    let details = report.puzzles.iter().map(stages).chain([slowest(report)]);
    [overview(report)].into_iter().chain(report.batch.as_ref().map(batch)).chain(details).collect()
}

fn interval(samples: &[f64]) -> String {
    let estimate = estimate(samples);
    format!("{} to {}", units::time(estimate.low), units::time(estimate.high))
}

pub fn overview(report: &Report) -> Table {
    let row = |times: &PuzzleTimes| {
        let time = median(&times.samples_ns);
        let bytes = times.mazes.iter().map(|maze| maze.bytes as f64).sum::<f64>()
            / times.mazes.len() as f64;
        let inputs = units::whole(times.mazes.len() as f64);
        vec![
            times.puzzle.clone(),
            inputs,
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

pub fn batch(batch: &BatchTimes) -> Table {
    let row = |name: String, samples: &[f64]| {
        let (time, reading) = (median(samples), median(&batch.read_samples_ns));
        vec![
            name,
            units::whole(1e9 / time),
            units::time(time),
            interval(samples),
            format!("{:.2}x", time / reading),
        ]
    };
    let runs =
        batch.runs.iter().map(|run| row(units::count(run.threads, "thread"), &run.samples_ns));
    Table {
        title: format!("A batch of {}, reading included", units::count(batch.files, "file")),
        header: vec!["work", "mazes/s", "per maze", "95% interval", "of reading"],
        rows: [row("only reading".into(), &batch.read_samples_ns)]
            .into_iter()
            .chain(runs)
            .collect(),
    }
}

fn stages(times: &PuzzleTimes) -> Table {
    let total: f64 = times.stages.iter().map(|stage| stage.mean_ns).sum();
    Table {
        title: format!("Stages of a {} maze", times.puzzle),
        header: vec!["stage", "mean", "share"],
        rows: (times.stages.iter())
            .map(|stage| {
                vec![
                    stage.name.clone(),
                    units::time(stage.mean_ns),
                    format!("{:.0}%", 100.0 * stage.mean_ns / total),
                ]
            })
            .collect(),
    }
}

pub fn slowest(report: &Report) -> Table {
    let mut rows = Vec::new();
    for times in &report.puzzles {
        let mut mazes: Vec<&MazeTime> = times.mazes.iter().collect();
        mazes.sort_by(|a, b| b.median_ns.total_cmp(&a.median_ns));
        let row = |maze: &&MazeTime| {
            vec![maze.path.clone(), times.puzzle.clone(), units::time(maze.median_ns)]
        };
        rows.extend(mazes.iter().take(SLOWEST_SHOWN).map(row));
    }
    Table { title: "Slowest inputs".into(), header: vec!["path", "puzzle", "median"], rows }
}
