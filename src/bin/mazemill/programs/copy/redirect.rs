//! Pointing a program's command and environment at the copy, in place of the user's files.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::listing::{Entry, is_virtual_environment};
use super::{ProjectCopy, paths};
use crate::programs::command_line::PATH_DELIMITERS;

impl ProjectCopy {
    /// `word` from a command, with each full path into the project turned into that of its copy.
    pub fn redirect(&self, word: &str) -> String {
        // Only as a whole word can a path have a space in it.
        if let Some(copy) = self.redirect_path(word) {
            return copy;
        }
        let mut redirected = String::new();
        for piece in word.split_inclusive(PATH_DELIMITERS) {
            let path = piece.trim_end_matches(PATH_DELIMITERS);
            redirected += self.redirect_path(path).as_deref().unwrap_or(path);
            redirected += &piece[path.len()..];
        }
        redirected
    }

    fn redirect_path(&self, word: &str) -> Option<String> {
        let path = Path::new(word);
        if path.is_relative() {
            // Windows has no launchers, so a virtual environment's program is named where it lies.
            let original = paths::resolve_folder(&self.project.folder.join(path));
            let is_launcher = self.project.listing.entries.get(&original) == Some(&Entry::Launcher);
            return if cfg!(windows) && is_launcher { text_of(original) } else { None };
        }
        // `$PWD` may itself be a link to the project.
        for original in [paths::resolve_folder(path), paths::resolve(path)] {
            let copy = self.copy_of(&original);
            if self.project.owns(&original) && copy.exists() && !is_virtual_environment(&original) {
                return text_of(copy);
            }
        }
        None
    }

    /// The variables that keep a program and its tools away from the user's files.
    pub fn environment(&self) -> Vec<(OsString, OsString)> {
        let mut variables = Vec::new();
        for (name, value) in env::vars_os() {
            // `PWD` is set to the folder in which the program runs.
            if name != "PWD"
                && let Some(value) = value.to_str()
            {
                variables.push((name, self.redirect_list(value)));
            }
        }
        // A target folder that is set for all projects would get a program with a test maze in it.
        variables.push(("CARGO_TARGET_DIR".into(), self.folder().join("target").into()));
        if self.project.listing.entries.values().any(|entry| *entry == Entry::Launcher) {
            variables.push(("PYTHONDONTWRITEBYTECODE".into(), "1".into()));
            variables.push(("UV_NO_SYNC".into(), "1".into()));
        }
        variables
    }

    fn redirect_list(&self, list: &str) -> OsString {
        let redirect = |path: PathBuf| match path.to_str().and_then(|it| self.redirect_path(it)) {
            Some(copy) => PathBuf::from(copy),
            None => path,
        };
        let paths: Vec<PathBuf> = env::split_paths(list).map(redirect).collect();
        if env::split_paths(list).eq(paths.iter().cloned()) {
            return list.into();
        }
        env::join_paths(paths).unwrap_or_else(|_| list.into())
    }

    /// `output` with the paths in it as the user knows them.
    pub fn with_original_paths(&self, output: &str) -> String {
        output.replace(&*self.top.to_string_lossy(), "")
    }
}

fn text_of(path: PathBuf) -> Option<String> {
    path.into_os_string().into_string().ok()
}
