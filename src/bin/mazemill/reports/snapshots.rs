//! Every format of every report, from fixed figures. `UPDATE_SNAPSHOTS=1` rewrites the files.

use std::path::Path;
use std::time::Duration;

use mazemill::Puzzle;
use mazemill::facts::Trait;

use super::bench::ranking::{PartsAnswered, Ranked};
use super::bench::{Report, trackers};
use super::check::{self, Case, Cause, Findings, Verdict};
use super::junit;
use crate::answers::{Answer, Answers};
use crate::output::json;
use crate::statistics::median;
use crate::timing::{saved, standings};

fn assert_snapshot(name: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots").join(name);
    let text = anstream::adapter::strip_str(text).to_string();
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    assert_eq!(text, std::fs::read_to_string(path).unwrap(), "{name}");
}

fn version_1() -> Report {
    Report::from_json(include_bytes!("../../../../tests/cases/report-version-1.json")).unwrap()
}

fn assert_every_format(name: &str, report: &Report) {
    let document = report.document();
    assert_snapshot(&format!("{name}.txt"), &document.text());
    assert_snapshot(&format!("{name}.md"), &document.markdown());
    assert_snapshot(&format!("{name}.html"), &document.html());
    let github = json::document(&trackers::github(report)).unwrap();
    assert_snapshot(&format!("{name}-github.json"), &github);
    let bencher = json::document(&trackers::bencher(report)).unwrap();
    assert_snapshot(&format!("{name}-bencher.json"), &bencher);
}

#[test]
fn a_benchmark() {
    assert_every_format("bench", &version_1());
}

/// A program that is right on all mazes. `pattern` picks how its samples vary around `time_ns`.
fn program(name: &str, time_ns: f64, rounds: u32, pattern: u32) -> Ranked {
    let sample = |round: u32| time_ns * (1.0 + f64::from(round * pattern % 7) / 50.0);
    let samples_ns: Vec<f64> = (0..rounds).map(sample).collect();
    Ranked {
        name: name.into(),
        puzzle: "pipe".into(),
        parts: Some(PartsAnswered::Both),
        nanoseconds: Some(median(&samples_ns)),
        samples_ns,
        mazes: 40,
        verified: 40,
        timed: 40,
        peak_bytes: 9 << 20,
        ..Ranked::default()
    }
}

#[test]
fn a_ranking() {
    let mut ranking = vec![
        Ranked { is_reference: true, is_peak_a_bound: true, ..program("mazemill", 1e6, 48, 1) },
        Ranked { start_up_ns: Some(9e5), ..program("<c> | *quick*", 1.001e6, 48, 3) },
        Ranked {
            doubt: Some("a.txt: 8 was taken for part 1, but 4 might have been meant".into()),
            ..program("chatty", 74e6, 48, 2)
        },
        Ranked {
            verified: 4,
            timed: 3,
            ..program("python3 advent-of-code/2023/a/very/long/path/day10.py", 2e9, 3, 2)
        },
        Ranked { parts: Some(PartsAnswered::One), ..program("half", 5e5, 48, 4) },
        Ranked {
            wrong: 2,
            failure: Some("a.txt: part 2: expected 1, got 0".into()),
            ..program("wrong", 5e5, 1, 5)
        },
        Ranked {
            wrong: 40,
            cannot_start: true,
            failure: Some("cannot run ./missing".into()),
            nanoseconds: None,
            ..program("missing", 0.0, 0, 0)
        },
    ];
    standings::settle(&mut ranking);
    let report = Report {
        date: Some("2026-01-02T03:04:05Z".into()),
        label: Some("Day 10 <finals> & friends".into()),
        puzzles: Vec::new(),
        batch: None,
        ranking,
        ..version_1()
    };
    assert_every_format("ranking", &report);
}

#[test]
fn a_comparison() {
    let mut new = version_1();
    for time in &mut new.puzzles[0].samples_ns {
        *time *= 2.0;
    }
    new.puzzles[0].mazes[0].answers[0] = None;
    let comparison = saved::compare(&version_1(), &new, 0.25, 0.05);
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
        traits: vec![Trait::JunkInside],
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
        example: cases[1].clone(),
        remarks: vec!["a remark".into()],
    };
    let findings = Findings { causes: vec![cause], ..Findings::default() };
    let text = [check::failures(&cases), check::findings(&findings), check::summary(&cases)];
    assert_snapshot("check.txt", &(text.concat() + "\n"));
    assert_snapshot("check.jsonl", &check::json_lines(&cases).unwrap());
    assert_snapshot("check.xml", &junit::render(&cases));
}
