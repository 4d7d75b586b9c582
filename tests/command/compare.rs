//! `compare`, on injected timings.

use serde_json::{Value, json};

use crate::sandbox::{BINARY, PIPE, Run, Sandbox, finish};

/// As the first version of the format saves it. It must open for ever, so never regenerate it.
const VERSION_1: &str = include_str!("../cases/report-version-1.json");

fn report(time: f64) -> Value {
    let mut report: Value = serde_json::from_str(VERSION_1).unwrap();
    report["puzzles"][0]["samples_ns"] = (0..20).map(|index| time + f64::from(index)).collect();
    report
}

fn compare(new: &Value, options: &str) -> Run {
    let sandbox = Sandbox::with(&[
        ("old.json", &report(10_000.0).to_string()),
        ("new.json", &new.to_string()),
    ]);
    sandbox.run(&format!("compare old.json new.json {options}"))
}

#[test]
fn only_an_interval_wholly_past_the_threshold_fails() {
    for (time, options, status, verdict) in [
        (10_100.0, "", 0, "no change"),
        (12_000.0, "", 0, "too noisy to tell"),
        (12_000.0, "--drift 5", 1, "slower"),
        (20_000.0, "", 1, "slower"),
        (20_000.0, "--threshold 150%", 0, "no change"),
        (5_000.0, "", 0, "faster"),
    ] {
        let run = compare(&report(time), &format!("{options} --format json")).exits(status);
        assert_eq!(run.json()["benchmarks"][0]["verdict"], verdict);
    }
    compare(&report(20_000.0), "--format markdown").says("| pipe | 10.0 µs | 20.0 µs | 1.999 |");
}

#[test]
fn another_setting_is_named_and_another_machine_raises_no_alarm() {
    for (key, note, status) in [
        ("cpu", "CPUs differ", 0),
        ("inputs_hash", "inputs differ", 0),
        ("backend", "back ends differ", 1),
    ] {
        let mut new = report(20_000.0);
        new[key] = json!("other");
        compare(&new, "").exits(status).says(note);
    }
}

#[test]
fn a_report_opens_as_powershell_saves_it() {
    let (sandbox, marked) = (Sandbox::with(&[]), format!("\u{FEFF}{VERSION_1}"));
    sandbox.write("old.json", &marked);
    sandbox.write("new.json", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    sandbox.run("compare old.json new.json").exits(0).says("1.000");
}

#[test]
fn other_answers_fail() {
    let mut new = report(10_000.0);
    new["puzzles"][0]["mazes"][0]["answers"][1] = json!(null);
    compare(&new, "").exits(1).says("The answers differ on");
}

#[test]
fn files_that_are_not_reports_are_refused() {
    let (mut newer, mut empty) = (report(1.0), report(1.0));
    (newer["format_version"], empty["puzzles"][0]["samples_ns"]) = (json!(99), json!([]));
    for (new, cause) in [
        (newer, "needs a newer mazemill"),
        (empty, "samples of pipe"),
        (json!([1]), "format_version"),
    ] {
        compare(&new, "").exits(2).says(cause);
    }
}

#[test]
fn a_build_can_be_run_against_itself() {
    let sandbox = Sandbox::with(&[("a.txt", PIPE)]);
    let mut command = sandbox.command("compare --binaries --time 1ms --format json");
    // One round gives no interval, whatever it measured.
    let run =
        finish(command.args([BINARY, BINARY, "a.txt"]), b"").exits(0).says("1 interleaved round");
    assert_eq!(run.json()["benchmarks"][0]["verdict"], "too noisy to tell");
    sandbox.run("compare --binaries missing missing a.txt").exits(2).says("cannot run missing");
}

#[test]
#[cfg(unix)]
fn builds_are_judged_by_their_answers_and_by_the_times_that_they_report() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::with(&[]);
    for (name, answer, time) in [("old", 4, 1000.0), ("slow", 4, 1200.0), ("wrong", 5, 1000.0)] {
        let row = json!({"path": "a.txt", "puzzle": "pipe", "part1": answer});
        sandbox.write(
            name,
            format!(
                "#!/bin/sh\nif [ $1 = solve ]; then echo '{row}'; else echo '{}'; fi\n",
                report(time)
            ),
        );
        std::fs::set_permissions(sandbox.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    sandbox.run("compare --binaries old wrong a.txt").exits(1).says("The answers differ on a.txt");
    let changes =
        sandbox.run("compare --binaries old slow a.txt --time 3s --format json").exits(1).json();
    let pipe = changes["benchmarks"]
        .as_array()
        .unwrap()
        .iter()
        .find(|change| change["name"] == "pipe")
        .unwrap();
    assert_eq!(pipe["ratio"]["value"], 1209.5 / 1009.5);
    assert_eq!(pipe["verdict"], "slower");
}
