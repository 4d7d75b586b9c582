//! `mazemill completions` and `mazemill man`

use std::path::Path;

use anyhow::Result;
use clap::Command;

use crate::files::{self, OutputFile};
use crate::output::console;
use crate::status::Status;

pub fn print_completions(mut top: Command, shell: clap_complete::Shell) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut top, "mazemill", &mut script);
    console::print(&String::from_utf8(script)?)?;
    Ok(Status::Success)
}

pub fn write_man_pages(top: Command, folder: Option<&Path>) -> Result<Status> {
    let mut top = top.disable_help_subcommand(true);
    top.build();
    for command in std::iter::once(&top).chain(top.get_subcommands().filter(|it| !it.is_hide_set()))
    {
        let (page, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
        page.render(&mut text)?;
        let Some(folder) = folder else {
            return console::print(&String::from_utf8(text)?).map(|()| Status::Success);
        };
        files::make_folder(folder)?;
        OutputFile::open(&folder.join(page.get_filename()))?.finish(&text)?;
    }
    Ok(Status::Success)
}
