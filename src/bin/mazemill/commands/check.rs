//! `mazemill check`

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use mazemill::batch::Outcome;
use mazemill::{ErrorKind, Solver};
use regex_lite::Regex;

use crate::answers;
use crate::check::judge::{Judge, Template};
use crate::check::{self, Case, Fault, junit, record, recorded};
use crate::options::{self, Resources, Scope};
use crate::output::{console, file, names};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Args {
    /// Folders with answers.csv files or aocd's answer files, at any depth
    #[arg(value_name = "DIR", required = true)]
    paths: Vec<PathBuf>,

    /// Write each folder's answers.csv instead
    #[arg(long, conflicts_with_all = ["solver", "junit"])]
    record: bool,

    /// Let --record replace an answers.csv that differs
    #[arg(long, requires = "record")]
    force: bool,

    /// Also write the verdicts as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    /// Judge this program against mazemill on every maze, one at a time unless -j says otherwise.
    /// {} stands for the path; without it, the maze goes to standard input. No shell is used
    #[arg(long, value_name = "CMD", value_parser = Template::parse)]
    solver: Option<Template>,

    /// A regular expression whose groups are the program's answers [default: its last two]
    #[arg(long, value_name = "REGEX", requires = "solver", value_parser = Regex::new)]
    pattern: Option<Regex>,

    /// End the program and its children after this long; seconds, or a time such as 500ms
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = options::parse_time)]
    timeout: Duration,

    #[command(flatten)]
    scope: Scope,

    #[command(flatten)]
    resources: Resources,
}

pub fn run(args: &Args) -> Result<Status> {
    let (solver, puzzle, parts) = (options::solver()?, args.scope.puzzle(), args.scope.parts());
    for path in &args.paths {
        let readable =
            if path.is_dir() { path.read_dir().map(drop) } else { path.metadata().map(drop) };
        readable.with_context(|| format!("cannot read {}", names::path(path)))?;
    }
    if args.record {
        let batch = args.resources.batch(solver.with_puzzle(puzzle).with_parts(parts));
        let record = |any_invalid: bool, folder: &PathBuf| {
            record::record(folder, &batch, parts, args.force).map(|invalid| invalid || any_invalid)
        };
        return args.paths.iter().try_fold(false, record).map(Status::failure_if);
    }

    let junit_file = file::open_if_asked(args.junit.as_deref())?;
    let cases = match &args.solver {
        Some(template) => judge(args, template, solver.with_puzzle(puzzle).with_parts(parts))?,
        None => {
            recorded::check(answers::find(&args.paths), (puzzle, parts), &solver, &args.resources)?
        }
    };
    ensure!(
        !cases.is_empty() || args.solver.is_some(),
        "found no recorded answers to check; --record writes them"
    );
    ensure!(!cases.is_empty(), "found no mazes to judge the program on");
    console::print(&check::failures(&cases))?;
    console::note(&check::summary(&cases));
    if let Some(file) = junit_file {
        file.finish(junit::render(&cases)?.as_bytes())?;
    }
    Ok(Status::failure_if(cases.iter().any(|case| case.failure.is_some())))
}

fn judge(args: &Args, template: &Template, solver: Solver) -> Result<Vec<Case>> {
    let (mut mazes, mut invalid) = (Vec::new(), Vec::new());
    args.resources.batch(solver).run(args.paths.iter().cloned(), |entries| {
        for entry in entries {
            match entry.outcome {
                Outcome::Solved(solution) => mazes.push((entry.path, solution)),
                // `--puzzle` narrows the job, so mazes of the other kind are passed over.
                Outcome::Failed(error)
                    if !(args.scope.puzzle().is_some() && error.kind() == ErrorKind::NotAMaze) =>
                {
                    let failure = Some((Fault::Unreadable, error.to_string()));
                    invalid.push(Case { path: entry.path, failure, time: None });
                }
                _ => {}
            }
        }
        Ok(())
    })?;
    let judge = Judge {
        template,
        pattern: args.pattern.as_ref(),
        parts: args.scope.parts(),
        timeout: args.timeout,
        threads: args.resources.threads.map_or(1, NonZeroUsize::get),
    };
    Ok(judge.judge(mazes)?.into_iter().chain(invalid).collect())
}
