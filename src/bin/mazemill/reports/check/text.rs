//! The verdicts as text for a terminal.

use std::time::Duration;

use anstyle::Style;

use super::{Case, Cause, Findings, Shrunk, Verdict};
use crate::answers::Part;
use crate::output::console::{BLUE, RED, YELLOW};
use crate::output::{names, units};

/// A line for each failure, grouped by verdict and otherwise in the order of `cases`.
pub fn failures(cases: &[Case]) -> String {
    let mut text = String::new();
    for verdict in Verdict::FAILURES {
        for case in cases.iter().filter(|case| case.verdict == verdict) {
            let line = format!("{}: {}", names::path(&case.path), names::text(&case.reason));
            text += &headline(RED, verdict.name(), &line);
        }
    }
    text
}

/// For the suite: whether the failures are of a kind that a real input would show.
pub fn bearing_on_real_inputs(cases: &[Case]) -> String {
    let like_real: Vec<&Case> =
        cases.iter().filter(|case| case.is_like_real_input == Some(true)).collect();
    if like_real.is_empty() {
        return String::new();
    }
    let total = like_real.len();
    let failed_like_real = like_real.iter().filter(|case| case.has_failed()).count();
    let failed = cases.iter().filter(|case| case.has_failed()).count();
    let in_part = super::in_checked_part(cases);
    let timed_out = like_real.iter().filter(|case| case.verdict == Verdict::TimedOut).count();
    if timed_out > 0 && timed_out == failed_like_real {
        format!(
            "The program takes longer than --timeout on {timed_out} of the {total} mazes like real \
             inputs, so it is slow or never ends.\n\n"
        )
    } else if failed_like_real > 0 {
        format!(
            "The program fails on {failed_like_real} of the {total} mazes like real inputs, \
             so it may well fail on yours.\n\n"
        )
    } else if failed > 0 {
        format!(
            "The program passes all {total} mazes like real inputs{in_part}. \
             It fails only on {} that no real input resembles.\n\n",
            units::count(failed, "legal maze")
        )
    } else {
        format!(
            "The program passes every maze{in_part}, the {total} like real inputs among them.\n"
        )
    }
}

pub fn findings(findings: &Findings) -> String {
    let mut text: String = findings.causes.iter().map(cause).collect();
    for remark in &findings.remarks {
        text += &format!("{}\n\n", names::text(remark));
    }
    text
}

fn cause(cause: &Cause) -> String {
    let example = &cause.example;
    let line = format!("{}: {}", count_mazes(cause.count, example), names::text(&cause.title));
    let mut text = headline(RED, example.verdict.name(), &line);

    let is_like_real_input = example.is_like_real_input == Some(true);
    let kind = if is_like_real_input { "like a real input" } else { "smallest" };
    text += &format!("  {kind}: {}", names::path(&example.path));
    if example.reason != cause.title {
        text += &format!(": {}", names::text(&example.reason));
    }
    text += "\n";
    text += &program_output(&example.output);
    text += &margin_lines('=', &cause.remarks);
    text + "\n"
}

/// For the passes, and then for the failures, that rest on a doubtful reading of the output.
pub fn doubts(cases: &[Case]) -> String {
    let mut text = String::new();
    for verdict in [Verdict::Passed, Verdict::Wrong] {
        let doubtful: Vec<&Case> =
            cases.iter().filter(|case| case.verdict == verdict && case.doubt.is_some()).collect();
        let Some(first) = doubtful.first() else { continue };
        let mazes = units::count(doubtful.len(), "maze");
        let line = format!("{mazes} counted as {}, but the output is ambiguous", verdict.name());
        text += &headline(YELLOW, "doubtful", &line);
        text += &format!("  first: {}\n", names::path(&first.path));
        text += &program_output(&first.output);
        text += &margin_lines('=', first.caveat().as_slice());
        text += "\n";
    }
    text
}

pub fn shrunk(shrunk: &Shrunk) -> String {
    let mut text = format!("{}\n", shrunk.headline);
    if let Some(path) = &shrunk.saved_as {
        text += &format!("{}: ", names::path(path));
    }
    text += &format!("{}\n", names::text(&shrunk.reason));

    let answer = |part: Part| Some(format!("{part} is {}", shrunk.answers[part]?));
    let answers: Vec<String> = Part::BOTH.into_iter().filter_map(answer).collect();
    let traits: Vec<&str> = shrunk.traits.iter().map(|it| it.name()).collect();
    text += &format!("right answers: {}\n", answers.join(", "));
    text += &format!("traits: {}\n\n", traits.join(", "));

    // The maze stands on lines of its own, with no margin or colour, so that it can be pasted.
    match &shrunk.text_and_drawing {
        Some((maze, drawing)) => text += &format!("{maze}\n{drawing}\n"),
        None if shrunk.saved_as.is_none() => {
            text += "it is too large to print; --shrink DIR takes more time, and writes it\n\n";
        }
        None => {}
    }
    text
}

pub fn summary(cases: &[Case]) -> String {
    let mut text = format!("{} checked: {} passed", cases.len(), Verdict::Passed.count_in(cases));
    for verdict in Verdict::FAILURES {
        let count = verdict.count_in(cases);
        if count > 0 {
            text += &format!(", {count} {}", verdict.name());
        }
    }
    let doubtful = cases.iter().filter(|case| case.doubt.is_some()).count();
    if doubtful > 0 {
        text += &format!("; {doubtful} of them on a doubtful reading");
    }

    let mut times: Vec<Duration> = cases.iter().filter_map(|case| case.time).collect();
    times.sort_unstable();
    if let Some(&slowest) = times.last() {
        text += &format!(
            "\nthe program took {} at the median, {} at most and {} in all",
            units::duration(times[times.len() / 2]),
            units::duration(slowest),
            units::duration(times.iter().sum())
        );
    }
    text
}

pub fn program_output(lines: &[String]) -> String {
    margin_lines('|', lines)
}

fn headline(style: Style, word: &str, text: &str) -> String {
    format!("{style}{word:10}{style:#} {text}\n")
}

fn margin_lines(mark: char, lines: &[String]) -> String {
    lines.iter().map(|line| format!("  {BLUE}{mark}{BLUE:#} {}\n", names::text(line))).collect()
}

/// Such as "3 pipe mazes".
fn count_mazes(count: usize, example: &Case) -> String {
    match example.puzzle {
        Some(puzzle) => units::count(count, &format!("{puzzle} maze")),
        None => units::count(count, "maze"),
    }
}
