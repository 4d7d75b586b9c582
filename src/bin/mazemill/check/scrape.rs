//! Finding the answers in whatever a program prints.

use regex_lite::Regex;

/// A number after one of these names something, as in `Part 1`.
const LABELS: [&str; 6] = ["part", "day", "star", "task", "puzzle", "year"];

/// A number before one of these is a time.
const UNITS: [&str; 12] = [
    "ns",
    "us",
    "µs",
    "μs",
    "ms",
    "s",
    "sec",
    "secs",
    "seconds",
    "milliseconds",
    "microseconds",
    "nanoseconds",
];

/// The answers in `output`, in order, each a number or `none`. With a `pattern`, they are the
/// groups of its matches, or the matches themselves if it has no groups.
pub fn answers(output: &str, pattern: Option<&Regex>) -> Vec<String> {
    let output = anstream::adapter::strip_str(output).to_string();
    let Some(pattern) = pattern else { return output.lines().flat_map(answers_in_line).collect() };
    let first_group = usize::from(pattern.captures_len() > 1);
    let mut found = Vec::new();
    for groups in pattern.captures_iter(&output) {
        let words = groups.iter().skip(first_group).flatten().map(|group| group.as_str().trim());
        found.extend(words.map(|word| as_answer(&word.to_lowercase()).unwrap_or(word.into())));
    }
    found
}

fn answers_in_line(line: &str) -> Vec<String> {
    let line = line.trim().to_lowercase().replace("no route", "none").replace("no path", "none");
    let unnumbered =
        ["1:", "2:", "1)", "2)", "1. ", "2. "].iter().find_map(|number| line.strip_prefix(number));
    let words: Vec<&str> = (unnumbered.unwrap_or(&line))
        .split(|character: char| !character.is_alphanumeric() && !"._-/".contains(character))
        .map(|word| word.trim_end_matches('.'))
        .filter(|word| !word.is_empty())
        .collect();
    let is_among =
        |index: usize, list: &[&str]| words.get(index).is_some_and(|word| list.contains(word));
    let is_label = |index: usize| {
        // `Part 1: 7` has a label, but `first star: 7` has an answer.
        is_among(index.wrapping_sub(1), &LABELS)
            && line.contains(&format!("{} {}", words[index - 1], words[index]))
    };
    (0..words.len())
        .filter(|&index| !is_label(index) && !is_among(index + 1, &UNITS))
        .filter_map(|index| as_answer(words[index]))
        .collect()
}

fn as_answer(word: &str) -> Option<String> {
    match word {
        "none" | "null" | "nil" => Some("none".into()),
        // Python prints `n / 2` with a fraction.
        _ => word
            .strip_suffix(".0")
            .unwrap_or(word)
            .parse::<i128>()
            .ok()
            .map(|number| number.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_times_and_colours_are_not_answers() {
        for output in [
            "68\n3\n",
            "(68, 3)",
            "68.0,3",
            "Day 10\nPart 1: 68\nPart 2: 3\ntook 12 ms (0.012s)\n",
            "1: 68\r\n2: 3\r\n",
            "first star: 68, second star: 3.",
            "{\"part1\": 68, \"part2\": 3}",
            "in/07.txt part 1 \x1B[1;32m68\x1B[0m part 2 3",
        ] {
            assert_eq!(answers(output, None), ["68", "3"], "{output}");
        }
        assert_eq!(answers("-1 None no route", None), ["-1", "none", "none"]);
    }

    #[test]
    fn a_pattern_picks_its_groups() {
        let pattern = Regex::new(r"=> (\w+)").unwrap();
        assert_eq!(answers("=> 68 after 9 tries\n=> None after 2", Some(&pattern)), ["68", "none"]);
    }
}
