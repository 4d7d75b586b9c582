//! `mazemill show`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use mazemill::batch::Batch;
use mazemill::{Error, Parts, Solver};

use super::options;
use crate::files;
use crate::output::{console, diagnostic, json};
use crate::picture::{self, data, layout, png, svg, terminal};
use crate::status::Status;

/// No maze that can be drawn is this large, in any encoding.
const LARGEST_FILE: usize = 32 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// The maze, or - for standard input
    file: PathBuf,

    /// Write an SVG or PNG file instead of drawing in the terminal
    #[arg(long, value_name = "FILE.svg|FILE.png")]
    out: Option<PathBuf>,

    /// What to write [default: text, or as the name after --out ends]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// The part whose route to draw; a Pipe Maze always shows both
    #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    part: u8,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A picture for the terminal
    Text,
    Svg,
    Png,
    /// The loop or the route as data
    Json,
}

impl Format {
    fn of(out: Option<&Path>) -> Result<Self> {
        let Some(out) = out else { return Ok(Self::Text) };
        match out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("json") => Ok(Self::Json),
            _ => bail!("the name after --out must end in .svg or .png, or in .json for data"),
        }
    }

    fn check_size(self, longest_side: usize) -> Result<()> {
        let (terminal, file) = (terminal::LONGEST_SIDE, layout::LONGEST_SIDE);
        let fits =
            self == Self::Json || longest_side <= if self == Self::Text { terminal } else { file };
        ensure!(
            fits,
            "the maze is too large to draw: the limit is {terminal} tiles a side, and {file} with --out"
        );
        Ok(())
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let format = args.format.map_or_else(|| Format::of(args.out.as_deref()), Ok)?;
    ensure!(!args.file.is_dir(), "show draws one maze; name a file, not a folder");
    ensure!(format != Format::Png || args.out.is_some(), "a PNG needs --out");
    let out = files::open_if_asked(args.out.as_deref())?;
    let content =
        match draw(args, format, options::solver()?).map_err(|error| error.downcast::<Error>()) {
            Ok(content) => content,
            Err(Err(other)) => return Err(other),
            Err(Ok(invalid)) => {
                console::note(&diagnostic::error(&args.file, &invalid));
                return Ok(Status::Failure);
            }
        };
    match out {
        Some(out) => out.finish(&content)?,
        None => console::print(&String::from_utf8(content)?)?,
    }
    Ok(Status::Success)
}

fn draw(args: &Args, format: Format, solver: Solver) -> Result<Vec<u8>> {
    let bytes = Batch::new(solver.clone()).read(&args.file)?;
    format.check_size(if bytes.len() > LARGEST_FILE { usize::MAX } else { 0 })?;
    // Part 1 is quick on any maze, and tells its size before the work of tracing it begins.
    let clean = solver.clone().with_parts(Parts::One).clean_text(&bytes)?;
    format.check_size(clean.lines().count().max(clean.find('\n').unwrap_or(0)))?;
    let trace =
        solver.with_parts(if args.part == 1 { Parts::One } else { Parts::Two }).trace(&bytes)?;
    for warning in &trace.solution.warnings {
        console::note(&diagnostic::warning(&args.file, warning));
    }
    let drawing = || layout::lay_out(&picture::scene_of(&trace));
    Ok(match format {
        Format::Text => terminal::render(&picture::scene_of(&trace)).into(),
        Format::Svg => svg::render(&drawing()).into(),
        Format::Png => png::render(&drawing())?,
        Format::Json => {
            let mut line = Vec::new();
            json::write_line(&mut line, &data::of(&trace))?;
            line
        }
    })
}
