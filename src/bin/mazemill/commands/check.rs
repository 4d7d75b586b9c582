//! `mazemill check`

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;

use super::options::{self, Folders, Scope};
use super::program_options::{self, Choice, Running};
use super::shrink::Shrinking;
use crate::check::judge::Judge;
use crate::check::{self, causes};
use crate::files;
use crate::output::{console, names};
use crate::programs::{Program, Stage};
use crate::recorded::{self, Sidecar};
use crate::reports::check::{self as report, Case};
use crate::reports::junit;
use crate::status::Status;
use crate::survey::{Maze, Survey, Walk};

const WAYS_TO_RECORD: &str = "\
found no recorded answers. They may be in an answers.csv (--record writes one), in any table that is \
named as FILE.csv, in aocd's files, or beside each maze (--answers '{stem}.out'). --solver CMD needs none";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Only the failures
    #[value(alias = "table")]
    Text,
    /// A line for each maze
    Jsonl,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("programs").multiple(true))]
pub struct Args {
    /// Folders with answers.csv files or aocd's files, a table of answers, or mazes
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Take each maze's answers from a file beside it; {stem} and {name} stand for the maze's
    #[arg(long, value_name = "TEMPLATE", value_parser = Sidecar::parse, conflicts_with = "programs")]
    answers: Option<Sidecar>,

    /// Write each folder's answers.csv instead
    #[arg(long, conflicts_with_all = ["programs", "junit", "answers", "format"])]
    record: bool,

    /// Let --record replace an answers.csv that differs
    #[arg(long, requires = "record")]
    force: bool,

    /// How to write the verdicts
    #[arg(long, value_enum, default_value = "text")]
    format: Format,

    /// Also write the verdicts as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    #[command(flatten)]
    scope: Scope,

    #[command(flatten)]
    folders: Folders,

    #[command(flatten)]
    choice: Choice,

    #[command(flatten)]
    running: Running,

    /// Give the program each maze as the site serves it, however it was saved
    #[arg(long, requires = "programs")]
    clean: bool,

    #[command(flatten)]
    shrinking: Shrinking,
}

pub fn run(args: &Args) -> Result<Status> {
    for path in &args.paths {
        let readable =
            if path.is_dir() { path.read_dir().map(drop) } else { path.metadata().map(drop) };
        readable.with_context(|| format!("cannot read {}", names::path(path)))?;
    }
    let walk = args.folders.walk(args.scope.solver()?)?;
    if args.record {
        let record = |any_invalid: bool, folder: &PathBuf| {
            recorded::record(folder, &walk, args.scope.parts(), args.force)
                .map(|invalid| invalid || any_invalid)
        };
        return args.paths.iter().try_fold(false, record).map(Status::failure_if);
    }

    let programs = args.choice.programs(&args.running.settings(&args.scope, args.clean))?;
    let junit_file = files::open_if_asked(args.junit.as_deref())?;
    let cases = if programs.is_empty() {
        check_recorded(args, &walk)?
    } else {
        judge_all(args, programs, &walk)?
    };
    if args.format == Format::Jsonl {
        console::print(&report::json_lines(&cases)?)?;
    }
    if let Some(file) = junit_file {
        file.finish(junit::render(&cases).as_bytes())?;
    }
    Ok(Status::failure_if(cases.iter().any(Case::has_failed)))
}

impl Args {
    /// Text goes to standard output, unless that is taken by data.
    fn tell(&self, text: &str) -> Result<()> {
        match self.format {
            Format::Text => console::print(text)?,
            Format::Jsonl if !text.is_empty() => console::note(text.trim_end()),
            Format::Jsonl => {}
        }
        Ok(())
    }
}

fn check_recorded(args: &Args, walk: &Walk) -> Result<Vec<Case>> {
    let needs_survey = args.answers.is_some() || walk.is_strict || walk.is_verbose;
    let mut survey = if needs_survey { walk.survey(&args.paths)? } else { Survey::default() };
    let expectations = match &args.answers {
        None => recorded::find(&args.paths, walk, |_| true),
        Some(template) => {
            let found: Vec<_> =
                survey.mazes.iter().filter_map(|maze| template.expectation(&maze.path)).collect();
            if (1..survey.mazes.len()).contains(&found.len()) {
                console::warning(&format!(
                    "{} of {} mazes have no file {template}",
                    survey.mazes.len() - found.len(),
                    survey.mazes.len()
                ));
            }
            found
        }
    };
    let listed: HashSet<PathBuf> = expectations.iter().map(|it| it.path.clone()).collect();
    survey.failed.retain(|(path, _)| !listed.contains(path) && !recorded::is_table(path));
    let mut cases = check::recorded::check(
        expectations,
        (args.scope.puzzle(), args.scope.parts()),
        &args.folders.walk(options::solver()?)?,
    )?;
    if args.answers.is_some() || walk.is_strict {
        cases.extend(survey.failed.into_iter().map(|(path, error)| Case::unreadable(path, error)));
    }
    match &args.answers {
        Some(template) if cases.is_empty() => {
            bail!("found no maze with a file {template} beside it{}", survey.skipped.remarks())
        }
        _ => ensure!(!cases.is_empty(), WAYS_TO_RECORD),
    }
    args.tell(&report::failures(&cases))?;
    console::note(&(report::summary(&cases) + &survey.skipped.remarks()));
    Ok(cases)
}

fn judge_all(args: &Args, programs: Vec<Program>, walk: &Walk) -> Result<Vec<Case>> {
    // A table stands for the mazes that it lists.
    let listed = |path: &PathBuf| {
        recorded::find(std::slice::from_ref(path), walk, |_| true)
            .into_iter()
            .map(|it| it.path)
            .collect()
    };
    let paths: Vec<PathBuf> = args
        .paths
        .iter()
        .flat_map(|path| {
            if path.is_file() && recorded::is_table(path) {
                listed(path)
            } else {
                vec![path.clone()]
            }
        })
        .collect();
    ensure!(
        paths.iter().all(|path| path.is_file() || path.is_dir() || !path.exists()),
        "a program is given files, not streams"
    );
    let Survey { mazes, failed, skipped } =
        walk.with_batch(|batch| batch.with_facts(true)).survey(&paths)?;
    ensure!(!mazes.is_empty() || !failed.is_empty(), skipped.no_mazes());
    skipped.mention();

    let unreadable: Vec<Case> =
        failed.into_iter().map(|(path, error)| Case::unreadable(path, error)).collect();
    args.tell(&report::failures(&unreadable))?;
    let (mut cases, has_several) = (Vec::new(), programs.len() > 1);
    for mut program in programs {
        if has_several {
            args.tell(&format!("== {}\n", names::text(&program.name)))?;
        }
        if let Some(cannot_run) = program_options::prepare(&mut program, &mazes, walk)?
            && cannot_run.stage != Stage::Run
        {
            return Err(cannot_run.into());
        }
        let own =
            judge(args, &Judge { program: &program, walk, threads: args.folders.threads }, &mazes)?;
        let name = if has_several { names::text(&program.name) + ": " } else { String::new() };
        console::note(&(name + &report::summary(&[&own[..], &unreadable].concat())));
        cases.extend(own);
    }
    cases.extend(unreadable);
    ensure!(!cases.is_empty(), "found no mazes of the puzzle that the programs are for");
    Ok(cases)
}

fn judge(args: &Args, judge: &Judge<'_>, mazes: &[Maze]) -> Result<Vec<Case>> {
    let is_own = |maze: &&Maze| judge.program.takes(maze.solution.puzzle);
    let trials = judge.judge(&mazes.iter().filter(is_own).collect::<Vec<&Maze>>())?;
    let groups = causes::group(&trials);
    let (causes, overall) = causes::explain(judge, &trials, &groups)?;
    args.tell(
        &causes
            .iter()
            .map(report::cause)
            .chain(overall.iter().map(|remark| names::text(remark) + "\n"))
            .collect::<String>(),
    )?;
    args.shrinking.shrink(judge, &groups, |text| args.tell(text))?;
    Ok(trials.iter().map(|trial| trial.to_case(judge.program)).collect())
}
