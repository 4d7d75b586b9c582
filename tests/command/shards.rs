//! Spreading one corpus over many runs.

use crate::sandbox::{BINARY, PIPE, Sandbox, finish};

/// A folder of mazes, and the sorted results of one run over all of it.
fn corpus() -> (Sandbox, Vec<String>) {
    let sandbox = Sandbox::with(&[]);
    sandbox.run("generate donut --style awkward --count 60 --out mazes").exits(0);
    let whole = sorted_lines(&sandbox.run("solve mazes --format jsonl").out);
    (sandbox, whole)
}

fn sorted_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<_> = text.lines().map(String::from).collect();
    lines.sort();
    lines
}

#[test]
fn the_shards_together_equal_one_run_and_never_move() {
    let (sandbox, whole) = corpus();
    let shards = [1, 2, 3].map(|index| {
        sandbox.run(&format!("solve mazes --format jsonl --shard {index}/3")).exits(0).out
    });
    assert_eq!(sorted_lines(&shards.concat()), whole);
    assert_eq!(shards.map(|shard| shard.lines().count()), [16, 21, 23]);
    assert_eq!(sandbox.run("solve mazes --shard 1/100000").exits(0).out, "");
    for shard in ["0/3", "4/3", "1/0", "3"] {
        sandbox.run(&format!("solve mazes --shard {shard}")).exits(2);
    }
}

#[test]
#[ignore = "needs GNU parallel"]
fn the_recipes_for_gnu_parallel_equal_one_run() {
    let (sandbox, whole) = corpus();
    let recipes: Vec<_> = include_str!("../../docs/commands.md")
        .lines()
        .filter(|line| line.contains("parallel ") && line.ends_with("> all.jsonl"))
        .collect();
    assert_eq!(recipes.len(), 2);
    for recipe in recipes {
        finish(&mut sandbox.shell(&recipe.replace("mazemill", BINARY)), b"").exits(0);
        assert_eq!(sorted_lines(&sandbox.read("all.jsonl")), whole);
    }
}

#[test]
fn lists_name_files_by_line_or_between_nuls() {
    let sandbox = Sandbox::with(&[
        ("a b.txt", PIPE),
        ("c.txt", PIPE),
        ("list", "\u{FEFF}c.txt\r\n\r\na b.txt"),
    ]);
    let expected = "path,puzzle,part1,part2,error\nc.txt,pipe,4,1,\na b.txt,pipe,4,1,\n";
    assert_eq!(sandbox.run("solve --files-from list --format csv").out, expected);
    let mut with_nuls = sandbox.command("solve --files-from - -0 --format csv");
    assert_eq!(finish(&mut with_nuls, b"c.txt\0a b.txt\0").out, expected);
    finish(&mut sandbox.command("solve --files-from -"), b"c.txt\0").exits(2).says("add -0");
    sandbox.run("solve --files-from -").exits(2).says("found no mazes");
    sandbox.run("solve --files-from missing").exits(2).says("cannot read the list");
}
