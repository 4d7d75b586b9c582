//! Another program's answers against mazemill's.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result};
use mazemill::{Parts, Solution};
use rayon::prelude::*;
use regex_lite::Regex;

use super::{Case, Fault, scrape};
use crate::child::{self, Run};
use crate::output::progress::Progress;
use crate::output::results::{answer, answers_to};
use crate::output::{names, units};

/// How much of the end of a program's output is searched for answers.
const OUTPUT_KEPT: usize = 1 << 16;

/// A program and its arguments, in which `{}` stands for the path of the maze.
#[derive(Clone)]
pub struct Template(Vec<String>);

impl Template {
    /// Splits `text` into words as a shell would, and expands nothing.
    pub fn parse(text: &str) -> Result<Self> {
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.into() };
        let words = shlex::split(&text).context("a quote is not closed")?;
        (!words.is_empty()).then_some(Self(words)).context("the command is empty")
    }

    fn command(&self, maze: &Path) -> Result<Command> {
        // A path must not pass for an option.
        let is_like_an_option = maze.as_os_str().as_encoded_bytes().starts_with(b"-");
        let maze = if is_like_an_option { &Path::new(".").join(maze) } else { maze };
        let fill = |word: &String| {
            word.split("{}").map(OsString::from).collect::<Vec<_>>().join(maze.as_os_str())
        };
        let takes_path = self.0[1..].iter().any(|word| word.contains("{}"));
        let mut command = Command::new(&self.0[0]);
        command.args(self.0[1..].iter().map(fill));
        command.stdin(if takes_path {
            Stdio::null()
        } else {
            File::open(maze).with_context(|| format!("cannot read {}", names::path(maze)))?.into()
        });
        Ok(command)
    }
}

pub struct Judge<'a> {
    pub template: &'a Template,
    pub pattern: Option<&'a Regex>,
    pub parts: Parts,
    pub timeout: Duration,
    pub threads: usize,
}

impl Judge<'_> {
    /// Runs the program on every maze. The verdicts come smallest maze first.
    pub fn judge(&self, mut mazes: Vec<(PathBuf, Solution)>) -> Result<Vec<Case>> {
        mazes.sort_by_cached_key(|(path, _)| path.metadata().map_or(0, |file| file.len()));
        let total = mazes.len();
        let progress = Mutex::new(Progress::new(true, move || total));
        let judge_one = |(path, solution): (PathBuf, Solution)| {
            let run = child::run(self.template.command(&path)?, self.timeout, OUTPUT_KEPT)?;
            progress.lock().unwrap_or_else(PoisonError::into_inner).advance(1);
            Ok(Case { path, failure: self.fault(&run, &solution), time: Some(run.time) })
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build()?;
        pool.install(|| mazes.into_par_iter().with_max_len(1).map(judge_one).collect())
    }

    fn fault(&self, run: &Run, solution: &Solution) -> Option<(Fault, String)> {
        let Some(status) = run.status else {
            return Some((
                Fault::TimedOut,
                format!("stopped after {}", units::duration(self.timeout)),
            ));
        };
        if !status.success() {
            return Some((Fault::Crashed, format!("{status}: {}", run.last_complaint())));
        }
        let got = match (&scrape::answers(&run.stdout, self.pattern)[..], self.parts) {
            ([.., one, two], _) => [one.clone(), two.clone()],
            ([only], Parts::One | Parts::Two) => [only.clone(), only.clone()],
            ([only], Parts::Both) => {
                return Some((
                    Fault::Wrong,
                    format!("it printed one answer, {only}; add --part to judge one part"),
                ));
            }
            ([], _) => return Some((Fault::Wrong, "it printed no answer".into())),
        };
        let expected = answers_to(self.parts, solution).map(|part| part.map(answer));
        super::wrong_parts(expected, got).map(|detail| (Fault::Wrong, detail))
    }
}
