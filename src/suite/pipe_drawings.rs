//! The Pipe Mazes that are drawn out. Each makes one point, with as little else as possible.

use super::drawing::Drawing;

pub const DRAWINGS: &[Drawing] = &[
    // The walk is back beside `S` after two steps.
    Drawing {
        name: "smallest",
        picture: "
            S7
            LJ",
    },
    // There is no outside at all.
    Drawing {
        name: "one-tile-inside",
        picture: "
            F-7
            |.S
            L-J",
    },
    // Rows and columns cannot be mixed up unnoticed.
    Drawing {
        name: "two-rows",
        picture: "
            .F-------S---7
            .L-----------J",
    },
    // The loop passes `S` on all four sides, but joins it on only two.
    Drawing {
        name: "fills-the-grid",
        picture: "
            F7F7F7
            |LJLJ|
            |F7FS|
            LJLJLJ",
    },
    // The tile in the middle touches the loop only at bends, and always on the same side of them.
    Drawing {
        name: "inside-touches-only-bends",
        picture: "
            .......
            ..F7...
            ..|L-7.
            .FJ.FJ.
            .L-7S..
            ...LJ..
            .......",
    },
    // The tiles in the middle are outside, and are reached only between two pipes. One of those is
    // `S`, which seals the way if it is thought to join all its neighbours.
    Drawing {
        name: "pocket",
        picture: "
            ..........
            .F------7.
            .|F---7.|.
            .||...|.|.
            .||.F-J.|.
            .|L7|...|.
            .|.S|...|.
            .L-JL---J.
            ..........",
    },
    // The loop through `S` is neither the first, the longest nor the innermost.
    Drawing {
        name: "junk-loops",
        picture: "
            F--------7
            |F----7F7|
            ||F-7.||||
            ||L-J.S|||
            |L----JLJ|
            L--------J",
    },
    // A ray crosses the loop many times, and the outside winds to the centre.
    Drawing {
        name: "spiral",
        picture: "
            F---------7
            |.........|
            |.F-----7.|
            |.|.....|.|
            |.|.F-7.|.|
            |.|.|.L-J.|
            |.|.|.....|
            |.|.L-----J
            |.|........
            L-S........",
    },
    // The loop cuts the outside into four pieces, so a flood from one corner misses three.
    Drawing {
        name: "outside-in-pieces",
        picture: "
            ...F-7.....
            .-.|.|..7..
            F--J.L----7
            |...J.....|
            L--7.F-S--J
            .F.|.|...|.
            ...L-J.....",
    },
    // Rays run along the loop, and diagonal ones graze its bends.
    Drawing {
        name: "stairs",
        picture: "
            ...........
            .......F-7.
            .....F-J.|.
            ....FJ..FJ.
            ..F-J.F-J..
            .FJ..FJ.F7.
            .|..FJ.FJ|.
            .|..L--J.S.
            .L-------J.
            ...........",
    },
];
