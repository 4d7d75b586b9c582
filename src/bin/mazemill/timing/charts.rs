//! The charts of the HTML report, as SVG that follows the page's text colour.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::report::{BatchTimes, PuzzleTimes};
use super::statistics::median;
use crate::output::units;

const SIZE: (u32, u32) = (440, 280);
const BINS: usize = 24;

/// Both read well on white and on black.
const BAR: RGBColor = RGBColor(59, 130, 220);
const BASELINE: RGBColor = RGBColor(220, 120, 30);

/// Stands in for CSS's `currentColor`, which plotters cannot name.
const INK: RGBColor = RGBColor(1, 2, 3);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

fn svg(draw: impl FnOnce(&Area<'_>) -> Result<()>) -> Result<String> {
    let mut text = String::new();
    {
        let area = SVGBackend::with_string(&mut text, SIZE).into_drawing_area();
        draw(&area)?;
        area.present()?;
    }
    Ok(text.replace("#010203", "currentColor"))
}

fn font() -> TextStyle<'static> {
    ("sans-serif", 16).into_font().color(&INK)
}

/// What a chart's axes say.
struct Axes<'a> {
    names: [&'a str; 2],
    ends: [std::ops::Range<f64>; 2],
    labels: [&'a dyn Fn(&f64) -> String; 2],
    ticks: [usize; 2],
    left_margin: u32,
}

type Chart<'a, 'b> = ChartContext<
    'a,
    SVGBackend<'b>,
    Cartesian2d<plotters::coord::types::RangedCoordf64, plotters::coord::types::RangedCoordf64>,
>;

impl Axes<'_> {
    fn draw<'a, 'b>(self, area: &'a Area<'b>) -> Result<Chart<'a, 'b>> {
        let [across, up] = self.ends;
        let mut chart = (ChartBuilder::on(area).margin(8).margin_right(28))
            .x_label_area_size(44)
            .y_label_area_size(self.left_margin)
            .build_cartesian_2d(across, up)?;
        (chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(INK.mix(0.12))
            .axis_style(INK.mix(0.6)))
        .label_style(font())
        .x_desc(self.names[0])
        .y_desc(self.names[1])
        .x_labels(self.ticks[0])
        .y_labels(self.ticks[1])
        .x_label_formatter(self.labels[0])
        .y_label_formatter(self.labels[1])
        .draw()?;
        Ok(chart)
    }
}

fn time_label(nanoseconds: &f64) -> String {
    if *nanoseconds == 0.0 { "0".into() } else { units::time(*nanoseconds) }
}

fn whole_label(value: &f64) -> String {
    if value.fract().abs() < 1e-6 { units::whole(*value) } else { String::new() }
}

/// How many inputs take how long.
pub fn distribution(times: &PuzzleTimes) -> Result<String> {
    let all = || times.mazes.iter().map(|maze| maze.median_ns);
    let (low, high) = (all().fold(f64::MAX, f64::min) * 0.95, all().fold(1.0, f64::max) * 1.05);
    let width = (high - low) / BINS as f64;
    let mut counts = [0.0; BINS];
    all().for_each(|time| counts[(((time - low) / width) as usize).min(BINS - 1)] += 1.0);
    svg(|area| {
        let ends = [low..high, 0.0..counts.into_iter().fold(1.0, f64::max) * 1.1];
        let axes = Axes {
            names: ["time for one maze", "inputs"],
            ends,
            labels: [&time_label, &whole_label],
            ticks: [5, 6],
            left_margin: 52,
        };
        axes.draw(area)?.draw_series((0..).zip(counts).map(|(bin, count): (u32, f64)| {
            let left = low + f64::from(bin) * width;
            Rectangle::new([(left, 0.0), (left + 0.9 * width, count)], BAR.filled())
        }))?;
        Ok(())
    })
}

/// A bar for each stage, the first at the top.
pub fn stages(times: &PuzzleTimes) -> Result<String> {
    let (stages, count) = (&times.stages, times.stages.len());
    let name = |row: &f64| {
        stages
            .iter()
            .rev()
            .nth(row.round() as usize)
            .map_or(String::new(), |stage| stage.name.clone())
    };
    svg(|area| {
        let longest = stages.iter().map(|stage| stage.mean_ns).fold(1.0, f64::max);
        let ends = [0.0..longest * 1.05, -0.5..count as f64 - 0.5];
        let axes = Axes {
            names: ["mean time for one maze", ""],
            ends,
            labels: [&time_label, &name],
            ticks: [4, count + 1],
            left_margin: 116,
        };
        axes.draw(area)?.draw_series((0..).zip(stages.iter().rev()).map(|(row, stage)| {
            Rectangle::new(
                [(0.0, f64::from(row) - 0.35), (stage.mean_ns, f64::from(row) + 0.35)],
                BAR.filled(),
            )
        }))?;
        Ok(())
    })
}

/// Mazes a second against threads, beside the rate of only reading the files.
pub fn scaling(batch: &BatchTimes) -> Result<String> {
    let rate = |samples: &[f64]| 1e9 / median(samples);
    let points: Vec<(f64, f64)> =
        batch.runs.iter().map(|run| (run.threads as f64, rate(&run.samples_ns))).collect();
    let (reading, right) =
        (rate(&batch.read_samples_ns), points.last().map_or(1.0, |last| last.0) + 0.5);
    let highest = points.iter().map(|point| point.1).fold(reading, f64::max);
    svg(|area| {
        let ends = [0.5..right, 0.0..highest * 1.15];
        let axes = Axes {
            names: ["threads", "mazes a second"],
            ends,
            labels: [&whole_label, &whole_label],
            ticks: [8, 6],
            left_margin: 88,
        };
        let mut chart = axes.draw(area)?;
        chart.draw_series(LineSeries::new(
            [(0.5, reading), (right, reading)],
            BASELINE.stroke_width(2),
        ))?;
        let caption = Text::new("only reading, one thread", (6, -16), font().color(&BASELINE));
        chart.draw_series([EmptyElement::at((0.5, reading)) + caption])?;
        chart.draw_series(LineSeries::new(points, BAR.filled().stroke_width(2)).point_size(4))?;
        Ok(())
    })
}
