//! The verdicts as JSON lines.

use std::borrow::Cow;

use anyhow::Result;
use mazemill::Puzzle;
use serde::Serialize;

use super::{Case, Verdict};
use crate::answers::Answers;
use crate::output::json;

#[derive(Serialize)]
struct Line<'a> {
    path: Cow<'a, str>,
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    solver: Option<&'a str>,
    puzzle: Option<&'a str>,
    expected: Answers,
    got: Answers,
    #[serde(skip_serializing_if = "str::is_empty")]
    reason: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubt: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    output: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    traits: Option<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    like_real_input: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
}

pub fn json_lines(cases: &[Case]) -> Result<String> {
    let mut lines = Vec::new();
    for case in cases {
        let trait_names = case.traits.iter().map(|it| it.name()).collect();
        let line = Line {
            path: json::path(&case.path),
            verdict: case.verdict,
            solver: case.solver.as_deref(),
            puzzle: case.puzzle.map(Puzzle::name),
            expected: case.expected,
            got: case.got,
            reason: &case.reason,
            doubt: case.caveat(),
            output: case.output.join("\n"),
            traits: if case.solver.is_some() { Some(trait_names) } else { None },
            like_real_input: case.is_like_real_input,
            seconds: case.time.map(|time| time.as_secs_f64()),
        };
        json::write_line(&mut lines, &line)?;
    }
    Ok(String::from_utf8(lines)?)
}
