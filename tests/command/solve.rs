//! `solve`: formats, order, exit statuses and limits.

use std::io::Write;

use mazemill::Backend;
use serde_json::json;

use crate::sandbox::{BAD_PIPE, DONUT, PIPE, Sandbox, finish};
use crate::support::cases;

fn mixed() -> Sandbox {
    let no_route = crate::support::shapes::two_cycles([4, 6], 1, (1, 1));
    Sandbox::with(&[
        ("in/a.txt", PIPE),
        ("in/b.txt", BAD_PIPE),
        ("in/c.txt", &no_route),
        ("in/notes.md", "hello"),
    ])
}

#[test]
fn each_format_reports_every_maze_and_a_bad_one_stops_nothing() {
    let sandbox = mixed();
    assert_eq!(
        sandbox.run("solve in").exits(1).says("2 mazes solved, 1 failed, 1 skipped").out,
        "puzzle    part 1    part 2  path\n\
         pipe           4         1  in/a.txt\n\
         error        bad-character  in/b.txt\n\
         donut         19      none  in/c.txt\n"
    );
    assert_eq!(
        sandbox.run("solve in --format csv").out,
        "path,puzzle,part1,part2,error\nin/a.txt,pipe,4,1,\nin/b.txt,,,,bad-character\nin/c.txt,donut,19,none,\n"
    );
    let rows = sandbox.run("solve in --format jsonl").json_lines();
    assert_eq!(rows[0], json!({"path": "in/a.txt", "puzzle": "pipe", "part1": 4, "part2": 1}));
    assert_eq!(rows[1]["error"]["kind"], "bad-character");
    assert_eq!(rows[1]["error"]["line"], 2);
    assert_eq!(rows[1]["error"]["column"], 2);
    assert_eq!(rows[2].get("part2"), Some(&json!(null)));
}

#[test]
fn details_follow_the_usual_columns() {
    let out = mixed().run("solve in --details --format csv").out;
    let rows: Vec<Vec<&str>> = out.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(rows[0][4..], ["error", "rows", "columns", "portals", "depth", "id", "traits"]);
    assert_eq!(rows[1][5..9], ["3", "3", "", ""]);
    assert_eq!(rows[2][5..], [""; 6]);
    let facts = &mixed().run("solve in/c.txt --details --format jsonl").json()["facts"];
    assert_eq!(facts["portals"], 10);
    assert_eq!(facts.get("depth"), Some(&json!(null)));
    assert_eq!(facts["id"], rows[3][9]);
}

#[test]
fn an_error_looks_like_a_compilers() {
    assert_eq!(
        mixed().run("solve -q in/b.txt").err,
        "error[bad-character]: '?' is not a pipe tile\n --> in/b.txt:2:2\n  |\n2 | |?|\n  |  ^\n  \
         = hint: a Pipe Maze has only | - L J 7 F . and S; download the input again\n"
    );
}

#[test]
fn warnings_go_to_standard_error_and_into_json() {
    let run = finish(
        &mut mixed().command("solve - --format jsonl"),
        format!("My maze\n{PIPE}").as_bytes(),
    );
    let row = run.exits(0).says("warning[ignored-line]: -:1:1").json();
    assert_eq!(row["path"], "-");
    assert_eq!(row["warnings"][0]["line"], 1);
}

#[test]
#[cfg(unix)]
fn a_note_follows_the_row_that_it_is_about() {
    let script = format!("{} solve in -j 2 --verbose 2>&1", crate::sandbox::BINARY);
    let sandbox = mixed();
    let out = finish(&mut sandbox.shell(&script), b"").out;
    let places = ["in/a.txt", "in/b.txt", "error[", "in/c.txt", "skipped in/notes.md", "2 mazes"]
        .map(|text| out.find(text).unwrap());
    assert!(places.is_sorted(), "{out}");
}

#[test]
fn a_hint_names_the_flag_that_helps() {
    let sandbox = Sandbox::with(&[("pipe", PIPE)]);
    let donut = cases::own("invalid").join("donut-same-side-portal.txt");
    std::fs::copy(donut, sandbox.path("donut")).unwrap();
    for (arguments, flag) in [("pipe --max-size 5", "`--max-size`"), ("donut", "`--part 1`")] {
        let run = sandbox.run(&format!("solve {arguments} --format jsonl")).exits(1);
        assert_eq!(run.err.matches(flag).count(), 1, "{}", run.err);
        assert!(run.json()["error"]["hint"].as_str().unwrap().ends_with(flag), "{}", run.out);
    }
    sandbox.run("solve donut --part 1").exits(0);
}

#[test]
fn a_part_that_is_not_asked_for_is_left_out() {
    let sandbox = mixed();
    assert_eq!(
        sandbox.run("solve in/a.txt --part 2 --format jsonl").json(),
        json!({"path": "in/a.txt", "puzzle": "pipe", "part2": 1})
    );
    sandbox.run("solve in/a.txt --part 1 --format csv").says("in/a.txt,pipe,4,,\n");
    sandbox.run("solve in/a.txt --puzzle donut").exits(1).says("not-a-maze");
}

#[test]
fn a_named_file_must_be_a_maze_and_a_wrong_command_is_status_2() {
    let sandbox = Sandbox::with(&[("docs/notes.md", "hello"), ("a.txt", PIPE)]);
    sandbox.run("solve docs/notes.md").exits(1).says("error[not-a-maze]");
    sandbox.run("solve missing a.txt").exits(1).says("error[io]").says("1 maze solved");
    sandbox.run("solve docs --strict").exits(1).says("error[not-a-maze]");
    for line in ["solve docs", "solve a.txt -j 0", "solve - -", "solve a.txt --max-size lots", ""] {
        assert_eq!(sandbox.run(line).exits(2).out, "");
    }
    for backend in ["sse9", if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" }] {
        finish(sandbox.command("solve a.txt").env("MAZEMILL_SIMD", backend), b"")
            .exits(2)
            .says(backend);
    }
}

#[test]
fn recorded_cases_pass_on_every_back_end_with_one_thread_and_many() {
    let sandbox = Sandbox::with(&[]);
    for backend in Backend::available() {
        for threads in [1, 7] {
            let mut command = sandbox.command(&format!("check -j {threads}"));
            command.args(cases::folders()).env("MAZEMILL_SIMD", backend.name());
            finish(&mut command, b"").exits(0);
        }
    }
}

#[test]
fn the_order_is_that_of_the_arguments_then_of_the_paths_for_any_thread_count() {
    let sandbox = Sandbox::with(&[
        ("z.txt", DONUT),
        ("in/a-b.txt", PIPE),
        ("in/a/b.txt", PIPE),
        ("in/a0.txt", PIPE),
    ]);
    sandbox.run("generate pipe --style awkward --count 1500 --out in/many").exits(0);
    // Large files take another way through the scheduler.
    for name in ["in/many/pipe-0700-large.txt", "in/many/pipe-0701-large.txt", "in/zz.txt"] {
        sandbox.write(name, crate::support::shapes::three_rows(100_000));
    }
    let expected = sandbox.run("solve z.txt in --format csv -j 1").exits(0).out;
    let paths: Vec<_> =
        expected.lines().skip(1).map(|row| row.split(',').next().unwrap()).collect();
    assert_eq!(paths.len(), 1507);
    assert_eq!(paths[0], "z.txt");
    assert!(paths[1..].is_sorted());
    for threads in [2, 3, 16] {
        assert_eq!(sandbox.run(&format!("solve z.txt in --format csv -j {threads}")).out, expected);
    }
}

#[test]
fn inputs_over_the_limit_are_refused_but_large_files_of_other_kinds_are_skipped() {
    let sandbox = Sandbox::with(&[
        ("in/a.txt", PIPE),
        ("in/b.txt", DONUT),
        ("in/log.txt", &"some words\n".repeat(50_000)),
    ]);
    sandbox
        .run("solve in --max-size 12")
        .exits(1)
        .says("too-large")
        .says("1 maze solved, 1 failed, 1 skipped");
}

#[test]
fn an_endless_stream_is_cut_off_at_the_limit() {
    let sandbox = Sandbox::with(&[]);
    for line in ["|-LJ7F\n", "y\n"] {
        let mut child = sandbox.command("solve - --max-size 1M").spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let block = line.repeat(1000);
        while input.write_all(block.as_bytes()).is_ok() {}
        let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        assert!(out.contains("too-large"), "{out}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let sandbox = Sandbox::with(&[("a.txt", PIPE), ("b.txt", PIPE)]);
    assert_eq!(finish(sandbox.command("solve .").stdout(writer), b"").exits(0).err, "");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let sandbox = Sandbox::with(&[("a.txt", PIPE), ("answers.csv", "path,part1\na.txt,4\n")]);
    for line in ["solve a.txt", "show a.txt", "man"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        finish(sandbox.command(line).stdout(full), b"").exits(2).says("cannot write");
    }
    sandbox.run("check . --junit /dev/full").exits(2).says("cannot write /dev/full");
}

#[test]
#[cfg(target_os = "linux")]
fn threads_leave_room_for_the_work_under_a_memory_limit() {
    let sandbox = Sandbox::with(&[]);
    sandbox.run("generate donut --count 200 --out in").exits(0);
    for kibibytes in [60_000, 100_000, 200_000] {
        let script = format!("ulimit -v {kibibytes}; {} solve in -j 64", crate::sandbox::BINARY);
        finish(&mut sandbox.shell(&script), b"").exits(0).says("200 mazes solved");
    }
}
