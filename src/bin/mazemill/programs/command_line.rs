//! A program and its arguments, in which `{}` stands for the path of the maze.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

#[derive(Clone)]
pub struct CommandLine {
    program: PathBuf,
    arguments: Vec<String>,
}

impl CommandLine {
    pub fn of(program: PathBuf, arguments: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { program, arguments: arguments.into_iter().map(|word| word.to_string()).collect() }
    }

    /// Splits `text` into words as a shell would, and expands nothing.
    pub fn parse(text: &str) -> Result<Self> {
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.into() };
        let words = shlex::split(&text).context("a quote is not closed")?;
        let (program, arguments) = words.split_first().context("the command is empty")?;
        Ok(Self::of(program.into(), arguments))
    }

    /// The command without its `{}`, as a name for the program.
    pub fn name(&self) -> String {
        let arguments = self.arguments.iter().filter(|&word| word != "{}");
        arguments.fold(self.program.display().to_string(), |name, word| name + " " + word)
    }

    pub fn takes_path(&self) -> bool {
        self.arguments.iter().any(|word| word.contains("{}"))
    }

    /// Each word as the path that it may be.
    pub fn words(&self) -> impl Iterator<Item = &Path> {
        std::iter::once(self.program.as_path()).chain(self.arguments.iter().map(Path::new))
    }

    /// To be run in `folder`. `redirect` may give another path for a word.
    pub fn command(
        &self,
        folder: &Path,
        maze: &Path,
        redirect: impl Fn(&Path) -> Option<PathBuf>,
    ) -> Command {
        // Platforms differ in which folder a relative program is found from.
        let is_relative = self.program.components().count() > 1;
        let program = if is_relative { folder.join(&self.program) } else { self.program.clone() };
        let fill = |word: &String| match redirect(word.as_ref()) {
            Some(path) => path.into(),
            None => word.split("{}").map(OsString::from).collect::<Vec<_>>().join(maze.as_os_str()),
        };
        let mut command = Command::new(redirect(&self.program).unwrap_or(program));
        command.args(self.arguments.iter().map(fill)).current_dir(folder).env("PWD", folder);
        command
    }
}
