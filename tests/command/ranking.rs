//! `bench --solver` and `compare --commands`. The residents here make their times up.

use std::path::Path;

use serde_json::Value;

use crate::sandbox::{BINARY, DAY_10, DONUT, PIPE, Run, Sandbox, finish};

/// Answers each path of a round by running `$1`.
const RESIDENT: &str = r#"count=0
while read -r path; do
    if [ -n "$path" ]; then count=$((count + 1)); continue; fi
    while [ $count -gt 0 ]; do eval "$1"; count=$((count - 1)); done
done"#;

fn mazes() -> Sandbox {
    Sandbox::with(&[
        ("in/a", PIPE),
        ("in/b", "\u{FEFF}S-7.\r\n|.|.\r\nL-J."),
        ("resident.sh", RESIDENT),
    ])
}

fn resident(answer: &str) -> String {
    format!("sh resident.sh '{answer}'")
}

fn bench(sandbox: &Sandbox, options: &str, programs: &[(&str, &str)]) -> Run {
    let mut command = sandbox.command(&format!("bench in --time 100ms {options}"));
    programs
        .iter()
        .for_each(|(name, program)| _ = command.args(["--solver", program, "--name", name]));
    finish(&mut command, b"")
}

fn column(report: &Value, key: &str) -> Vec<String> {
    report["ranking"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row[key].to_string().replace('"', ""))
        .collect()
}

#[test]
fn the_fastest_comes_first_and_whoever_fails_comes_last() {
    let programs = [
        ("wrong", resident("echo 4 2 1")),
        ("slow", resident("echo 4 1 9000000000")),
        ("quick", resident("echo 4 1 2")),
    ];
    let programs = programs.each_ref().map(|(name, program)| (*name, program.as_str()));
    let sandbox = mazes();
    let report = bench(&sandbox, "--resident --format json --save r.json --label abc", &programs)
        .exits(1)
        .json();
    assert_eq!(column(&report, "name"), ["quick", "mazemill", "slow", "wrong"]);
    assert_eq!(column(&report, "wrong"), ["0", "0", "0", "2"]);
    assert_eq!(
        (report["ranking"][2]["nanoseconds"].as_f64(), report["label"].as_str()),
        (Some(9e9), Some("abc"))
    );
    sandbox.run("compare r.json r.json").exits(0).says("pipe/slow");
}

#[test]
fn a_resident_that_breaks_down_gets_a_verdict() {
    for (answer, verdict) in [
        ("sleep 600", "does it flush?"),
        ("echo Fatal error >&2; exit 3", "exit status: 3: Fatal error"),
        ("exit", "ended before it answered"),
        ("echo hello", "printed \"hello\", not PART1 PART2 NANOSECONDS"),
    ] {
        bench(&mazes(), "--resident --timeout 2", &[("mine", &resident(answer))])
            .exits(1)
            .says(verdict);
    }
}

#[test]
fn processes_get_clean_mazes_of_their_own_puzzle_and_never_meet_residents() {
    let sandbox = mazes();
    sandbox.write("in/c", DONUT);
    let report = bench(&sandbox, "--format json", &[("mine", "sh -c 'grep -q ^S-7 && echo 4 1'")])
        .exits(0)
        .json();
    assert_eq!(column(&report, "puzzle"), ["pipe", "pipe"]);
    assert!(report["ranking"][0]["peak_bytes"].as_u64() > Some(0));
    sandbox.write("list.toml", "[[solver]]\npuzzle = 'pipe'\ncommand = 'a'\n[[solver]]\npuzzle = 'pipe'\ncommand = 'b'\nresident = true");
    sandbox.run("bench in --solvers list.toml").exits(2).says("cannot be ranked together");
}

#[test]
fn a_slow_program_gets_fewer_mazes() {
    bench(&mazes(), "", &[("slow", "sh -c 'sleep 0.6; echo 4 1'")])
        .exits(0)
        .says("verified on 1 of 2 mazes");
}

#[test]
fn the_gate_fails_a_program_that_is_slower_or_newly_wrong() {
    let sandbox = mazes();
    let compare = |old: &str, new: &str| {
        let mut command = sandbox.command("compare --commands --resident --format json --time 2s");
        finish(command.args([&resident(old), &resident(new), "in"]), b"")
    };
    assert_eq!(
        compare("echo 4 1 1000", "echo 4 1 1150").exits(1).json()["benchmarks"][0]["verdict"],
        "slower"
    );
    assert_eq!(
        compare("echo 4 1 1000", "echo 4 1 1020").exits(0).json()["benchmarks"][0]["verdict"],
        "no change"
    );
    assert_eq!(
        compare("echo 4 1 1000", "echo 4 2 10").exits(1).json()["different_answers"][0],
        "in/a"
    );
    compare("echo 4 2 1000", "echo 4 1 1000").exits(2).says("no maze that both get right");
}

#[test]
#[ignore = "needs Python, a C compiler and the built example"]
fn the_wrappers_make_residents() {
    let (sandbox, examples) =
        (mazes(), Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/resident"));
    sandbox.write("day10.py", DAY_10);
    sandbox.write("yours.c", "#include <string.h>\nvoid solve(char *t, size_t n, long long a[2]) { a[0] = strlen(t) == n ? 4 : 0; a[1] = *t == 'S'; }");
    assert!(
        sandbox
            .shell(&format!("cc -Wall -Werror {}/resident.c yours.c", examples.display()))
            .status()
            .unwrap()
            .success()
    );
    let python = format!("python3 {}/resident.py day10", examples.display());
    let rust = Path::new(BINARY).with_file_name("examples/resident").display().to_string();
    let report = bench(
        &sandbox,
        "--resident --format json",
        &[("python", &python), ("c", "./a.out"), ("rust", &rust)],
    )
    .exits(0)
    .json();
    assert_eq!(column(&report, "timed"), ["2"; 4]);
}

#[test]
#[ignore = "needs Python and git"]
fn the_job_in_the_manual_gates_a_repository_with_two_commits() {
    let manual = include_str!("../../docs/ci-timing.md");
    let job = manual.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
    let commands = job.rsplit("run: |\n").next().unwrap();
    let right = DAY_10.replace(
        "tile in \"|LJ\"",
        "NORTH in ARMS[tile] and SOUTH in ARMS.get(tiles.get((y - 1, x), \".\"), [])",
    );
    for (new, status, verdict) in [
        (format!("{right}\n"), 0, "| pipe |"),
        (right.replace("// 2", "// 2 + 1"), 1, "the old one was right"),
    ] {
        let sandbox = Sandbox::with(&[
            ("repo/day10.py", &right),
            ("new.py", &new),
            ("job.sh", &commands.replace("--format", "--time 200ms --threshold 1000 --format")),
        ]);
        let commit =
            "git add . && git -c user.name=test -c user.email=test@example.invalid commit -qm test";
        let path = Path::new(BINARY).parent().unwrap().display();
        let script = format!(
            "cd repo && git init -q && {commit} && cp ../new.py day10.py && {commit} && \
             PATH={path}:$PATH RUNNER_TEMP=$PWD/.. GITHUB_STEP_SUMMARY=../summary bash -eo pipefail ../job.sh"
        );
        finish(&mut sandbox.shell(&script), b"").exits(status);
        assert!(sandbox.read("summary").contains(verdict));
    }
}
