//! One line for each input, as a table, CSV or JSON. Each is written as soon as it is known.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::Path;

use mazemill::facts::Facts;
use mazemill::{Error, Parts, Puzzle, Solution};
use serde::Serialize;

use super::{json, names};
use crate::answers::{Answer, Answers, Part};

pub const COLUMNS: [&str; 5] = ["path", "puzzle", "part1", "part2", "error"];
const FACT_COLUMNS: [&str; 6] = ["rows", "columns", "portals", "depth", "id", "traits"];

/// What is reported of one input.
pub struct Row<'a> {
    pub path: &'a Path,
    pub result: Result<&'a Solution, &'a Error>,
    pub parts: Parts,
    pub facts: Option<&'a Facts>,
}

pub enum Results<W: Write> {
    Table(W),
    Csv(Box<csv::Writer<W>>),
    Jsonl(W),
}

pub fn csv_writer<W: Write>(out: W) -> csv::Writer<W> {
    // As the comment sign, a semicolon gets quoted: many spreadsheets split there, and a formula
    // could follow.
    csv::WriterBuilder::new().comment(Some(b';')).from_writer(out)
}

/// The fields for [`COLUMNS`].
pub fn csv_fields(
    path: &Path,
    puzzle: Option<Puzzle>,
    answers: Answers,
    error: &str,
) -> [String; 5] {
    let [one, two] =
        Part::BOTH.map(|part| answers[part].map(|answer| answer.to_string()).unwrap_or_default());
    [names::field(path).into(), puzzle.map_or("", Puzzle::name).into(), one, two, error.into()]
}

impl<W: Write> Results<W> {
    pub fn write_header(&mut self, has_facts: bool) -> io::Result<()> {
        match self {
            // The path comes last, so that the columns line up without waiting for the longest.
            Self::Table(out) => writeln!(out, "puzzle    part 1    part 2  path"),
            Self::Csv(out) => {
                write_csv(out, COLUMNS.iter().chain(FACT_COLUMNS.iter().filter(|_| has_facts)))
            }
            Self::Jsonl(_) => Ok(()),
        }
    }

    pub fn write(&mut self, row: &Row<'_>, has_facts: bool) -> io::Result<()> {
        let answers = row.result.map_or(Answers::NONE, |solution| Answers::of(solution, row.parts));
        let puzzle = row.result.ok().map(|solution| solution.puzzle);
        let facts = row.facts.zip(puzzle).map(|(facts, puzzle)| JsonFacts::new(facts, puzzle));
        match self {
            Self::Table(out) => {
                let ([one, two], path) = (
                    Part::BOTH
                        .map(|part| answers[part].map_or("-".into(), |answer| answer.to_string())),
                    names::path(row.path),
                );
                match row.result {
                    Ok(solution) => {
                        writeln!(out, "{:6}  {one:>8}  {two:>8}  {path}", solution.puzzle)?
                    }
                    Err(error) => writeln!(out, "error   {:>18}  {path}", error.kind())?,
                }
                let named = FACT_COLUMNS.iter().zip(facts.iter().flat_map(JsonFacts::fields));
                let named: Vec<String> = named
                    .filter(|(_, value)| !value.is_empty())
                    .map(|(name, value)| format!("{name}: {value}"))
                    .collect();
                if named.is_empty() {
                    Ok(())
                } else {
                    writeln!(out, "{:28}{}", "", named.join(", "))
                }
            }
            Self::Csv(out) => {
                let fields = csv_fields(
                    row.path,
                    puzzle,
                    answers,
                    row.result.err().map_or("", |error| error.kind().name()),
                );
                let facts = facts.map(|facts| facts.fields()).unwrap_or_default();
                write_csv(out, fields.iter().chain(facts.iter().filter(|_| has_facts)))
            }
            Self::Jsonl(out) => json::write_line(out, &JsonRow::new(row, answers, facts)),
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Table(out) | Self::Jsonl(out) => out.flush(),
            Self::Csv(out) => out.flush(),
        }
    }
}

/// Keeps the kind of a write error, so that a closed pipe is known for one.
fn write_csv(
    out: &mut csv::Writer<impl Write>,
    fields: impl Iterator<Item = impl AsRef<[u8]>>,
) -> io::Result<()> {
    out.write_record(fields).map_err(|error| match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    })
}

#[derive(Serialize)]
struct JsonRow<'a> {
    path: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part1: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part2: Option<Answer>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<JsonNote<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<JsonNote<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    facts: Option<JsonFacts>,
}

impl<'a> JsonRow<'a> {
    fn new(row: &Row<'a>, Answers { part1, part2 }: Answers, facts: Option<JsonFacts>) -> Self {
        let warnings = row.result.map_or(&[][..], |solution| &solution.warnings).iter();
        let warnings = warnings.map(|warning| JsonNote {
            kind: warning.kind.name(),
            message: &warning.message,
            line: Some(warning.line),
            column: Some(warning.column),
            ..JsonNote::default()
        });
        let error = row.result.err().map(|error| JsonNote {
            kind: error.kind().name(),
            message: error.message(),
            line: error.line(),
            column: error.column(),
            hint: error.hint(),
            excerpt: error.location().map(|location| location.excerpt.as_str()),
            caret: error.location().map(|location| location.caret),
        });
        let (path, puzzle) =
            (json::path(row.path), row.result.ok().map(|solution| solution.puzzle.name()));
        Self { path, puzzle, part1, part2, warnings: warnings.collect(), error, facts }
    }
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

#[derive(Serialize)]
pub struct JsonFacts {
    rows: usize,
    columns: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    portals: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<Option<usize>>,
    id: String,
    traits: Vec<&'static str>,
}

impl JsonFacts {
    pub fn new(
        &Facts { rows, columns, portals, depth, id, ref traits, .. }: &Facts,
        puzzle: Puzzle,
    ) -> Self {
        // With the puzzle in front, no spreadsheet takes the hash for a number.
        let (id, traits) =
            (format!("{puzzle}-{id:016x}"), traits.iter().map(|it| it.name()).collect());
        Self { rows, columns, portals, depth: portals.map(|_| depth), id, traits }
    }

    /// For [`FACT_COLUMNS`].
    fn fields(&self) -> [String; 6] {
        let numbers = [Some(self.rows), Some(self.columns), self.portals, self.depth.flatten()];
        let [rows, columns, portals, depth] =
            numbers.map(|number| number.map(|number| number.to_string()).unwrap_or_default());
        [rows, columns, portals, depth, self.id.clone(), self.traits.join(" ")]
    }
}
