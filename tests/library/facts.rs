//! What is said about a maze.

use mazemill::Solver;
use mazemill::facts::Facts;

use crate::support::{cases, shapes};

fn facts(maze: impl AsRef<[u8]>) -> Facts {
    Solver::new().facts(maze.as_ref()).unwrap().1
}

fn traits(maze: impl AsRef<[u8]>) -> String {
    facts(maze).traits.iter().map(|it| it.name()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_pipe_has_exactly_its_traits() {
    assert_eq!(
        traits(".....\n.F-7.\n.S.|.\n.L-J.\n....."),
        "start-is-vertical start-leads-north start-leads-south"
    );
    let maze = [
        "-S----7", //
        ".|F--7|", ".||F7||", ".||LJ||", ".|L7FJ|", ".|-||.|", ".L-JL-J",
    ];
    assert_eq!(
        traits(maze.join("\n")),
        "decoy-at-start start-on-border start-on-top-row start-is-f start-leads-south \
         start-leads-east loop-on-border junk-inside junk-loops squeeze"
    );
}

#[test]
fn a_donut_has_its_depth_and_traits() {
    let deep = facts(std::fs::read(cases::own("awkward/donut-49-levels-deep.txt")).unwrap());
    assert_eq!(deep.depth, Some(49));
    assert!(
        traits(shapes::two_cycles([22, 23], 11, (1, 1)))
            .starts_with("uses-levels deeper-than-portals")
    );
    assert!(
        traits(shapes::two_cycles([4, 6], 1, (3, 3)))
            .starts_with("no-recursive-route cycles open-rooms")
    );
    assert_eq!(traits(shapes::thin_donut(9)), "no-portals narrow-side wider-than-tall");
}

#[test]
fn every_copy_of_a_maze_has_one_id() {
    let mut ids: Vec<u64> =
        cases::load(&cases::own("saved")).iter().map(|case| facts(&case.bytes).id).collect();
    ids.sort();
    ids.dedup();
    assert_eq!(ids.len(), 2);
}
