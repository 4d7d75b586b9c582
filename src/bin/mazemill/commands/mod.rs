//! The commands: one file each, with its arguments and the steps that it takes.

mod bench;
mod check;
mod compare;
mod generate;
mod path_list;
mod show;
mod solve;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};

use crate::output::file::OutputFile;
use crate::output::{console, names};
use crate::status::Status;

/// Solves Advent of Code's Pipe Maze (2023 day 10) and Donut Maze (2019 day 20) in bulk
#[derive(Parser)]
#[command(
    name = "mazemill",
    version,
    max_term_width = 100,
    after_help = "\
Exit status: 0 all well; 1 an input was invalid, an answer differed or a timing regressed; \
2 the command was wrong, found nothing to do or could not write.

MAZEMILL_SIMD=scalar|avx2|avx512|neon forces a back end.

Example:\n  mazemill solve inputs"
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Only the command in use builds its arguments, for a quicker start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Solve files, folders or standard input
    #[command(after_help = "Example:\n  mazemill solve --format csv day10.txt inputs")]
    Solve(solve::Args),

    /// Make new mazes, with their answers.csv
    #[command(after_help = "Example:\n  mazemill generate donut --out mazes --count 100 --seed 7")]
    Generate(generate::Args),

    /// Compare answers with those recorded, or judge another program
    #[command(after_help = "Example:\n  mazemill check mazes --solver 'python3 day10.py {}'")]
    Check(check::Args),

    /// Time the solver and write a report
    #[command(after_help = "Example:\n  mazemill bench inputs --save today.json --html today.html")]
    Bench(bench::Args),

    /// Tell whether a build is slower than another
    #[command(
        after_help = "Example:\n  mazemill compare --binaries old/mazemill new/mazemill inputs"
    )]
    Compare(compare::Args),

    /// Draw the answer to one maze
    #[command(after_help = "Example:\n  mazemill show day20.txt --part 2 --out route.png")]
    Show(show::Args),

    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  mazemill completions bash > ~/.local/share/bash-completion/completions/mazemill"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },

    /// Print the man page
    #[command(after_help = "Example:\n  mazemill man --out ~/.local/share/man/man1")]
    Man {
        /// Write it to this folder instead, with a page for each command
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
}

impl Cli {
    /// Reads the command line. Setting clap up takes longer than solving a maze, so the commonest
    /// one, `solve` with nothing but paths, does without.
    pub fn read() -> Self {
        let words: Vec<OsString> = std::env::args_os().skip(1).collect();
        let plain = |args| Self { command: Command::Solve(args) };
        solve::Args::without_options(&words).map_or_else(Self::parse, plain)
    }

    pub fn run(self) -> Result<Status> {
        match self.command {
            Command::Solve(args) => solve::run(args),
            Command::Generate(args) => generate::run(&args),
            Command::Check(args) => check::run(&args),
            Command::Bench(args) => bench::run(&args),
            Command::Compare(args) => compare::run(&args),
            Command::Show(args) => show::run(&args),
            Command::Completions { shell } => print_completions(shell),
            Command::Man { out } => write_man_pages(out),
        }
    }
}

fn print_completions(shell: clap_complete::Shell) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "mazemill", &mut script);
    console::print(&String::from_utf8(script)?)?;
    Ok(Status::Success)
}

fn write_man_pages(folder: Option<PathBuf>) -> Result<Status> {
    let mut top = Cli::command().disable_help_subcommand(true);
    top.build();
    for command in std::iter::once(&top).chain(top.get_subcommands()) {
        let (page, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
        page.render(&mut text)?;
        let Some(folder) = &folder else {
            return console::print(&String::from_utf8(text)?).map(|()| Status::Success);
        };
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot make {}", names::path(folder)))?;
        OutputFile::open(&folder.join(page.get_filename()), true)?.finish(&text)?;
    }
    Ok(Status::Success)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_reads_a_command_line_as_clap_does_or_leaves_it() {
        for (line, is_plain) in [
            ("solve", true),
            ("solve a.txt help b/-c", true),
            ("solve a.txt -q", false),
            ("solve -", false),
            ("solve ", false),
            ("check a.txt", false),
        ] {
            let words: Vec<OsString> = line.split(' ').map(OsString::from).collect();
            let shortcut = solve::Args::without_options(&words);
            assert_eq!(shortcut.is_some(), is_plain, "{line}");
            if let Some(shortcut) = shortcut {
                let parsed = Cli::parse_from([&["mazemill".into()], &words[..]].concat()).command;
                assert!(matches!(parsed, Command::Solve(args) if args == shortcut), "{line}");
            }
        }
    }
}
