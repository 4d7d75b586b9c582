//! `check` against recorded answers.

use crate::sandbox::{BAD_PIPE, DONUT, PIPE, Sandbox};

#[test]
fn only_failures_are_listed_and_junit_has_every_case() {
    let table = "path,puzzle,part1,part2,error\n\
        a.txt,pipe,4,1,\nb.txt,,,,bad-character\nc&d.txt,pipe,5,,\ngone.txt,pipe,4,1,\na.txt,pipe,four,,\n";
    let sandbox = Sandbox::with(&[
        ("in/deep/answers.csv", table),
        ("in/deep/a.txt", PIPE),
        ("in/deep/b.txt", BAD_PIPE),
        ("in/deep/c&d.txt", PIPE),
    ]);
    let run = sandbox
        .run("check in --junit out.xml")
        .exits(1)
        .says("5 checked: 2 passed, 1 wrong, 2 unreadable");
    let lines: Vec<_> = run.out.lines().collect();
    assert_eq!(lines[0], "wrong      in/deep/c&d.txt: part 1: expected 5, got 4");
    assert!(
        lines.len() == 3
            && lines[1].contains("answers.csv: line 6: part 1")
            && lines[2].contains("gone.txt: io")
    );

    let xml = sandbox.read("out.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let count = |tag| document.descendants().filter(|node| node.has_tag_name(tag)).count();
    assert_eq!((count("testcase"), count("failure")), (5, 3));
}

#[test]
fn puzzle_and_part_narrow_the_check() {
    let table = "Part 2;PATH;Part 1;Puzzle\r\n9;sub\\a.txt;4;pipe\r\n;;;\r\n1;b.txt;1;donut\r\n";
    let sandbox = Sandbox::with(&[("answers.csv", table), ("sub/a.txt", PIPE), ("b.txt", DONUT)]);
    sandbox.run("check . --puzzle pipe --part 1").exits(0).says("1 checked");
    sandbox.run("check . --puzzle pipe").exits(1).says("part 2: expected 9, got 1");
}

#[test]
fn part_1_alone_can_be_expected_where_part_2_has_no_meaning() {
    let maze = include_str!("../cases/invalid/donut-same-side-portal.txt");
    Sandbox::with(&[("a.txt", maze), ("answers.csv", "path,part1,part2\na.txt,9,\n")])
        .run("check .")
        .exits(0);
}

#[test]
fn aocd_caches_are_checked() {
    let sandbox = Sandbox::with(&[
        ("me/2023_10_input.txt", PIPE),
        ("me/2023_10a_answer.txt", "4"),
        ("me/2023_10b_answer.txt", "1\n"),
        ("me/2023_11a_answer.txt", "7"),
        ("you/2019_20_input.txt", DONUT),
        ("you/2019_20b_answer.txt", "65"),
        ("lost/2023_10a_answer.txt", "4"),
    ]);
    sandbox.run("check me").exits(0).says("1 checked");
    sandbox.run("check you").exits(1).says("part 2: expected 65, got 66");
    sandbox.run("check lost").exits(1).says("2023_10_input.txt");
}

#[test]
fn answers_may_stand_beside_each_maze_or_in_any_table() {
    let sandbox = Sandbox::with(&[
        ("in/a.in", PIPE),
        ("in/a.out", "4\r\n1\r\n"),
        ("in/b.in", PIPE),
        ("in/b.out", "\n1\n"),
        ("in/c.in", PIPE),
        ("in/c.out", "Part 2: 7"),
        ("in/d.in", PIPE),
        ("mine.csv", "path,part2\nin/d.in,1\n"),
    ]);
    let run = sandbox
        .run("check in --answers {stem}.out --format jsonl")
        .exits(1)
        .says("1 of 4 mazes have no file");
    let verdicts: Vec<_> = run
        .json_lines()
        .iter()
        .map(|row| format!("{} {}", row["verdict"], row["expected"]))
        .collect();
    assert_eq!(
        verdicts,
        [r#""passed" {"part1":4,"part2":1}"#, r#""passed" {"part2":1}"#, r#""wrong" {"part2":7}"#]
    );
    sandbox.run("check mine.csv").exits(0).says("1 passed");
    sandbox.run("check in").exits(2).says("FILE.csv").says("--answers");
}

#[test]
fn nothing_to_check_is_no_pass() {
    let sandbox = Sandbox::with(&[
        ("a/maze.txt", PIPE),
        ("b/answers.csv", "path,puzzle,part1,part2,error\n"),
    ]);
    for folder in ["a", "b", "missing"] {
        sandbox.run(&format!("check {folder} --junit out.xml")).exits(2);
    }
    assert_eq!(sandbox.path("").read_dir().unwrap().count(), 2);
}

#[test]
fn recording_replaces_other_answers_only_by_force() {
    let sandbox = Sandbox::with(&[("in/sub/a.txt", PIPE), ("in/notes", "hello")]);
    sandbox.run("check in --record").exits(0);
    sandbox.run("check in --record").exits(0);
    sandbox.write("in/b.txt", BAD_PIPE);
    sandbox.run("check in --record").exits(2).says("--force");
    assert_eq!(
        sandbox.read("in/answers.csv"),
        "path,puzzle,part1,part2,error\nsub/a.txt,pipe,4,1,\n"
    );
    sandbox.run("check in --record --force").exits(1);
    sandbox.run("check in").exits(0).says("2 passed");
}
