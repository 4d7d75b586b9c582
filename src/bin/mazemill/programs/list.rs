//! The file of `--solvers`: several programs, each with its own settings.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use mazemill::Parts;
use regex_lite::Regex;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::saving::Saving;
use super::{CommandLine, Program, Settings};
use crate::output::{names, units};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct List {
    #[serde(alias = "solvers", alias = "program", alias = "programs")]
    solver: Vec<Spanned<Entry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Entry {
    name: Option<String>,
    puzzle: Option<String>,
    folder: Option<PathBuf>,
    command: Option<String>,
    part1: Option<String>,
    part2: Option<String>,
    part: Option<Value>,
    #[serde(alias = "input_file")]
    input_file: Option<PathBuf>,
    pattern: Option<String>,
    timeout: Option<Value>,
    clean: Option<bool>,
    #[serde(alias = "saved_with")]
    saved_with: Option<Vec<Saving>>,
    resident: Option<bool>,
}

/// What an entry leaves out is as in `defaults`. Their puzzle and part narrow the list.
pub fn read(path: &Path, defaults: &Settings) -> Result<Vec<Program>> {
    let read = || {
        let text = String::from_utf8(mazemill::shared::to_utf8(&std::fs::read(path)?).into())?;
        let line = |at: usize| format!("line {}", 1 + text[..at].matches('\n').count());
        let list: List = toml::from_str(&text).map_err(|error: toml::de::Error| {
            anyhow!("{}: {}", line(error.span().map_or(0, |span| span.start)), error.message())
        })?;
        let home = path.parent().unwrap_or(Path::new(""));
        let program = |entry: Spanned<Entry>| {
            let start = entry.span().start;
            entry.into_inner().into_program(home, defaults).with_context(|| line(start))
        };
        list.solver
            .into_iter()
            .map(program)
            .filter_map(Result::transpose)
            .collect::<Result<Vec<Program>>>()
    };
    let programs = read().with_context(|| format!("cannot use {}", names::path(path)))?;
    ensure!(!programs.is_empty(), "{} lists no program for this job", names::path(path));
    Ok(programs)
}

fn word(value: Value) -> String {
    match value {
        Value::String(text) => text,
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => number.to_string(),
        other => other.type_str().into(),
    }
}

impl Entry {
    /// `None` if it is for another puzzle or part than `defaults` ask for.
    fn into_program(self, home: &Path, defaults: &Settings) -> Result<Option<Program>> {
        let own_parts = match self.part.map(word).as_deref() {
            None | Some("both") => Parts::Both,
            Some("1") => Parts::One,
            Some("2") => Parts::Two,
            _ => bail!("the part is 1, 2 or \"both\""),
        };
        let has_parts = self.part1.is_some() || self.part2.is_some();
        ensure!(self.command.is_some() != has_parts, "give either a command, or part1 and part2");
        let mut commands = Vec::new();
        for (parts, text) in
            [(Parts::Both, self.command), (Parts::One, self.part1), (Parts::Two, self.part2)]
        {
            let parts = shared(parts, own_parts).and_then(|parts| shared(parts, defaults.parts));
            commands.extend(parts.zip(text.as_deref().map(CommandLine::parse).transpose()?));
        }
        let puzzle =
            self.puzzle.filter(|name| name != "auto").map(|name| name.parse()).transpose()?;
        if commands.is_empty()
            || puzzle.zip(defaults.puzzle).is_some_and(|(own, asked)| own != asked)
        {
            return Ok(None);
        }
        let settings = Settings {
            puzzle: puzzle.or(defaults.puzzle),
            parts: if commands.len() == 1 { commands[0].0 } else { Parts::Both },
            input_file: self.input_file.or(defaults.input_file.clone()),
            pattern: self
                .pattern
                .as_deref()
                .map(Regex::new)
                .transpose()?
                .or(defaults.pattern.clone()),
            timeout: self
                .timeout
                .map_or(Ok(defaults.timeout), |time| units::parse_time(&word(time)))?,
            wants_clean: self.clean.unwrap_or(defaults.wants_clean),
            habits: self.saved_with.clone().unwrap_or_else(|| defaults.habits.clone()),
            saved_with: self.saved_with.unwrap_or_else(|| defaults.saved_with.clone()),
            is_resident: self.resident.unwrap_or(defaults.is_resident),
        };
        let name = self.name.unwrap_or_else(|| commands[0].1.name());
        let folder = Path::new(".").join(home).join(self.folder.unwrap_or_default());
        Ok(Some(Program { name, commands, folder, settings }))
    }
}

fn shared(a: Parts, b: Parts) -> Option<Parts> {
    if a == Parts::Both { Some(b) } else { (b == a || b == Parts::Both).then_some(a) }
}
