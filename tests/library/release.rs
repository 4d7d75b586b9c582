//! A program written against the first release. Add to it for each later one, and never change it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::{NonZeroU64, NonZeroUsize};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;

use mazemill::batch::{self, Batch, Entry, Outcome};
use mazemill::generate::{Generator, SizeError, Style};
use mazemill::trace::{DonutRoutes, Door, Findings, PipeLoop, Position, Route, Step, Trace};
use mazemill::{
    Backend, BackendError, Error, ErrorKind, Location, Parts, Puzzle, Solution, Solver, Stage,
    Warning, WarningKind,
};

fn is_data<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn is_key<T: Copy + Eq + Hash>() {}
fn is_error<T: std::error::Error + Eq + Display + 'static>() {}

#[test]
fn types_keep_their_traits() {
    is_data::<(Solver, Batch, Entry, Outcome, Generator, Trace, Stage, Location, Warning, Solution)>(
    );
    is_data::<(Error, BackendError, SizeError, Findings, Route, Step, Door, Position)>();
    is_key::<(Puzzle, Parts, Backend, ErrorKind, WarningKind, Position)>();
    let _ = [is_error::<Error>, is_error::<BackendError>, is_error::<SizeError>];
    assert!(Puzzle::Pipe < Puzzle::Donut && Parts::default() == Parts::Both);
    assert_eq!(
        (ErrorKind::Io as u8, ErrorKind::SameSidePortal as u8, Style::Awkward as u8),
        (0, 16, 1)
    );
}

#[test]
fn functions_and_fields_keep_their_meaning() -> Result<(), Box<dyn std::error::Error>> {
    let backend: Backend = Backend::from_env()?.name().parse()?;
    let mut solver =
        Solver::default().with_backend(backend)?.with_puzzle(None).with_parts(Parts::Both);
    assert!(
        Backend::available().any(|known| known == solver.backend())
            && Parts::One.has_one()
            && !Parts::One.has_two()
    );

    let Solution { puzzle, part1, part2, warnings, .. } = mazemill::solve(b"Mine\nS7\nLJ")?;
    let Warning { kind, line, column, message, .. } = &warnings[0];
    assert_eq!(
        (puzzle.name(), part1, part2, kind.name(), *line, *column),
        ("pipe", Some(2), Some(0), "ignored-line", 1, 1)
    );
    let error = solver.solve(b"S-7\n|?|\nL-J").unwrap_err();
    let Location { excerpt, caret, .. } = error.location().unwrap();
    assert_eq!(
        (error.kind().name(), error.line(), error.column(), &excerpt[..], *caret),
        ("bad-character", Some(2), Some(2), "|?|", 1)
    );
    assert!(!message.is_empty() && !error.message().is_empty() && error.hint().is_some());
    let Stage { name, time: _, .. } = solver.profile(b"S7\nLJ")?[0];
    assert_eq!(name, "parse");

    for puzzle in [Puzzle::Pipe, Puzzle::Donut] {
        let maze: Vec<u8> =
            Generator::new(puzzle, Style::Official).with_seed(1).with_size(31)?.maze(0);
        let Trace { solution, rows, findings, .. } = solver.trace(&maze)?;
        assert_eq!(rows.len(), 31);
        match findings {
            Findings::Pipe(PipeLoop { enclosed, tiles, .. }) => assert_eq!(
                (Some(tiles.len() as u64 / 2), Some(enclosed.len() as u64)),
                (solution.part1, solution.part2)
            ),
            Findings::Donut(DonutRoutes { doors, part1, part2: _, .. }) => match part1.unwrap() {
                Route::Found(steps) => {
                    let Step { tile: Position { row, column }, level: 0, through: None, .. } =
                        steps[0]
                    else {
                        panic!()
                    };
                    let Door { tile, letters: [_, _], is_inner, .. } =
                        doors.iter().find(|door| door.label == "AA").unwrap();
                    assert_eq!((tile.row, tile.column, *is_inner), (row, column, false));
                }
                Route::Blocked(tiles) => panic!("{tiles:?}"),
            },
        }
    }

    let batch = Batch::new(solver)
        .with_threads(NonZeroUsize::new(2))
        .with_max_size(batch::DEFAULT_MAX_SIZE)
        .with_shard(0, NonZeroU64::MIN);
    let mut paths: Vec<PathBuf> = Vec::new();
    batch.run(["inputs/pipe".into()], |entries: Vec<Entry>| {
        for Entry { path, outcome, .. } in entries {
            assert!(
                matches!(outcome, Outcome::Solved(_) | Outcome::Skipped(_))
                    && !matches!(outcome, Outcome::Failed(_) | Outcome::OtherShard)
            );
            paths.push(path);
        }
        Ok(())
    })?;
    assert!(batch::files(["inputs/pipe".into()]).eq(paths.iter().cloned()));
    assert_eq!(batch.read(&paths[1])?, std::fs::read(&paths[1])?);
    Ok(())
}
