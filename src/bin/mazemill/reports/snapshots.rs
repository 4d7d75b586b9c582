//! Every format of every report, from fixed figures. `UPDATE_SNAPSHOTS=1` rewrites the files.

use std::path::Path;
use std::time::Duration;

use mazemill::Puzzle;

use super::bench::ranking::Ranked;
use super::bench::{Report, summary, trackers};
use super::check::{self, Case, Cause, Verdict};
use super::junit;
use crate::answers::{Answer, Answers};
use crate::output::json;
use crate::timing::verdict;

fn assert_snapshot(name: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots").join(name);
    let text = anstream::adapter::strip_str(text).to_string();
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    assert_eq!(text, std::fs::read_to_string(path).unwrap(), "{name}");
}

fn version_1() -> Report {
    Report::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/report-version-1.json"))
        .unwrap()
}

fn assert_every_format(name: &str, report: &Report) {
    let document = summary::document(report);
    assert_snapshot(&format!("{name}.txt"), &document.text());
    assert_snapshot(&format!("{name}.md"), &document.markdown());
    assert_snapshot(&format!("{name}.html"), &document.html("mazemill benchmark"));
    assert_snapshot(
        &format!("{name}-github.json"),
        &json::document(&trackers::github(report)).unwrap(),
    );
    assert_snapshot(
        &format!("{name}-bencher.json"),
        &json::document(&trackers::bencher(report)).unwrap(),
    );
}

#[test]
fn a_benchmark() {
    assert_every_format("bench", &version_1());
}

#[test]
fn a_ranking() {
    let program = |name: &str, time: f64, noise: u32| {
        let samples_ns: Vec<f64> =
            (0..48).map(|round| time * (1.0 + f64::from(round * noise % 7) / 50.0)).collect();
        let (name, puzzle, nanoseconds) =
            (name.into(), "pipe".into(), crate::statistics::median(&samples_ns));
        Ranked {
            name,
            puzzle,
            nanoseconds,
            samples_ns,
            mazes: 40,
            verified: 40,
            timed: 40,
            is_in_step: true,
            peak_bytes: 9 << 20,
            ..Ranked::default()
        }
    };
    let ranking = vec![
        Ranked { is_peak_a_bound: true, ..program("mazemill", 1e6, 1) },
        Ranked { start_up_ns: Some(9e5), ..program("<c> | *quick*", 1.001e6, 3) },
        Ranked {
            verified: 4,
            timed: 3,
            is_in_step: false,
            ..program("python3 a/very/long/path/day10.py", 2e9, 2)
        },
        Ranked {
            wrong: 2,
            failure: Some("a.txt: part 2: expected 1, got 0".into()),
            ..program("wrong", 5e5, 5)
        },
    ];
    let (date, label) = (Some("2026-01-02T03:04:05Z".into()), Some("abc1234".into()));
    let report = Report { puzzles: Vec::new(), batch: None, ranking, date, label, ..version_1() };
    assert_every_format("ranking", &report);
}

#[test]
fn a_comparison() {
    let mut new = version_1();
    new.puzzles[0].samples_ns.iter_mut().for_each(|time| *time *= 2.0);
    new.puzzles[0].mazes[0].answers[0] = None;
    let comparison = verdict::of_reports(&version_1(), &new, 0.25, 0.05);
    assert_snapshot("comparison.txt", &comparison.document().text());
    assert_snapshot("comparison.md", &comparison.document().markdown());
    assert_snapshot("comparison.json", &json::document(&comparison).unwrap());
}

#[test]
fn verdicts() {
    let judged = |path: &str, verdict: Verdict, reason: &str, output: &[&str]| Case {
        puzzle: Some(Puzzle::Pipe),
        expected: Answers { part1: Some(Answer::Number(4)), part2: Some(Answer::NoRoute) },
        got: Answers { part1: Some(Answer::Number(4)), part2: None },
        solver: Some("mine".into()),
        traits: vec!["junk-inside"],
        output: output.iter().map(|&line| line.into()).collect(),
        time: Some(Duration::from_millis(1500)),
        ..Case::new(path.into(), verdict, reason.into())
    };
    let cases = [
        judged("a.txt", Verdict::Passed, "", &[]),
        judged(
            "b&\u{FFFF}.txt",
            Verdict::Wrong,
            "part 2: expected none, got no answer",
            &["4", "<\u{7}>"],
        ),
        judged(
            "c.txt",
            Verdict::Crashed,
            "exit status: 1: KeyError",
            &["  File \"a.py\"", "KeyError"],
        ),
        Case::unreadable("d.txt".into(), "no-start: the maze has no S"),
    ];
    let cause = Cause {
        title: "wrong answer for part 2".into(),
        count: 3,
        smallest: cases[1].clone(),
        remarks: vec!["a remark".into()],
    };
    assert_snapshot(
        "check.txt",
        &(check::failures(&cases) + &check::cause(&cause) + &check::summary(&cases) + "\n"),
    );
    assert_snapshot("check.jsonl", &check::json_lines(&cases).unwrap());
    assert_snapshot("check.xml", &junit::render(&cases));
}
