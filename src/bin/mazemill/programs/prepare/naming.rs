//! What the names of a program and its folder say of its puzzle and its part.

use std::path::Path;
use std::sync::LazyLock;

use mazemill::Puzzle;
use regex_lite::Regex;

use crate::answers::Part;
use crate::programs::patterns::regex;
use crate::programs::{CommandLine, Program};

/// The program's own folder and the one above it, as in `day10/part2`.
const TELLING_FOLDERS: usize = 2;

/// `day10`, `Day-20`, `d10p1` or `2019/20`, but not `python3.10`.
static DAY: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?i)(?:^|[^a-z0-9.]|day|(?:^|[^a-z0-9])d)(10|20)(?:\D|$)"));

/// `part2`, `part_one`, `d10p1`, `--part 2` or `day10b`.
static PART: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?i)(?:part[ _=-]?|(?:^|[^a-z])p|\D[12]0[_-]?)(1|2|one|two|a|b)(?:[^a-z0-9]|$)")
});

pub fn year_and_day(puzzle: Puzzle) -> (&'static str, &'static str) {
    match puzzle {
        Puzzle::Pipe => ("2023", "10"),
        Puzzle::Donut => ("2019", "20"),
    }
}

pub fn puzzle_of(program: &Program) -> Option<Puzzle> {
    names_of(program).iter().find_map(|name| puzzle_in(name))
}

pub fn part_of(program: &Program) -> Option<Part> {
    names_of(program).iter().find_map(|name| part_in(name))
}

pub fn names_a_day(path: &Path) -> bool {
    puzzle_in(&path.to_string_lossy()).is_some()
}

/// The most telling come first: its commands, and then its folders from the inside out.
fn names_of(program: &Program) -> Vec<String> {
    let mut names: Vec<String> = program.command_lines().map(CommandLine::name).collect();
    let folder = program.folder.canonicalize().unwrap_or_default();
    for name in folder.iter().rev().take(TELLING_FOLDERS) {
        names.push(name.to_string_lossy().into_owned());
    }
    names
}

fn puzzle_in(name: &str) -> Option<Puzzle> {
    let day = DAY.captures_iter(name).last()?;
    [Puzzle::Pipe, Puzzle::Donut].into_iter().find(|&puzzle| year_and_day(puzzle).1 == &day[1])
}

fn part_in(name: &str) -> Option<Part> {
    let part = PART.captures_iter(name).last()?;
    match part[1].to_lowercase().as_str() {
        "1" | "one" | "a" => Some(Part::One),
        _ => Some(Part::Two),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_is_told_from_other_numbers() {
        for name in ["python3 day10.py", "Day-10", "10", "./d10p2", "java Day10", "2023/10.rb"] {
            assert_eq!(puzzle_in(name), Some(Puzzle::Pipe), "{name}");
        }
        assert_eq!(puzzle_in("python3.10 aoc2019_20.py"), Some(Puzzle::Donut));
        for name in ["python3.10 main.py", "aoc-2019", "2020", "g++ -std=gnu20", "run 100"] {
            assert_eq!(puzzle_in(name), None, "{name}");
        }
    }

    #[test]
    fn the_part_is_told_from_other_names() {
        for name in ["python3 part2.py", "p2", "./d10p2", "go run . -part 2", "day20b", "PartTwo"] {
            assert_eq!(part_in(name), Some(Part::Two), "{name}");
        }
        assert_eq!(part_in("node part-one.js"), Some(Part::One));
        for name in ["python2 day10.py", "step1", "aoc2019", "2023", "party.py", "./a.out"] {
            assert_eq!(part_in(name), None, "{name}");
        }
    }
}
