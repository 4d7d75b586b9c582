//! `bench`: the shape of its reports. No test looks at how long anything took.

use serde_json::Value;

use crate::sandbox::{DONUT, PIPE, Sandbox};

const QUICK: &str = "bench in --time 1ms";

fn inputs() -> Sandbox {
    Sandbox::with(&[("in/a.txt", PIPE), ("in/b&c_d.txt", DONUT)])
}

/// The sum of the field `key` over a list of objects.
fn total(list: &Value, key: &str) -> f64 {
    list.as_array().unwrap().iter().map(|item| item[key].as_f64().unwrap()).sum()
}

#[test]
fn a_report_has_every_figure() {
    let sandbox = inputs();
    let run = sandbox.run(&format!("{QUICK} -j 2 --save r.json")).exits(0);
    run.says("only 1 distinct pipe input")
        .says("MB/s")
        .says("only reading")
        .says("2 threads")
        .says("scanline");

    let report: Value = serde_json::from_str(&sandbox.read("r.json")).unwrap();
    assert_eq!(report["format_version"], 1);
    assert_eq!(report["threads"], 2);
    for times in report["puzzles"].as_array().unwrap() {
        assert!(times["samples_ns"].as_array().unwrap().len() >= 8);
        let stages_ns = total(&times["stages"], "mean_ns");
        let only_maze_ns = total(&times["mazes"], "median_ns");
        assert!((stages_ns / only_maze_ns - 1.0).abs() < 1e-9);
    }
    sandbox.run("compare r.json r.json").exits(0).says("batch/j2");
}

#[test]
fn the_page_needs_nothing_else() {
    let sandbox = inputs();
    #[cfg(unix)]
    sandbox.write("in/<script>.txt", PIPE);
    let report = sandbox.run(&format!("{QUICK} --format json --html r.html")).exits(0).json();
    let page = sandbox.read("r.html");
    assert_eq!(page.matches("<svg").count(), 5);
    for text in [report["date"].as_str().unwrap(), "files, gone through", "b&amp;c_d.txt"] {
        assert!(page.contains(text), "{text}");
    }
    for text in ["<script", "src=", "href=", "url("] {
        assert!(!page.contains(text), "{text}");
    }
}

#[test]
fn the_exchange_formats_have_the_fields_that_their_readers_need() {
    let sandbox = inputs();
    let print = |format| sandbox.run(&format!("{QUICK} --no-batch --format {format}")).exits(0);
    let entry = &print("github").json()[0];
    assert!(entry["name"] == "pipe" && entry["value"].is_number());
    assert!(["unit", "range", "extra"].iter().all(|key| entry[key].is_string()));
    let latency = &print("bencher").json()["donut"]["latency"];
    let bounds = ["lower_value", "value", "upper_value"].map(|key| latency[key].as_f64().unwrap());
    assert!(bounds.is_sorted());
    assert_eq!(print("github --puzzle donut").json().as_array().unwrap().len(), 1);
    print("markdown").says("| puzzle | inputs | median |");
}

#[test]
fn wrong_answers_and_bad_paths_stop_it_before_any_timing() {
    let sandbox = inputs();
    sandbox.run("bench in --time 1h --save missing/r.json").exits(2).says("cannot write");
    sandbox.run("bench -").exits(2);
    sandbox.write("in/answers.csv", "path,part1\na.txt,5\n");
    let run = sandbox.run("bench in --time 1h --save r.json").exits(1).says("expected 5, got 4");
    assert_eq!(run.out, "");
    assert!(!sandbox.path("r.json").exists());
}
