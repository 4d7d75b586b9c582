//! `bench`: the shape of its reports. No test looks at how long anything took.

use crate::sandbox::{DONUT, PIPE, Sandbox};

const QUICK: &str = "bench in --time 1ms";

fn inputs() -> Sandbox {
    Sandbox::with(&[("in/a.txt", PIPE), ("in/b&c_d.txt", DONUT)])
}

#[test]
fn a_report_has_every_figure_and_its_page_needs_nothing_else() {
    let sandbox = inputs();
    #[cfg(unix)]
    sandbox.write("in/<script>.txt", PIPE);
    let run = sandbox.run(&format!("{QUICK} -j 2 --save r.json --html r.html")).exits(0);
    run.says("only 1 distinct pipe input")
        .says("MB/s")
        .says("only reading")
        .says("2 threads")
        .says("scanline");

    let report: serde_json::Value = serde_json::from_str(&sandbox.read("r.json")).unwrap();
    assert_eq!((report["format_version"].as_u64(), report["threads"].as_u64()), (Some(1), Some(2)));
    assert!(report["puzzles"][1]["samples_ns"].as_array().unwrap().len() >= 8);
    sandbox.run("compare r.json r.json").exits(0).says("batch/j2");

    let page = sandbox.read("r.html");
    assert_eq!(page.matches("<svg").count(), 5);
    assert!(
        page.contains(report["date"].as_str().unwrap()) && page.contains("files, gone through")
    );
    for times in report["puzzles"].as_array().unwrap() {
        let total = |list: &str, key: &str| {
            times[list].as_array().unwrap().iter().map(|it| it[key].as_f64().unwrap()).sum::<f64>()
        };
        let mean = total("mazes", "median_ns") / times["mazes"].as_array().unwrap().len() as f64;
        assert!((total("stages", "mean_ns") / mean - 1.0).abs() < 1e-9);
    }
    assert!(
        page.contains("b&amp;c_d.txt")
            && !["<script", "src=", "href=", "url("].iter().any(|text| page.contains(text))
    );
}

#[test]
fn the_exchange_formats_have_the_fields_that_their_readers_need() {
    let sandbox = inputs();
    let print = |format| sandbox.run(&format!("{QUICK} --no-batch --format {format}")).exits(0);
    let entry = &print("github").json()[0];
    assert!(entry["name"] == "pipe" && entry["value"].is_number());
    assert!(["unit", "range", "extra"].iter().all(|key| entry[key].is_string()));
    let latency = &print("bencher").json()["donut"]["latency"];
    assert!(
        ["lower_value", "value", "upper_value"]
            .map(|key| latency[key].as_f64().unwrap())
            .is_sorted()
    );
    assert_eq!(print("github --puzzle donut").json().as_array().unwrap().len(), 1);
    print("markdown").says("| puzzle | inputs | median |");
}

#[test]
fn wrong_answers_and_bad_paths_stop_it_before_any_timing() {
    let sandbox = inputs();
    sandbox.run("bench in --time 1h --save missing/r.json").exits(2).says("cannot write");
    sandbox.run("bench -").exits(2);
    sandbox.write("in/answers.csv", "path,part1\na.txt,5\n");
    assert_eq!(
        sandbox.run("bench in --time 1h --save r.json").exits(1).says("expected 5, got 4").out,
        ""
    );
    assert!(!sandbox.path("r.json").exists());
}
