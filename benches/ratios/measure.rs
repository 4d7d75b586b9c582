//! Measuring two things in turns, and printing the results.

use std::time::{Duration, Instant};

/// A ratio gets as many rounds as fit in this time, within the two limits below. There are some
/// sixty ratios, and the whole run should take no more than a few minutes.
const TIME_FOR_A_RATIO: Duration = Duration::from_millis(1500);
const FEWEST_ROUNDS: usize = 9;
const MOST_ROUNDS: usize = 301;

/// Prints how many times as long `first` takes as `second`: the median over pairs of turns. Each
/// does its work once and returns a time in nanoseconds, for the whole work or for a unit of it.
pub fn print_ratio(name: &str, mut first: impl FnMut() -> f64, mut second: impl FnMut() -> f64) {
    let mut first_times = Vec::new();
    let mut second_times = Vec::new();
    let began = Instant::now();
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && began.elapsed() > TIME_FOR_A_RATIO {
            break;
        }
        // Going first may be an advantage, so the sides take turns at that too.
        if round % 2 == 0 {
            first_times.push(first());
            second_times.push(second());
        } else {
            second_times.push(second());
            first_times.push(first());
        }
    }
    let ratios = first_times.iter().zip(&second_times).map(|(first, second)| first / second);
    let ratio = median(ratios.collect());
    let first_time = format_time(median(first_times));
    let second_time = format_time(median(second_times));
    print_row(name, &format!("{ratio:.2}x ({first_time} against {second_time})"));
}

pub fn print_row(name: &str, result: &str) {
    println!("  {name:64} {result}");
}

pub fn print_skipped(name: &str, reason: &str) {
    print_row(name, &format!("skipped: {reason}"));
}

/// The time that `work` takes, in nanoseconds.
pub fn time(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64() * 1e9
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn format_time(nanoseconds: f64) -> String {
    if nanoseconds < 1e3 {
        format!("{nanoseconds:.2} ns")
    } else {
        format!("{:.2?}", Duration::from_secs_f64(nanoseconds / 1e9))
    }
}
