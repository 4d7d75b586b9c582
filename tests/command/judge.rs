//! `check --solver`, with shell scripts and small Python programs under judgement.

use std::process::Command;

use crate::sandbox::{BINARY, DAY_10, DONUT, PIPE, Run, Sandbox, finish};

fn judge(sandbox: &Sandbox, options: &str, program: &str) -> Run {
    finish(sandbox.command(&format!("check in {options} --solver")).arg(program), b"")
}

/// mazemill as another program, with the answers on a line of their own.
fn right(maze: &str) -> String {
    format!("{BINARY} solve -q --format csv {maze} | tail -n 1 | cut -d, -f3,4 | tr , ' '")
}

fn has_ended(pid: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap();
    matches!(state.stdout.trim_ascii(), [] | [b'Z', ..])
}

#[test]
fn the_maze_arrives_as_one_argument_or_on_standard_input() {
    let sandbox = Sandbox::with(&[("in/a b; $(touch oops).txt", PIPE), ("in/donut.txt", DONUT)]);
    for program in [
        r#"sh -c 'grep -q L-J "$1" && echo Part 1: 4; echo Part 2: 1' sh {}"#,
        "sh -c 'grep -q L-J && echo 4 1'",
    ] {
        judge(&sandbox, "--puzzle pipe", program)
            .exits(0)
            .says("1 checked: 1 passed")
            .says("the program took");
        judge(&sandbox, "", program)
            .exits(0)
            .says("seems to solve the pipe puzzle")
            .says("1 checked");
    }
    assert!(!sandbox.path("oops").exists());
    judge(&sandbox, "--puzzle pipe --part 2", "echo 1").exits(0);
    judge(&sandbox, "--puzzle pipe --part 1", "echo 4 9").exits(0);
    judge(&sandbox, r"--puzzle pipe --pattern =(\d+)", "echo =4 =1 in 7 tries").exits(0);
    judge(&sandbox, "--puzzle pipe", "echo 4 1 in 7 tries")
        .exits(1)
        .says("ambiguous")
        .says("--pattern")
        .says("| 4 1 in 7 tries");
    judge(&sandbox, "--puzzle pipe", "echo 4").exits(1).says("--part");
    judge(&sandbox, "", "no-such-program {}").exits(2).says("cannot run no-such-program");
}

#[test]
fn failures_are_grouped_by_cause_with_the_smallest_maze_of_each() {
    let script = r#"case $1 in
        *crash*) echo "IndexError: index $(basename $1 | wc -c) out of range" >&2; echo "Node.js v20" >&2; exit 3 ;;
        *hang*) sleep 600 & echo $! > child; wait ;;
        *flood*) yes ;;
        *) echo 4 2 ;;
    esac"#;
    let large = "S--7\nL--J\n";
    let files = [
        ("in/a-large", "S-7.\n|.|.\nL-J.\n"),
        ("in/b-small", PIPE),
        ("in/crash", large),
        ("in/crash-2", large),
        ("in/flood", PIPE),
        ("in/hang", PIPE),
    ];
    let sandbox = Sandbox::with(&files);
    sandbox.write("solver.sh", script);
    let run = judge(&sandbox, "--timeout 2 -j 2 --junit out.xml", "sh solver.sh {}")
        .exits(1)
        .says("2 wrong, 2 crashed, 2 timed out");
    let heads: Vec<_> = run
        .out
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with("  |") && !line.starts_with("  ="))
        .collect();
    assert_eq!(
        heads,
        [
            "wrong      2 pipe mazes: wrong answer for part 2",
            "  smallest: in/b-small: part 2: expected 1, got 2",
            "crashed    2 pipe mazes: exit status: 3: IndexError: index 6 out of range",
            "  smallest: in/crash",
            "timed out  2 pipe mazes: stopped after 2.00 s",
            "  smallest: in/flood",
        ]
    );
    assert!(has_ended(&sandbox.read("child")));
    let xml = sandbox.read("out.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let body =
        document.descendants().find(|node| node.has_tag_name("error")).unwrap().text().unwrap();
    assert!(body.starts_with("exit status: 3") && body.ends_with("Node.js v20"));
}

#[test]
fn a_fixed_file_is_served_in_private() {
    let script = format!("cd \"$(dirname \"$(realpath \"$0\")\")\"; {}", right("../data/10.txt"));
    let sandbox = Sandbox::with(&[("src/day10.sh", &script), ("data/10.txt", PIPE)]);
    sandbox.run("generate pipe --style fair --count 12 --out in").exits(0);
    let written = || sandbox.path("data/10.txt").metadata().unwrap().modified().unwrap();
    let before = written();
    judge(&sandbox, "", "sh src/day10.sh").exits(0).says("reads data/10.txt");
    for program in [
        "sh src/day10.sh".into(),
        format!("sh {}", sandbox.path("src/day10.sh").canonicalize().unwrap().display()),
    ] {
        judge(&sandbox, "--input-file data/10.txt -j 3", &program).exits(0).says("12 passed");
    }
    assert_eq!((sandbox.read("data/10.txt").as_str(), written()), (PIPE, before));
}

#[test]
fn a_list_gives_each_program_its_own_settings() {
    let list = "[[solver]]\nname = 'split'\npuzzle = 'pipe'\nfolder = 'a'\npart1 = 'cat one'\npart2 = 'echo took 3 tries: 1'\n\n\
                [[solver]]\nname = 'half'\npuzzle = 'donut'\ncommand = 'echo 38'\npart = 1\ntimeout = '5s'\n";
    let sandbox =
        Sandbox::with(&[("in/a", PIPE), ("in/b", DONUT), ("s/list.toml", list), ("s/a/one", "4")]);
    let rows = sandbox.run("check in --solvers s/list.toml --format jsonl").exits(1).json_lines();
    let rows: Vec<_> = rows
        .iter()
        .map(|row| ["solver", "path", "verdict"].map(|key| row[key].as_str().unwrap()))
        .collect();
    assert_eq!(rows, [["split", "in/a", "passed"], ["half", "in/b", "wrong"]]);
    sandbox.run("check in --solvers s/list.toml --puzzle pipe").exits(0);
    sandbox.write("s/list.toml", list.replace("timeout", "timeuot"));
    sandbox.run("check in --solvers s/list.toml").exits(2).says("line 13: unknown field `timeuot`");
}

#[test]
fn the_way_in_which_a_file_was_saved_is_named() {
    let sandbox = Sandbox::with(&[
        ("in/a", "\u{FEFF}S-7\r\n|.|\r\nL-J\r\n"),
        ("in/b", "S-7\n|.|\nL-J"),
        ("in/c", PIPE),
    ]);
    let program = "sh -c 'tr -d \"\\r\" | wc -c | grep -q 12 && echo 4 1'";
    let run = judge(&sandbox, "", program)
        .exits(1)
        .says("by a byte order mark\n")
        .says("by a missing final newline\n")
        .says("--clean");
    assert!(!run.out.contains("CRLF"));
    judge(&sandbox, "--clean", program).exits(0);
}

#[test]
fn minus_one_passes_for_no_route_and_for_nothing_else() {
    let walled = "  A  \n  A  \n##.##\n#####\n## ##\n#####\n##.##\n  Z  \n  Z  \n";
    let sandbox = Sandbox::with(&[("in/a.txt", walled), ("in/a.out", "-1\n-1\n")]);
    judge(&sandbox, "", "echo -1 -1").exits(0);
    sandbox.run("check in --answers {stem}.out").exits(0);
    sandbox.write("in/a.txt", "S7\nLJ\n");
    judge(&sandbox, "", "echo 2 -1").exits(1).says("part 2: expected 0, got -1");
}

#[test]
fn a_program_that_relies_on_its_authors_habits_is_told_so_and_served() {
    // The clean text has 12 bytes.
    for (bytes, habits) in [(11, "no-final-newline"), (15, "crlf"), (13, "crlf,no-final-newline")] {
        let sandbox = Sandbox::with(&[("in/a", PIPE), ("in/b", DONUT)]);
        let program =
            format!("sh -c 'n=$(wc -c); [ $n = {bytes} ] && echo 4 1 || echo $((n < 99)) 0'");
        judge(&sandbox, "", &program)
            .exits(1)
            .says("seems to solve the pipe puzzle")
            .says(&format!("--saved-with {habits} "));
        judge(&sandbox, &format!("--saved-with {habits}"), &program).exits(0);
        let habits: Vec<_> = habits.split(',').collect();
        sandbox.write(
            "list.toml",
            format!("[[solver]]\ncommand = {program:?}\nsaved-with = {habits:?}"),
        );
        sandbox.run("bench in --solvers list.toml --time 20ms").exits(0);
    }
}

#[test]
fn a_trait_that_the_statement_rules_out_is_no_fault() {
    let script = format!("{BINARY} solve --details $1 | grep -q decoy && exit 1; {}", right("$1"));
    let sandbox = Sandbox::with(&[("solver.sh", &script)]);
    sandbox.run("generate pipe --style awkward --count 40 --out in").exits(0);
    judge(&sandbox, "", "sh solver.sh {}")
        .exits(1)
        .says("mazes with a decoy at S, and on no other")
        .says("not at fault");
}

#[test]
#[ignore = "needs Python"]
fn official_mazes_shrink_to_tiny_fair_ones_that_still_fail() {
    let sandbox =
        Sandbox::with(&[("day10.py", DAY_10), ("day20.py", include_str!("../cases/day20.py"))]);
    for (puzzle, options, program, most) in [
        ("pipe", "--input-file input.txt", "python3 day10.py", 6),
        ("donut", "", "python3 day20.py any-level", 21),
    ] {
        sandbox.run(&format!("generate {puzzle} --count 10 --seed 1 --out {puzzle}")).exits(0);
        let check = |line: String| {
            finish(sandbox.command(&format!("check {line} {options} --solver")).arg(program), b"")
                .exits(1)
        };
        check(format!("{puzzle} --shrink small-{puzzle}")).says("shrank").says("S start");
        check(format!("small-{puzzle}")).says("1 checked: 0 passed, 1 wrong");
        sandbox.run(&format!("check small-{puzzle}")).exits(0);
        let facts =
            &sandbox.run(&format!("solve small-{puzzle} --details --format jsonl")).json()["facts"];
        assert!(facts["rows"].as_u64().max(facts["columns"].as_u64()) <= Some(most), "{facts}");
        assert!(
            !facts["traits"].to_string().contains("decoy")
                && !facts["traits"].to_string().contains("route")
        );
    }
}
