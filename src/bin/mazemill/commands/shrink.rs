//! `mazemill check --shrink`

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mazemill::{Parts, Solution, Solver};

use crate::answers::{Answers, Part};
use crate::check::causes::Group;
use crate::check::judge::{self, Judge, Symptom};
use crate::check::shrink::{Shrinker, Specimen};
use crate::files::{self, OutputFile};
use crate::output::{names, units};
use crate::picture;
use crate::programs::{Input, Reply, Runner};
use crate::recorded::write::AnswerTable;

/// Of more causes, only the commonest are shrunk.
const MOST_CAUSES: usize = 5;

/// A maze that has stayed larger is written, but not drawn.
const LARGEST_DRAWN: usize = 80;

#[derive(clap::Args)]
pub struct Shrinking {
    /// Cut a maze of each cause down while the program still fails on it, and write it here
    #[arg(long, value_name = "DIR", requires = "programs")]
    shrink: Option<PathBuf>,

    /// The most runs of the program for each maze that is shrunk
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "shrink")]
    shrink_runs: usize,
}

impl Shrinking {
    pub fn shrink(
        &self,
        judge: &Judge<'_>,
        groups: &[Group<'_>],
        tell: impl Fn(&str) -> Result<()>,
    ) -> Result<()> {
        let (Some(folder), program) = (&self.shrink, judge.program) else { return Ok(()) };
        for trial in groups.iter().take(MOST_CAUSES).map(|group| group[0]) {
            // The way in which a file was saved is no part of its maze.
            let Some(symptom) =
                trial.symptom.clone().filter(|symptom| !matches!(symptom, Symptom::AsSaved(_)))
            else {
                continue;
            };
            let (text, reply) = (judge.texts(trial.maze)?.1, trial.reply.clone());
            let (solution, facts) =
                Solver::new().with_parts(program.settings.parts).facts(text.as_bytes())?;
            let before = format!(
                "{} from {} by {}",
                names::path(&trial.maze.path),
                facts.rows,
                facts.columns
            );
            let parts = program.settings.parts;
            let mut runner = Runner::new(program)?;
            let directions = error_directions(&solution, &reply);
            let mut last_failure = reply;
            let mut still_fails = |maze: &Specimen| {
                let reply = runner.ask(Input::Text(maze.text.as_bytes()))?;
                let is_alike = judge::symptom(program, &maze.solution, &reply).as_ref()
                    == Some(&symptom)
                    && error_directions(&maze.solution, &reply) == directions;
                if is_alike {
                    last_failure = reply;
                }
                Ok(is_alike)
            };
            let first = Specimen { text, solution, facts };
            let mut shrinker = Shrinker::new(first, parts, self.shrink_runs, &mut still_fails);
            shrinker.shrink()?;
            let is_spent = shrinker.is_spent();
            let Shrinker { best, runs, .. } = shrinker;

            let Specimen { text, solution, facts } = &best;
            let path = save(folder, &best, program.settings.parts)?;
            let budget = if is_spent { "used up its budget of runs or of time at" } else { "took" };
            let runs =
                format!("{budget} {} of {} runs", runs, units::whole(self.shrink_runs as f64));
            tell(&format!(
                "shrank {before} to {} by {}, which {runs}\n",
                facts.rows, facts.columns
            ))?;
            tell(&format!(
                "{}: {}\n\n",
                names::path(&path),
                names::text(&judge::reason(program, solution, &last_failure))
            ))?;
            if facts.rows.max(facts.columns) <= LARGEST_DRAWN {
                let is_about_part_one =
                    matches!(trial.symptom, Some(Symptom::Wrong { parts: [true, _], .. }))
                        || !program.settings.parts.has_two();
                let trace = Solver::new()
                    .with_parts(if is_about_part_one { Parts::One } else { Parts::Two })
                    .trace(text.as_bytes())?;
                tell(&(picture::terminal::render(&picture::scene_of(&trace)) + "\n"))?;
            }
        }
        Ok(())
    }
}

/// For each part, whether the program's answer is too low or too high, if it is a number at all.
fn error_directions(solution: &Solution, reply: &Reply) -> [Option<Ordering>; 2] {
    let expected = Answers::of(solution, Parts::Both);
    let given = reply.reading.answers;
    Part::BOTH.map(|part| Some(given[part]?.number()?.cmp(&expected[part]?.number()?)))
}

/// Beside whatever the folder holds already.
fn save(
    folder: &Path,
    Specimen { text, solution, .. }: &Specimen,
    parts: Parts,
) -> Result<PathBuf> {
    files::make_folder(folder)?;
    let mut table = AnswerTable::open(folder)?;
    let is_usable = |name: &String| {
        std::fs::read(folder.join(name))
            .map_or(folder.join(name).symlink_metadata().is_err(), |old| old == text.as_bytes())
    };
    let name = (1..)
        .map(|number: u32| format!("{}-{number:03}.txt", solution.puzzle))
        .find(is_usable)
        .unwrap_or_default();
    OutputFile::open(&folder.join(&name))?.finish(text.as_bytes())?;
    table.set(name.as_ref(), solution, parts);
    table.save()?;
    Ok(folder.join(name))
}
