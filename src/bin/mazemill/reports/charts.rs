//! The charts of a page, as SVG that takes its colours from the page's style.

use maud::{Markup, html};

use crate::output::{names, units};
use crate::statistics;

const WIDTH: f64 = 440.0;

/// Room for the names left of the bars, and for the figures right of them.
const SIDES: (f64, f64) = (140.0, 76.0);
const ROW: f64 = 26.0;
const LONGEST_NAME: usize = 17;

const BINS: usize = 20;
const PLOT_HEIGHT: f64 = 160.0;

pub struct Bar {
    pub name: String,
    pub value: f64,
    pub label: String,
    /// Drawn in another colour.
    pub is_apart: bool,
}

pub fn linear_bars(bars: &[Bar]) -> Markup {
    let most = bars.iter().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    draw_bars(bars, |value| value / most, &[])
}

/// For times in nanoseconds, with a line at each power of ten.
pub fn log_bars(bars: &[Bar]) -> Markup {
    let powers = || bars.iter().map(|bar| bar.value.log10());
    let (low, high) = ((powers().fold(18.0, f64::min) - 0.2).floor(), powers().fold(0.0, f64::max));
    let place = |value: f64| (value.log10() - low) / (high - low);
    let ticks = (low as i32..=high as i32).map(|power| 10_f64.powi(power));
    let ticks = ticks
        .step_by(1 + (high - low) as usize / 5)
        .map(|value| (place(value), units::time(value).replace(".00", "").replace(".0", "")));
    draw_bars(bars, place, &ticks.collect::<Vec<_>>())
}

/// `place` puts a value between 0 and 1, as are the places of the `ticks`.
fn draw_bars(bars: &[Bar], place: impl Fn(f64) -> f64, ticks: &[(f64, String)]) -> Markup {
    let x = |place: f64| (SIDES.0 + place * (WIDTH - SIDES.0 - SIDES.1)).round();
    let bottom = ROW * bars.len() as f64;
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (bottom + ROW) } role="img" {
            @for (place, label) in ticks {
                path d={ "M" (x(*place)) " 0V" (bottom) } {}
                text x=(x(*place)) y=(bottom + 18.0) text-anchor="middle" { (label) }
            }
            @for (row, bar) in (0..).map(|row: u32| ROW * f64::from(row)).zip(bars) {
                @let end = x(place(bar.value)).max(SIDES.0 + 1.0);
                text x=(SIDES.0 - 8.0) y=(row + 18.0) text-anchor="end" { (clipped(&bar.name)) }
                rect.apart[bar.is_apart] x=(SIDES.0) y=(row + 4.0) width=(end - SIDES.0) height="18" {}
                text x=(end + 6.0) y=(row + 18.0) { (bar.label) }
            }
        }
    }
}

/// The end of a command tells more than its start.
fn clipped(name: &str) -> String {
    let name: Vec<char> = names::text(name).chars().collect();
    let cut = name.len().saturating_sub(LONGEST_NAME);
    (cut > 0).then_some(&'…').into_iter().chain(&name[cut + usize::from(cut > 0)..]).collect()
}

/// How many of `times` are how long. Those far beyond the rest get one bar apart, so as not to
/// squeeze all others into the first.
pub fn histogram(times: &[f64]) -> Markup {
    let times = statistics::sorted(times.to_vec());
    let [lower, upper] = [1, 3].map(|quarter| times[(times.len() - 1) * quarter / 4]);
    let usual =
        times.partition_point(|&time| time <= (upper + 3.0 * (upper - lower)).max(1.25 * upper));
    let (low, high) = (0.98 * times[0], 1.02 * times[usual - 1]);
    let mut counts = [0_u32; BINS + 2];
    times[..usual]
        .iter()
        .for_each(|time| counts[((time - low) / (high - low) * BINS as f64) as usize] += 1);
    counts[BINS + 1] = (times.len() - usual) as u32;
    let (most, step) =
        (f64::from(counts.into_iter().fold(1, u32::max)), WIDTH / counts.len() as f64);
    let (floor, label_line) = (PLOT_HEIGHT + 20.0, PLOT_HEIGHT + 40.0);
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (label_line + 8.0) } role="img" {
            path d={ "M0 " (floor) "H" (WIDTH) } {}
            @for (bin, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
                @let (x, height) = (step * bin as f64, (PLOT_HEIGHT * f64::from(count) / most).ceil());
                rect.apart[bin > BINS] x=(x) y=(floor - height) width=(step - 2.0) height=(height) {}
                text x=(x + step / 2.0 - 1.0) y=(floor - height - 4.0) font-size="11" text-anchor="middle" { (count) }
            }
            text y=(label_line) { (units::time(low)) }
            text x=(step * BINS as f64 / 2.0) y=(label_line) text-anchor="middle" { (units::time((low + high) / 2.0)) }
            text x=(step * (BINS - 1) as f64) y=(label_line) text-anchor="end" { (units::time(high)) }
            @if usual < times.len() { text x=(WIDTH) y=(label_line) text-anchor="end" { "slower" } }
        }
    }
}
