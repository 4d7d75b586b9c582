//! One line for each input, as a table, CSV or JSON. Each is written as soon as it is known.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use clap::ValueEnum;
use mazemill::{Error, Parts, Solution};
use serde::Serialize;

use super::{json, names};

pub const CSV_HEADER: &str = "path,puzzle,part1,part2,error\n";

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Csv,
    Jsonl,
}

/// What is reported of one input.
pub struct Row<'a> {
    pub path: &'a Path,
    pub result: Result<&'a Solution, &'a Error>,
    pub parts: Parts,
}

impl Format {
    pub fn header(self) -> &'static str {
        match self {
            // The path comes last, so that the columns line up without waiting for the longest.
            Self::Table => "puzzle    part 1    part 2  path\n",
            Self::Csv => CSV_HEADER,
            Self::Jsonl => "",
        }
    }

    pub fn write(self, out: &mut impl Write, row: &Row<'_>) -> io::Result<()> {
        match self {
            Self::Table => row.write_table(out),
            Self::Csv => row.write_csv(out),
            Self::Jsonl => json::write_line(out, &row.json()),
        }
    }
}

/// A number of steps or tiles, or `none` for "no route".
pub fn answer(answer: Option<u64>) -> String {
    answer.map_or("none".into(), |number| number.to_string())
}

/// The outer `None` is a part that was not asked for.
pub fn answers_to(parts: Parts, solution: &Solution) -> [Option<Option<u64>>; 2] {
    [parts.has_one().then_some(solution.part1), parts.has_two().then_some(solution.part2)]
}

pub fn write_csv(
    out: &mut impl Write,
    path: &Path,
    puzzle: &str,
    answers: [Option<Option<u64>>; 2],
    error: &str,
) -> io::Result<()> {
    let [one, two] = answers.map(|part| part.map(answer).unwrap_or_default());
    // Semicolons are quoted too: many spreadsheets split there, and a formula could follow.
    let path = match names::cell(path) {
        path if path.contains([',', ';', '"']) => {
            format!("\"{}\"", path.replace('"', "\"\"")).into()
        }
        path => path,
    };
    writeln!(out, "{path},{puzzle},{one},{two},{error}")
}

impl Row<'_> {
    fn answers(&self) -> [Option<Option<u64>>; 2] {
        self.result.map_or([None; 2], |solution| answers_to(self.parts, solution))
    }

    fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        let [one, two] = self.answers().map(|part| part.map_or("-".into(), answer));
        let path = names::path(self.path);
        match self.result {
            Ok(solution) => writeln!(out, "{:6}  {one:>8}  {two:>8}  {path}", solution.puzzle),
            Err(error) => writeln!(out, "error   {:>18}  {path}", error.kind()),
        }
    }

    fn write_csv(&self, out: &mut impl Write) -> io::Result<()> {
        let puzzle = self.result.map_or("", |solution| solution.puzzle.name());
        let kind = self.result.err().map_or("", |error| error.kind().name());
        write_csv(out, self.path, puzzle, self.answers(), kind)
    }

    fn json(&self) -> JsonRow<'_> {
        let [part1, part2] = self.answers();
        let warnings = self.result.map_or(&[][..], |solution| &solution.warnings);
        JsonRow {
            path: self.path.to_str().map_or_else(|| names::path(self.path), Cow::from),
            puzzle: self.result.ok().map(|solution| solution.puzzle.name()),
            part1,
            part2,
            warnings: (warnings.iter())
                .map(|warning| JsonNote {
                    kind: warning.kind.name(),
                    message: &warning.message,
                    line: Some(warning.line),
                    column: Some(warning.column),
                    ..JsonNote::default()
                })
                .collect(),
            error: self.result.err().map(|error| JsonNote {
                kind: error.kind().name(),
                message: error.message(),
                line: error.line(),
                column: error.column(),
                hint: error.hint(),
                excerpt: error.location().map(|location| location.excerpt.as_str()),
                caret: error.location().map(|location| location.caret),
            }),
        }
    }
}

#[derive(Serialize)]
struct JsonRow<'a> {
    path: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part1: Option<Option<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part2: Option<Option<u64>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<JsonNote<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<JsonNote<'a>>,
}

#[derive(Default, Serialize)]
struct JsonNote<'a> {
    kind: &'a str,
    message: &'a str,
    line: Option<usize>,
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    excerpt: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    caret: Option<usize>,
}
