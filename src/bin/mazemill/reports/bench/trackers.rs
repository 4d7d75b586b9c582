//! A report in the formats of services that track benchmarks.

use serde_json::{Value, json};

use super::{Report, estimate};

/// github-action-benchmark's `customSmallerIsBetter`.
pub fn github(report: &Report) -> Value {
    let entry = |(name, samples): (String, &[f64])| {
        let time = estimate(samples);
        let range = if time.high.is_finite() {
            format!("± {:.0}", (time.high - time.low) / 2.0)
        } else {
            "unknown".into()
        };
        let wrong = wrong(report, &name)
            .filter(|&wrong| wrong > 0)
            .map(|wrong| format!("FAILED on {wrong} mazes; "));
        json!({ "name": name, "unit": "ns/maze", "value": time.value, "range": range, "extra": wrong.unwrap_or_default() + &report.setting() })
    };
    report.benchmarks().map(entry).collect()
}

/// The Bencher Metric Format.
pub fn bencher(report: &Report) -> Value {
    let entry = |(name, samples): (String, &[f64])| {
        let time = estimate(samples);
        let mut measures = json!({ "latency": { "value": time.value } });
        if time.high.is_finite() {
            measures["latency"] =
                json!({ "value": time.value, "lower_value": time.low, "upper_value": time.high });
        }
        if let Some(wrong) = wrong(report, &name) {
            measures["wrong"] = json!({ "value": wrong });
        }
        (name, measures)
    };
    Value::Object(report.benchmarks().map(entry).collect())
}

fn wrong(report: &Report, benchmark: &str) -> Option<usize> {
    let (puzzle, name) = benchmark.split_once('/')?;
    report
        .ranking
        .iter()
        .find(|program| program.puzzle == puzzle && program.name == name)
        .map(|program| program.wrong)
}
