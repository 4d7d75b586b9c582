//! What mazemill finds out about a program by itself, and the hints for the rest.

use super::{REAL_INPUT, check_harmlessly, run_in_project, sandbox_with, solve};
use crate::sandbox::{DONUT, PIPE, Run, Sandbox};

fn check(sandbox: &Sandbox, program: &str) -> Run {
    run_in_project(sandbox, "check ../../mazes --solver", program)
}

fn check_listed(sandbox: &Sandbox, entry: &str) -> Run {
    sandbox.write("aoc/day10/list.toml", format!("[[solver]]\n{entry}"));
    run_in_project(sandbox, "check ../../mazes -j 2 --solvers", "list.toml")
}

#[test]
fn the_input_is_found_among_many_mazes_and_even_the_first_run_is_harmless() {
    // The script works out the path, so that only trying can find it.
    let script = format!("day=10; {} | tee .answers", solve("../inputs/$day"));
    let sandbox = sandbox_with(&[
        ("aoc/day10/run.sh", &script),
        ("aoc/day10/.answers", "the user's"),
        ("aoc/inputs/10", REAL_INPUT),
        ("aoc/inputs/20", DONUT),
    ]);
    for number in 0..20 {
        sandbox.write(format!("aoc/day10/example-{number}.txt"), PIPE);
    }
    check_harmlessly(&sandbox, "", "sh run.sh").exits(0).says("reads ../inputs/10,");
}

#[test]
fn a_missing_input_is_found_from_the_error_or_from_the_source() {
    let names_it = format!("day=10; cat data/$day > /dev/null || exit 1; {}", solve("data/$day"));
    let is_silent = format!("[ -f 'puzzle.in' ] || exit 1; {}", solve("puzzle.in"));
    for (script, input) in [(names_it, "data/10"), (is_silent, "puzzle.in")] {
        let sandbox = sandbox_with(&[("aoc/day10/run.sh", &script)]);
        check_harmlessly(&sandbox, "", "sh run.sh").exits(0).says(&format!("reads {input},"));
    }
}

#[test]
fn the_input_of_a_program_that_is_always_wrong_is_found_too() {
    let sandbox = sandbox_with(&[
        ("aoc/day10/run.sh", "echo $(($(wc -c < maze) + 100)) 100"),
        ("aoc/day10/maze", REAL_INPUT),
        ("aoc/day10/example.txt", PIPE),
    ]);
    check_harmlessly(&sandbox, "", "sh run.sh").exits(1).says("reads maze,").says("4 wrong");
}

#[test]
fn a_program_that_wants_an_argument_gets_one() {
    let script = format!("[ $# = 1 ] || exit 64; {}", solve("\"$1\""));
    let sandbox = sandbox_with(&[("aoc/day10/run.sh", &script)]);
    check(&sandbox, "sh run.sh").exits(0).says("last argument");
}

#[test]
fn no_file_is_claimed_for_a_program_that_reads_none() {
    let sandbox = sandbox_with(&[("aoc/day10/input.txt", REAL_INPUT)]);
    for script in [solve("-"), "echo 50 60".into(), "echo Error $$ $(head -n 1) >&2; exit 1".into()]
    {
        sandbox.write("aoc/day10/run.sh", &script);
        let run = check(&sandbox, "sh run.sh");
        assert!(!run.err.contains(" reads input.txt"), "{script}: {}", run.err);
    }
}

#[test]
fn answers_are_read_from_standard_error_only_after_a_success() {
    let sandbox = sandbox_with(&[("aoc/day10/run.sh", &format!("{} >&2; exit $1", solve("-")))]);
    check(&sandbox, "sh run.sh 0").exits(0);
    check(&sandbox, "sh run.sh 3").exits(1).says("crashed");
}

#[test]
fn a_program_is_built_once_and_gets_its_variables() {
    let source = format!("[ \"$MODE $LEVEL\" = 'fast 3' ] && {}", solve("${1:-input.txt}"));
    let sandbox = sandbox_with(&[("aoc/day10/source.sh", &source)]);
    let build = "build = \"sh -c 'cp source.sh built.sh; echo $MODE >> builds'\"\n\
                 env = { MODE = 'fast', LEVEL = 3 }";

    check_listed(&sandbox, &format!("{build}\ncommand = 'sh built.sh'\ninput-file = 'input.txt'"))
        .exits(0);
    assert!(!sandbox.path("aoc/day10/builds").exists(), "it is built in the copy");

    check_listed(&sandbox, &format!("{build}\ncommand = 'sh built.sh {{}}'")).exits(0);
    assert_eq!(sandbox.read("aoc/day10/builds"), "fast\n");

    let run =
        check_listed(&sandbox, "build = \"sh -c 'echo error: typo; exit 1'\"\ncommand = 'true'");
    assert_ne!(run.says("its build failed").says("error: typo").status, 0);
}
