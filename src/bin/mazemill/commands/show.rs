//! `mazemill show`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use mazemill::Parts;
use mazemill::batch::Batch;
use mazemill::trace::{Findings, Trace};

use crate::options;
use crate::output::{console, diagnostic, file};
use crate::picture::scene::Scene;
use crate::picture::{donut, pipe, png, svg, terminal};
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

    /// The part whose route to draw; a Pipe Maze always shows both
    #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    part: u8,
}

#[derive(Clone, Copy)]
enum Medium {
    Terminal,
    Svg,
    Png,
}

impl Medium {
    fn of(out: Option<&Path>) -> Result<Self> {
        let Some(out) = out else { return Ok(Self::Terminal) };
        match out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            _ => bail!("the name after --out must end in .svg or .png"),
        }
    }

    fn longest_side(self) -> usize {
        if matches!(self, Self::Terminal) { terminal::LONGEST_SIDE } else { svg::LONGEST_SIDE }
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let medium = Medium::of(args.out.as_deref())?;
    ensure!(!args.file.is_dir(), "show draws one maze; name a file, not a folder");
    let out = file::open_if_asked(args.out.as_deref())?;
    let too_large = || {
        let (terminal, file) = (terminal::LONGEST_SIDE, svg::LONGEST_SIDE);
        format!(
            "the maze is too large to draw: the limit is {terminal} tiles a side, and {file} with --out"
        )
    };

    let mut solver =
        options::solver()?.with_parts(if args.part == 1 { Parts::One } else { Parts::Two });
    let bytes = Batch::new(solver.clone()).read(&args.file);
    ensure!(bytes.as_ref().map_or(0, Vec::len) <= LARGEST_FILE, too_large());
    let trace = match bytes.and_then(|bytes| solver.trace(&bytes)) {
        Ok(trace) => trace,
        Err(error) => {
            console::note(&diagnostic::error(&args.file, &error));
            return Ok(Status::Failure);
        }
    };
    for warning in &trace.solution.warnings {
        console::note(&diagnostic::warning(&args.file, warning));
    }
    let longest_side = trace.rows.iter().map(String::len).fold(trace.rows.len(), usize::max);
    ensure!(longest_side <= medium.longest_side(), too_large());

    let scene = scene(&trace, args.part)?;
    match (out, medium) {
        (Some(out), Medium::Png) => out.finish(&png::render(&svg::render(&scene))?)?,
        (Some(out), _) => out.finish(svg::render(&scene).as_bytes())?,
        (None, _) => console::print(&terminal::render(&scene))?,
    }
    Ok(Status::Success)
}

fn scene(trace: &Trace, part: u8) -> Result<Scene> {
    match &trace.findings {
        Findings::Pipe(found) => Ok(pipe::scene(&trace.rows, found)),
        Findings::Donut(found) => {
            let Some(route) = found.part1.as_ref().or(found.part2.as_ref()) else {
                bail!("no route was traced")
            };
            Ok(donut::scene(&trace.rows, &found.doors, route, part))
        }
    }
}
