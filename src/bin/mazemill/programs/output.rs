//! Finding the answers in whatever a program prints. `docs/your-solver.md` states the rules.

use std::sync::LazyLock;

use mazemill::Parts;
use regex_lite::{Captures, Regex};

use crate::answers::{Answer, Answers, Part};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub answers: Answers,
    /// Whether there were other numbers that might have been meant.
    pub is_ambiguous: bool,
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("it is a valid pattern")
}

/// What names a part. Exactly one group matches, and its first characters tell which part.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    regex(concat!(
        r"(?:\b|\d|_)(?:part|partie|parte|teil|pt|p|ans|answer|sol|solution|star|task|puzzle|problem|question|res|result|level)",
        r"[ _.#-]{0,2}(0?[12]|one|two|ii?|[ab])(?:\b|_)",
        r"|\b(first|second|1st|2nd)(?:[ _](?:part|star|answer|solution|half|result)|\s*[:=])|\b(silver|gold)\b",
        r"|^\W*([12ab])(?:[:)\]]|\. )|\bday ?\d+(?:[./_-]| ?)([ab]|\b[12])\b",
    ))
});

/// Numbers that are no answers: times, dates, days, versions and whatever is part of a path.
static NOISE: LazyLock<Regex> = LazyLock::new(|| {
    regex(concat!(
        r"\d+(?::\d\d){2}[.,]?\d*|\d{4}-\d\d-\d\d|\S*[/\\]\S*|\d+(?:\.\d+){2,}",
        r"|[\d.,]*\d(?:e-?\d+)? ?(?:[nuµμm]?s|[a-z]*sec(?:ond)?s?|millis|micros|nanos|min|[kmg]i?b)\b|[\d.]+ ?%",
        r"|\b(?:time|took|elapsed|runtime|duration)\b[a-z :=]*[\d.:]+(?:e-?\d+)?",
        r"|\b(?:20[12]\d\W+)?day\W{0,2}\d+|\b(?:aoc|year|advent of code)\W{0,2}\d+",
    ))
});

static VALUE: LazyLock<Regex> = LazyLock::new(|| {
    regex(concat!(
        r"\b(none|null|nil|nothing|inf|infinity|unreachable|impossible|not found|no (?:route|path|solution|way))\b",
        r"|(?:^|[^\w.-])(-?(?:[1-9]\d{0,2}(?:[,_'\u{A0}\u{202F}]\d{3})+|\d+))(\.\d+)?[nl]?\b",
    ))
});

/// `is_alone`: the command answers only this part, so its last number counts, whichever part it is.
pub fn read(output: &str, pattern: Option<&Regex>, parts: Parts, is_alone: bool) -> Reading {
    let output = anstream::adapter::strip_str(output).to_string();
    if let Some(pattern) = pattern {
        return Reading {
            is_ambiguous: false,
            ..by_order(matches(&output, pattern), parts, is_alone)
        };
    }
    let output = output.to_lowercase();
    let lines: Vec<&str> =
        output.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).collect();
    let labelled = by_label(&lines);
    let has_label = Part::BOTH
        .into_iter()
        .any(|part| labelled.answers[part].is_some() && (part.is_in(parts) || !is_alone));
    if has_label {
        return labelled;
    }
    let mut found: Vec<Answer> = lines.iter().flat_map(|line| values(line)).collect();
    match &found[..] {
        // Python prints the `None` that `main` returns.
        [_, _, .., last]
            if *last == Answer::NoRoute
                && lines.last().is_some_and(|line| line.trim() == "none") =>
        {
            _ = found.pop()
        }
        // `68,385` is two answers where two are due.
        [_] if parts == Parts::Both => {
            found = lines.iter().flat_map(|line| values(&line.replace(',', ", "))).collect()
        }
        _ => {}
    }
    by_order(found, parts, is_alone)
}

/// A line of a resident: the answers, and its own time.
pub fn read_resident(line: &str, parts: Parts) -> Option<(Reading, f64)> {
    let [one, two, time] = line.split_whitespace().collect::<Vec<&str>>()[..] else { return None };
    let answer = |word: &str, is_asked: bool| {
        if is_asked { values(&word.to_lowercase()).pop().map(Some) } else { Some(None) }
    };
    let answers =
        Answers { part1: answer(one, parts.has_one())?, part2: answer(two, parts.has_two())? };
    let nanoseconds = time.parse().ok().filter(|time: &f64| time.is_finite() && *time >= 0.0)?;
    Some((Reading { answers, is_ambiguous: false }, f64::max(nanoseconds, 1.0)))
}

/// The groups of the matches, or the matches themselves if there are no groups.
fn matches(output: &str, pattern: &Regex) -> Vec<Answer> {
    let first_group = usize::from(pattern.captures_len() > 1);
    let mut found = Vec::new();
    for groups in pattern.captures_iter(output) {
        let words = groups.iter().skip(first_group).flatten().map(|group| group.as_str().trim());
        found.extend(words.filter_map(|word| values(&word.to_lowercase()).pop()));
    }
    found
}

fn by_order(found: Vec<Answer>, parts: Parts, is_alone: bool) -> Reading {
    let ([part1, part2], used) = match &found[..] {
        [.., one, two] if !is_alone => ([Some(*one), Some(*two)], 2),
        [.., only] if parts == Parts::Two => ([None, Some(*only)], 1),
        _ => ([found.last().copied(), None], 1),
    };
    Reading { answers: Answers { part1, part2 }, is_ambiguous: found.len() > used }
}

/// A label takes the first value after it, also from the next line. A later one overrides it.
fn by_label(lines: &[&str]) -> Reading {
    let (mut reading, mut waiting, mut bare) = (Reading::default(), None, Vec::new());
    for line in lines {
        let labels: Vec<Captures<'_>> = LABEL.captures_iter(line).collect();
        let span = |label: &Captures<'_>| label.get(0).map_or(0..0, |whole| whole.range());
        let mut pieces: Vec<(Part, &str)> =
            Vec::from_iter(waiting.filter(|_| labels.is_empty()).map(|part| (part, *line)));
        for (index, label) in labels.iter().enumerate() {
            let name = label.iter().skip(1).flatten().next().map_or("", |name| name.as_str());
            let part = Part::BOTH[usize::from(
                ["2", "02", "two", "ii", "b", "second", "2nd", "gold"].contains(&name),
            )];
            pieces.push((
                part,
                &line[span(label).end
                    ..labels.get(index + 1).map_or(line.len(), |next| span(next).start)],
            ));
        }
        if pieces.is_empty() && !line.contains(char::is_alphabetic) {
            bare.extend(values(line));
        }
        for (part, piece) in pieces {
            // In `part 1 of 2: 7`, the answer comes after the colon.
            let after_colon = piece
                .split_once([':', '='])
                .filter(|(before, _)| !NOISE.is_match(&format!("{before}:0")));
            let found = after_colon
                .map(|(_, after)| values(after))
                .filter(|found| !found.is_empty())
                .unwrap_or_else(|| values(piece));
            waiting = (found.is_empty() && reading.answers[part].is_none()).then_some(part);
            if let Some(value) = found.first() {
                let earlier = reading.answers[part].replace(*value);
                reading.is_ambiguous |=
                    found.len() > 1 || earlier.is_some_and(|earlier| earlier != *value);
            }
        }
    }
    // A number on a line of its own may be the part that has no label.
    if let (
        Answers { part1: Some(_), part2: missing @ None }
        | Answers { part1: missing @ None, part2: Some(_) },
        [only],
    ) = (&mut reading.answers, &bare[..])
    {
        (*missing, reading.is_ambiguous) = (Some(*only), true);
    }
    reading
}

fn values(text: &str) -> Vec<Answer> {
    let text = NOISE.replace_all(text, " ");
    let value = |found: Captures<'_>| match (found.get(2), found.get(3)) {
        (None, _) => Some(Answer::NoRoute),
        // Python prints `n / 2` with a fraction.
        (Some(whole), fraction)
            if fraction.is_none_or(|fraction| fraction.as_str().trim_end_matches('0') == ".") =>
        {
            Answer::parse(whole.as_str())
        }
        _ => None,
    };
    VALUE.captures_iter(&text).filter_map(value).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both(output: &str) -> [String; 2] {
        let answers = read(output, None, Parts::Both, false).answers;
        Part::BOTH.map(|part| answers[part].map(|answer| answer.to_string()).unwrap_or_default())
    }

    #[test]
    fn outputs_of_real_solutions_read_as_recorded() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases/outputs");
        for row in std::fs::read_to_string(folder.join("expected.csv")).unwrap().lines().skip(1) {
            let (name, expected) = row.split_once(',').unwrap();
            assert_eq!(
                both(&std::fs::read_to_string(folder.join(name)).unwrap()).join(","),
                expected,
                "{name}"
            );
        }
    }

    #[test]
    fn other_spellings_read_by_the_same_rules() {
        for output in [
            "68\n385\n",
            "(68, 385)",
            "68,385",
            "68.0,385",
            "68\n385\nNone\n",
            "68\n385\n0.0123\n",
            "68\n385\nDone in 3 ms at 2026-01-02 10:11:12",
            "Day 10\nPart 1: 68\nPart 2: 385\ntook 12 ms (0.012s)\n",
            "1: 68\r\n2: 385\r\n",
            "[2] 385\n[1] 68\n",
            "second star: 385, first star: 68.",
            "{\"part2\": 385, \"part1\": 68}",
            "in/07.txt part 1 \x1B[1;32m68\x1B[0m part 2 385",
            "--- Part One ---\n68\n\n--- Part Two ---\n385\n7 passes",
            "p2=385 p1=68",
            "Part B => Some(385)\nPart A => Some(68)",
            "2023 Day 10.2: 385\n2023 Day 10.1: 68\n",
            "day10b: 385\nday10a: 68\n",
            "Part 1 (12 ms): 68\nPart 1 time: 12\nPart II: 385n\nPart 2 took 4",
            "Part 1 of 2: 68 steps\nThe answer to part 2 is 385",
            "Part 1 example: 4\nPart 1: 68\nPart 2 example: 1\nPart 2: 385",
            "68\nPart 2: 385",
            "Answer: 68\nAnswer: 385",
            "Silver: 68 | Gold: 385 | 3 tries",
        ] {
            assert_eq!(both(output), ["68", "385"], "{output}");
        }
        assert_eq!(both("Part 1: -1\nPart 2: no path found"), ["-1", "none"]);
        assert_eq!(both("Answer: 2\nAnswer: 1"), ["2", "1"]);
    }

    #[test]
    fn numbers_that_might_have_been_meant_are_noticed() {
        for (output, is_ambiguous) in [
            ("1 2", false),
            ("1 2 3", true),
            ("Part 1: 4 of 8", true),
            ("Part 1: 4\n5 loops", false),
        ] {
            assert_eq!(
                read(output, None, Parts::Both, false).is_ambiguous,
                is_ambiguous,
                "{output}"
            );
        }
    }

    #[test]
    fn a_pattern_picks_its_groups() {
        let reading = read(
            "=> 68 after 9 tries\n=> None after 2",
            Some(&regex(r"=> (\w+)")),
            Parts::Both,
            false,
        );
        assert_eq!(
            reading.answers,
            Answers { part1: Some(Answer::Number(68)), part2: Some(Answer::NoRoute) }
        );
    }
}
