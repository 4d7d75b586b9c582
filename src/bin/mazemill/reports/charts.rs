//! The charts of a page, as SVG that takes its colours from the page's style.

use maud::{Markup, html};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::output::{names, units};
use crate::statistics;

/// At this width, a chart's text has about its own size on a phone.
const WIDTH: f64 = 400.0;

/// The room for a line of text, and how far below its top the baseline lies.
const LINE_HEIGHT: f64 = 20.0;
const BASELINE: f64 = 15.0;

/// Each bar has its name on a line above it, and its figure to its right.
const BAR_HEIGHT: f64 = 14.0;
const ROW_HEIGHT: f64 = LINE_HEIGHT + BAR_HEIGHT + 6.0;
const LONGEST_BAR: f64 = WIDTH - 76.0;

/// The columns of text that fit the width.
const LONGEST_NAME: usize = 44;

/// More labels on an axis would run into each other.
const MOST_TICKS: usize = 5;

/// A log scale starts at least this many powers of ten below its least value, so that every bar
/// has some length.
const LOG_MARGIN: f64 = 0.2;

const BINS: usize = 20;
const HISTOGRAM_HEIGHT: f64 = 160.0;

/// An outlier lies this many interquartile ranges above the upper quartile (Tukey's outer fence),
/// and is at least this many times that quartile.
const OUTLIER_RANGES: f64 = 3.0;
const OUTLIER_FACTOR: f64 = 1.25;

/// The bins reach this fraction past the times at both ends, so equal times still span a range.
const BIN_MARGIN: f64 = 0.02;

pub struct Bar {
    pub name: String,
    pub value: f64,
    pub label: String,
    /// Drawn in another colour.
    pub is_apart: bool,
}

impl Bar {
    pub fn of_time(name: &str, nanoseconds: f64) -> Self {
        let label = units::time(nanoseconds);
        Self { name: name.into(), value: nanoseconds, label, is_apart: false }
    }
}

/// A mark on the axis.
struct Tick {
    value: f64,
    label: String,
}

pub fn linear_bars(bars: &[Bar]) -> Markup {
    let most = bars.iter().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    draw_bars(bars, |value| value / most, &[])
}

/// For times in nanoseconds, with lines at powers of ten.
pub fn log_bars(bars: &[Bar]) -> Markup {
    let powers = || bars.iter().map(|bar| bar.value.log10());
    let low = (powers().fold(f64::INFINITY, f64::min) - LOG_MARGIN).floor();
    let high = powers().fold(f64::NEG_INFINITY, f64::max);

    let step = 1 + (high - low) as usize / MOST_TICKS;
    let mut ticks = Vec::new();
    for power in (low as i32..=high as i32).step_by(step) {
        let value = 10_f64.powi(power);
        let label = units::time(value).replace(".00 ", " ").replace(".0 ", " ");
        ticks.push(Tick { value, label });
    }
    draw_bars(bars, |value| (value.log10() - low) / (high - low), &ticks)
}

/// `scale` puts a value between 0 and 1.
fn draw_bars(bars: &[Bar], scale: impl Fn(f64) -> f64, ticks: &[Tick]) -> Markup {
    let x_of = |value: f64| (scale(value) * LONGEST_BAR).round().max(1.0);
    let bottom = ROW_HEIGHT * bars.len() as f64;
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (bottom + LINE_HEIGHT) } role="img" {
            @for (index, tick) in ticks.iter().enumerate() {
                @let x = x_of(tick.value);
                @let anchor = if index == 0 { "start" } else { "middle" };
                path d={ "M" (x) " " (LINE_HEIGHT) "V" (bottom) } {}
                text x=(x) y=(bottom + BASELINE) text-anchor=(anchor) { (tick.label) }
            }
            @for (index, bar) in bars.iter().enumerate() {
                @let top = ROW_HEIGHT * index as f64;
                @let bar_top = top + LINE_HEIGHT;
                @let length = x_of(bar.value);
                text y=(top + BASELINE) { (clipped(&bar.name)) }
                rect.apart[bar.is_apart] y=(bar_top) width=(length) height=(BAR_HEIGHT) {}
                text x=(length) y=(bar_top + BAR_HEIGHT) dx="6" dy="-2" { (bar.label) }
            }
        }
    }
}

/// Cuts a long name at its start, since the end of a command tells more.
fn clipped(name: &str) -> String {
    let name = names::text(name);
    if name.width() <= LONGEST_NAME {
        return name;
    }
    let mut width = 0;
    let mut start = name.len();
    for (index, character) in name.char_indices().rev() {
        width += character.width().unwrap_or(0);
        if width >= LONGEST_NAME {
            break;
        }
        start = index;
    }
    format!("…{}", &name[start..])
}

/// Times counted in equal bins from `low` to `high`. Outliers are counted apart, since they would
/// squeeze all other times into the first bin.
struct Histogram {
    low: f64,
    high: f64,
    counts: [usize; BINS],
    outliers: usize,
}

impl Histogram {
    fn of(times: &[f64]) -> Self {
        let times = statistics::sorted(times.to_vec());
        let quartile = |number: usize| times[(times.len() - 1) * number / 4];
        let fence = quartile(3) + OUTLIER_RANGES * (quartile(3) - quartile(1));
        let fence = fence.max(OUTLIER_FACTOR * quartile(3));
        let (usual, outliers) = times.split_at(times.partition_point(|&time| time <= fence));

        let low = usual[0] * (1.0 - BIN_MARGIN);
        let high = usual[usual.len() - 1] * (1.0 + BIN_MARGIN);
        let mut counts = [0; BINS];
        for time in usual {
            let bin = (time - low) / (high - low) * BINS as f64;
            counts[bin as usize] += 1;
        }
        Self { low, high, counts, outliers: outliers.len() }
    }
}

/// Draws how many of `times` are how long.
pub fn histogram(times: &[f64]) -> Markup {
    let Histogram { low, high, counts, outliers } = Histogram::of(times);
    // The column of the outliers comes last, after an empty one.
    let counts = [&counts[..], &[0, outliers]].concat();
    let most = counts.iter().copied().fold(1, usize::max);
    let step = (WIDTH / counts.len() as f64).floor();
    let floor = LINE_HEIGHT + HISTOGRAM_HEIGHT;
    let label_y = floor + BASELINE;
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (floor + LINE_HEIGHT) } role="img" {
            path d={ "M0 " (floor) "H" (WIDTH) } {}
            @for (bin, &count) in counts.iter().enumerate() {
                @if count > 0 {
                    @let x = step * bin as f64;
                    @let width = step - 2.0;
                    @let height = (HISTOGRAM_HEIGHT * count as f64 / most as f64).ceil();
                    @let top = floor - height;
                    rect.apart[bin > BINS] x=(x) y=(top) width=(width) height=(height) {}
                    text x=(x + width / 2.0) y=(top) dy="-4" font-size="11" text-anchor="middle" {
                        (count)
                    }
                }
            }
            text y=(label_y) { (units::time(low)) }
            text x=(step * BINS as f64 / 2.0) y=(label_y) text-anchor="middle" {
                (units::time(low.midpoint(high)))
            }
            text x=(step * (BINS - 1) as f64) y=(label_y) text-anchor="end" { (units::time(high)) }
            @if outliers > 0 {
                text x=(WIDTH) y=(label_y) text-anchor="end" { "slower" }
            }
        }
    }
}
