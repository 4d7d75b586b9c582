//! Options that several commands share, and the parsers of their values.

use std::num::NonZeroUsize;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use mazemill::batch::{Batch, Exclusions};
use mazemill::{Backend, Parts, Puzzle, Solver};

use crate::survey::Walk;

/// Far more than any machine has cores, and few enough to start.
const MOST_THREADS: usize = 4096;

#[derive(Clone, Copy, Default, ValueEnum)]
enum PuzzleChoice {
    #[default]
    Auto,
    Pipe,
    Donut,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum PartChoice {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[default]
    Both,
}

#[derive(Args)]
pub struct Scope {
    /// The puzzle to take; `auto` tells the two apart by content
    #[arg(long, value_enum, default_value_t)]
    puzzle: PuzzleChoice,

    /// The part to answer
    #[arg(long, value_enum, default_value_t)]
    part: PartChoice,
}

impl Scope {
    pub fn puzzle(&self) -> Option<Puzzle> {
        match self.puzzle {
            PuzzleChoice::Auto => None,
            PuzzleChoice::Pipe => Some(Puzzle::Pipe),
            PuzzleChoice::Donut => Some(Puzzle::Donut),
        }
    }

    pub fn parts(&self) -> Parts {
        match self.part {
            PartChoice::One => Parts::One,
            PartChoice::Two => Parts::Two,
            PartChoice::Both => Parts::Both,
        }
    }

    pub fn solver(&self) -> Result<Solver> {
        Ok(solver()?.with_puzzle(self.puzzle()).with_parts(self.parts()))
    }
}

#[derive(Args)]
pub struct Folders {
    /// Leave out the paths that match, as in a .gitignore; may be repeated
    #[arg(long, value_name = "GLOB")]
    pub exclude: Vec<String>,

    /// List each file in a folder that is skipped, with the reason
    #[arg(short, long)]
    verbose: bool,

    /// Make an error of each file in a folder that is not a maze
    #[arg(long)]
    strict: bool,

    /// Threads to use [default: one for each CPU]
    #[arg(short = 'j', long, value_name = "N", value_parser = parse_threads)]
    pub threads: Option<NonZeroUsize>,

    /// Refuse larger inputs; takes bytes, or a unit such as 64K, 10M or 2G
    #[arg(long, value_name = "SIZE", default_value = "1G", value_parser = parse_size)]
    max_size: u64,
}

impl Folders {
    pub fn walk(&self, solver: Solver) -> Result<Walk> {
        let excluded = Exclusions::new(&self.exclude).context("--exclude")?;
        let batch = Batch::new(solver).with_threads(self.threads).with_max_size(self.max_size);
        Ok(Walk {
            batch: batch.with_exclusions(excluded.clone()),
            excluded,
            is_strict: self.strict,
            is_verbose: self.verbose,
        })
    }
}

/// A solver on the back end that the environment asks for. Unlike the library, the command treats
/// a request that it cannot meet as an error.
pub fn solver() -> Result<Solver> {
    let solver = Backend::from_env().and_then(|backend| Solver::new().with_backend(backend));
    solver.context("MAZEMILL_SIMD")
}

fn parse_threads(text: &str) -> Result<NonZeroUsize> {
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= MOST_THREADS);
    threads.with_context(|| format!("give a number from 1 to {MOST_THREADS}"))
}

fn parse_size(text: &str) -> Result<u64> {
    let (number, unit) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let unit: u64 = match unit.trim().to_ascii_uppercase().as_str() {
        "" | "B" => 1,
        "K" | "KIB" => 1 << 10,
        "M" | "MIB" => 1 << 20,
        "G" | "GIB" => 1 << 30,
        "KB" => 1_000,
        "MB" => 1_000_000,
        "GB" => 1_000_000_000,
        _ => bail!("give a whole number of bytes, or one with a unit such as 64K, 10M or 2G"),
    };
    number.parse::<u64>()?.checked_mul(unit).context("that is too large")
}

/// `5` or `5%`, as the fraction 0.05.
pub fn parse_percent(text: &str) -> Result<f64> {
    let percent: f64 = text.trim_end_matches('%').parse()?;
    ensure!(percent.is_finite() && percent >= 0.0, "give a percentage of 0 or more");
    Ok(percent / 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::units::parse_time;

    #[test]
    fn values_take_their_units_and_refuse_nonsense() {
        assert_eq!(
            ["7", "64k", "2 MiB", "1GB"].map(|t| parse_size(t).unwrap()),
            [7, 1 << 16, 2 << 20, 1_000_000_000]
        );
        assert!(["", "-1", "1.5G", "99999999999G"].iter().all(|text| parse_size(text).is_err()));
        assert_eq!(["0.5", "500ms"].map(|text| parse_time(text).unwrap().as_millis()), [500, 500]);
        assert!(["0", "-1", "nan", "1e18"].iter().all(|text| parse_time(text).is_err()));
        assert_eq!(["5", "5%"].map(|text| parse_percent(text).unwrap()), [0.05, 0.05]);
        assert!(["-5", "inf"].iter().all(|text| parse_percent(text).is_err()));
    }
}
