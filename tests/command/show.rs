//! `show`: what is drawn.

use mazemill::Puzzle;
use mazemill::generate::Style;

use crate::sandbox::{BAD_PIPE, DONUT, PIPE, Sandbox, finish};
use crate::support::{mazes, shapes};

#[test]
fn a_pipe_reads_without_colour_and_colour_can_be_forced_or_forbidden() {
    let sandbox = Sandbox::with(&[("a.txt", "S-7F\n|7||\nL-J.\n")]);
    assert_eq!(
        sandbox.run("show a.txt").exits(0).out,
        "Pipe Maze: 4 steps to the farthest tile, 1 enclosed\n\nS━┓┌\n┃█┃│\n┗━X\n\n\
         S start  X farthest  ━ loop  █ enclosed  ─ junk\n"
    );
    let mut command = sandbox.command("show a.txt");
    assert!(finish(command.env("CLICOLOR_FORCE", "1"), b"").out.contains('\x1B'));
    assert!(!finish(command.env("NO_COLOR", "1"), b"").out.contains('\x1B'));
}

#[test]
fn the_drawn_enclosed_tiles_are_the_answer() {
    let sandbox = Sandbox::with(&[]);
    for maze in
        mazes(Puzzle::Pipe, Style::Awkward, 1, 20).chain(mazes(Puzzle::Pipe, Style::Official, 1, 2))
    {
        sandbox.write("a.txt", &maze);
        let with_legend = mazemill::solve(maze.as_bytes()).unwrap().part2.unwrap() as usize + 1;
        assert_eq!(sandbox.run("show a.txt").out.matches('█').count(), with_legend);

        sandbox.run("show a.txt --out a.svg").exits(0);
        let svg = sandbox.read("a.svg");
        let document = roxmltree::Document::parse(&svg).unwrap();
        let areas = document.descendants().filter(|node| node.has_attribute("shape-rendering"));
        let runs = areas.flat_map(|area| area.attribute("d").unwrap().split_terminator('z'));
        assert_eq!(
            runs.map(|run| run.rsplit('-').next().unwrap().parse::<usize>().unwrap())
                .sum::<usize>(),
            with_legend
        );
    }
}

#[test]
fn a_donut_gets_its_itinerary_and_chart_or_what_is_within_reach() {
    let sandbox = Sandbox::with(&[
        ("a.txt", DONUT),
        ("blocked.txt", &shapes::two_cycles([4, 6], 1, (1, 1))),
        ("deep.txt", &shapes::two_cycles([60, 61], 30, (1, 1))),
    ]);
    let itinerary = "AA         0        0\nba         1        5\nDA         0       16\n";
    sandbox
        .run("show a.txt --part 2")
        .exits(0)
        .says("66 steps, down to level 1")
        .says(itinerary)
        .says("1 │");
    sandbox.run("show blocked.txt --part 2").exits(0).says("no route").says("█ within reach");
    sandbox.run("show deep.txt --part 2").exits(0).says("…");
    for name in ["a", "blocked", "deep"] {
        sandbox.run(&format!("show {name}.txt --part 2 --out out.PNG")).exits(0);
        assert!(std::fs::read(sandbox.path("out.PNG")).unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn what_cannot_be_drawn_is_refused_and_leaves_no_file() {
    let sandbox = Sandbox::with(&[
        ("a.txt", PIPE),
        ("bad.txt", BAD_PIPE),
        ("wide.txt", &shapes::three_rows(600)),
    ]);
    sandbox.run("show a.txt --out a.jpg").exits(2).says(".svg or .png");
    sandbox.run("show bad.txt --out a.png").exits(1).says("error[bad-character]");
    sandbox.run("show wide.txt --out a.png").exits(2).says("too large to draw");
    assert_eq!(sandbox.path("").read_dir().unwrap().count(), 3);
}
