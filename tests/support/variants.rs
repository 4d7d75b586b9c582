//! The ways in which people save a maze, at random and in combination.

use fastrand::Rng;
use mazemill::Puzzle;

const TITLES: [&[&str]; 7] = [
    &["My input, day 10/20."],
    &["# Input", "", "```text"],
    &["Puzzle input", "============"],
    &["Day 20", "------", ""],
    &["--- Day 10: Pipe Maze ---", ""],
    &["```"],
    &["Entrée du jour", ""],
];

type Save = fn(&str) -> String;

/// The ways that real files show most often. The first three stay on the fast path.
pub const COMMON: [(&str, Save); 10] = [
    ("crlf", |maze| maze.replace('\n', "\r\n")),
    ("byte order mark", |maze| format!("\u{FEFF}{maze}")),
    ("trimmed line ends", |maze| maze.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")),
    ("title", |maze| format!("My input\n\n{maze}")),
    ("fence", |maze| format!("```\n{maze}```\n")),
    ("stray mark", |maze| maze.strip_prefix(' ').map_or(maze.into(), |rest| format!("#{rest}"))),
    ("lower case", |maze| maze.to_lowercase()),
    ("indentation", |maze| maze.lines().map(|line| format!("\t{line}\n")).collect()),
    ("box drawing", |maze| {
        if maze.starts_with(' ') { maze.into() } else { maze.chars().map(box_drawing).collect() }
    }),
    ("no-break spaces", |maze| maze.replace(' ', "\u{A0}")),
];

pub struct Saved {
    pub bytes: Vec<u8>,
    /// Whether a warning is owed, and whether one is allowed.
    pub must_warn: bool,
    pub may_warn: bool,
}

pub fn save(rng: &mut Rng, puzzle: Puzzle, maze: &str) -> Saved {
    let mut lines: Vec<String> = maze.lines().map(String::from).collect();
    let mut must_warn = false;
    let is_pipe = puzzle == Puzzle::Pipe;
    macro_rules! sometimes {
        ($condition:expr, |$line:ident| $changed:expr) => {
            if $condition && rng.u8(..4) == 0 {
                lines = lines.iter().map(|$line| $changed).collect();
            }
        };
    }

    if !is_pipe && rng.u8(..6) == 0 {
        must_warn = true;
        match rng.pick(&["#", "Q", "|", "_"]) {
            corner @ ("#" | "Q") => lines[0].replace_range(..1, corner),
            guard => lines.iter_mut().for_each(|line| *line += &format!(" {guard}")),
        }
    }
    sometimes!(is_pipe, |line| line
        .chars()
        .map(|c| if c == '.' { rng.pick(&['I', 'O']) } else { c })
        .collect());
    sometimes!(is_pipe, |line| line.chars().map(box_drawing).collect());
    sometimes!(true, |line| line.to_lowercase());
    sometimes!(true, |line| line.trim_end().to_owned());
    sometimes!(true, |line| format!("{line}{}", rng.pick(&["", " ", "   ", "\t"])));
    let indent = rng.pick(&[" ", "    ", "\t"]);
    sometimes!(true, |line| format!("{indent}{line}"));
    sometimes!(true, |line| line.replace(' ', "\u{A0}"));
    let is_trimmed = !is_pipe && !must_warn && rng.u8(..6) == 0;
    if is_trimmed {
        lines = lines.join("\n").trim().lines().map(String::from).collect();
    }
    sometimes!(true, |line| format!("{line}\n"));
    if rng.u8(..4) == 0 {
        must_warn = true;
        lines.insert(0, rng.pick(&TITLES).join("\n"));
        lines.extend(
            rng.pick(&[
                None,
                Some("```"),
                Some("\nThe end."),
                Some("7\n77"),
                Some("-\n12"),
                Some("Part 1: 7"),
            ])
            .map(String::from),
        );
    }

    let mut around = || rng.pick(&["", "", "\n", "\n \n\n"]);
    let text = format!("{}{}{}", around(), lines.join("\n"), around());
    // A bare CR before an LF would read as one line end, so a mix leaves it out.
    let ends = rng.pick(&[&["\n"][..], &["\r\n"], &["\r"], &["\n", "\r\n"]]);
    let text: String = text
        .chars()
        .map(|c| if c == '\n' { rng.pick(ends).into() } else { c.to_string() })
        .collect();
    let marked = format!("\u{FEFF}{text}");
    let bytes = match rng.u8(..6) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    };
    Saved { bytes, must_warn, may_warn: must_warn || is_trimmed }
}

fn box_drawing(tile: char) -> char {
    "|-LJ7F".find(tile).and_then(|index| "│─└┘┐┌".chars().nth(index)).unwrap_or(tile)
}

pub trait Pick {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T;
}

impl Pick for Rng {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.usize(..items.len())]
    }
}
