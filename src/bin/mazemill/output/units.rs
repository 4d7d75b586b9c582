//! Numbers for people, and from them.

use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::HumanCount;

const LONGEST_TIME: Duration = Duration::from_secs(365 * 24 * 3600);

/// Seconds, or a time with its unit.
pub fn parse_time(text: &str) -> Result<Duration> {
    let time = match text.parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds)?,
        Err(_) => humantime::parse_duration(text)?,
    };
    ensure!(!time.is_zero() && time <= LONGEST_TIME, "give a time above zero and up to a year");
    Ok(time)
}

/// Three significant digits and a unit.
pub fn time(nanoseconds: f64) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (scale, unit) = units.into_iter().find(|unit| nanoseconds >= unit.0).unwrap_or((1.0, "ns"));
    let value = nanoseconds / scale;
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

pub fn nanoseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e9
}

pub fn duration(duration: Duration) -> String {
    time(nanoseconds(duration))
}

/// Rounded, with its thousands marked.
pub fn whole(value: f64) -> String {
    HumanCount(value.round() as u64).to_string()
}

/// "1 maze" or "2,000 mazes".
pub fn count(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(count as u64), if count == 1 { "" } else { "s" })
}
