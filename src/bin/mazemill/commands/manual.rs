//! `mazemill completions` and `mazemill man`

use std::path::Path;

use anyhow::Result;
use clap::Command;
use clap_mangen::Man;

use crate::files::{self, OutputFile};
use crate::output::console;
use crate::status::Status;

pub fn print_completions(mut top: Command, shell: clap_complete::Shell) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut top, "mazemill", &mut script);
    console::print(&String::from_utf8(script)?)?;
    Ok(Status::Success)
}

/// Writes a page for each command to `folder`, or else prints the main one.
pub fn write_man_pages(top: Command, folder: Option<&Path>) -> Result<Status> {
    let mut top = top.disable_help_subcommand(true);
    top.build();
    let Some(folder) = folder else {
        console::print(&render(&Man::new(top))?)?;
        return Ok(Status::Success);
    };
    files::make_folder(folder)?;
    let subcommands = top.get_subcommands().filter(|command| !command.is_hide_set());
    for command in std::iter::once(&top).chain(subcommands) {
        let page = Man::new(command.clone());
        OutputFile::open(&folder.join(page.get_filename()))?.finish(render(&page)?.as_bytes())?;
    }
    Ok(Status::Success)
}

fn render(page: &Man) -> Result<String> {
    let mut text = Vec::new();
    page.render(&mut text)?;
    Ok(String::from_utf8(text)?)
}
