//! A report in the formats of services that track benchmarks.

use serde_json::{Value, json};

use super::report::{Report, estimate};

/// github-action-benchmark's `customSmallerIsBetter`.
pub fn github(report: &Report) -> Value {
    let entry = |(name, samples): (String, &[f64])| {
        let time = estimate(samples);
        json!({
            "name": name,
            "unit": "ns/maze",
            "value": time.value,
            "range": format!("± {:.0}", (time.high - time.low) / 2.0),
            "extra": report.setting(),
        })
    };
    report.benchmarks().map(entry).collect()
}

/// The Bencher Metric Format.
pub fn bencher(report: &Report) -> Value {
    let entry = |(name, samples): (String, &[f64])| {
        let time = estimate(samples);
        (
            name,
            json!({ "latency": { "value": time.value, "lower_value": time.low, "upper_value": time.high } }),
        )
    };
    Value::Object(report.benchmarks().map(entry).collect())
}
