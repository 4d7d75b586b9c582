//! Formatting times and counts for people, and parsing the times that they give.

use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::HumanCount;

/// A year. A much longer time could overflow when it is added to the clock.
const LONGEST_TIME: Duration = Duration::from_secs(365 * 24 * 3600);

/// Reads a number of seconds, or a time with its unit.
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
    let (value, unit) = match nanoseconds {
        1e9.. => (nanoseconds / 1e9, "s"),
        1e6.. => (nanoseconds / 1e6, "ms"),
        1e3.. => (nanoseconds / 1e3, "µs"),
        _ => (nanoseconds, "ns"),
    };
    let decimals = match value {
        ..10.0 => 2,
        ..100.0 => 1,
        _ => 0,
    };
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
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", HumanCount(count as u64))
}
