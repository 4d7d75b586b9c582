//! `check --solver`, with shell scripts as the programs under judgement.

use crate::sandbox::{DONUT, PIPE, Run, Sandbox, finish};

fn judge(sandbox: &Sandbox, options: &str, program: &str) -> Run {
    finish(sandbox.command(&format!("check in {options} --solver")).arg(program), b"")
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
    }
    assert!(!sandbox.path("oops").exists());
    judge(&sandbox, "--puzzle pipe --part 2", "echo 1").exits(0);
    judge(&sandbox, "--puzzle pipe --part 1", "echo 4 9").exits(0);
    judge(&sandbox, r"--puzzle pipe --pattern =(\d+)", "echo =4 =1 in 7 tries").exits(0);
    judge(&sandbox, "--puzzle pipe", "echo 4").exits(1).says("--part");
    judge(&sandbox, "", "no-such-program {}").exits(2).says("cannot run no-such-program");
}

#[test]
fn faults_are_reported_apart_with_the_smallest_maze_first() {
    let script = r#"case $1 in
        *crash*) echo "index out of range" >&2; exit 3 ;;
        *hang*) sleep 600 & echo $! > child; wait ;;
        *flood*) yes ;;
        *) echo 4 2 ;;
    esac"#;
    let files = [
        ("in/a-large", DONUT),
        ("in/b-small", PIPE),
        ("in/crash", PIPE),
        ("in/flood", PIPE),
        ("in/hang", PIPE),
        ("solver.sh", script),
    ];
    let sandbox = Sandbox::with(&files);
    let run = judge(&sandbox, "--timeout 2 -j 2", "sh solver.sh {}")
        .exits(1)
        .says("2 wrong, 1 crashed, 2 timed out");
    let starts: Vec<_> = run.out.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(
        starts,
        [
            "wrong      in/b-small",
            "wrong      in/a-large",
            "crashed    in/crash",
            "timed out  in/flood",
            "timed out  in/hang"
        ]
    );
    run.says("index out of range");

    let child = sandbox.read("child");
    let state = std::process::Command::new("ps")
        .args(["-o", "stat=", "-p", child.trim()])
        .output()
        .unwrap();
    assert!(matches!(state.stdout.trim_ascii(), [] | [b'Z', ..]), "{state:?}");
}
