//! Paths to leave out of a walk, written as in a `.gitignore`.

use std::path::Path;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

/// Patterns for [`Batch::with_exclusions`](super::Batch::with_exclusions). Each means what it would
/// as a line of a `.gitignore` in the folder that is walked.
///
/// A pattern without a slash matches a name at any depth, and one with a slash matches a path from
/// that folder. A slash at the end matches only folders. `!` takes a path back in, and the last
/// pattern that matches decides. A leading `./`, with which git would match nothing, is read as `/`.
///
/// ```
/// let excluded = mazemill::batch::Exclusions::new(["*.md", "/tests/"])?;
/// assert!(excluded.leaves_out("aoc".as_ref(), "aoc/tests/day10.txt".as_ref()));
/// assert!(!excluded.leaves_out("aoc".as_ref(), "aoc/2023/tests/day10.txt".as_ref()));
/// # Ok::<(), mazemill::batch::PatternError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Exclusions {
    /// `None` if there are no patterns.
    matcher: Option<Gitignore>,
}

/// A pattern that is not well formed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PatternError(String);

impl Exclusions {
    /// Reads `patterns`.
    ///
    /// # Errors
    ///
    /// One is not well formed.
    pub fn new(patterns: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, PatternError> {
        let mut patterns = patterns.into_iter().peekable();
        if patterns.peek().is_none() {
            return Ok(Self::default());
        }
        let mut builder = GitignoreBuilder::new(".");
        // Git lets a pattern such as `[a` match nothing, which would hide the mistake.
        builder.allow_unclosed_class(false);
        for pattern in patterns {
            let pattern = pattern.as_ref();
            let line = in_crate_syntax(&without_leading_dot(pattern));
            builder.add_line(None, &line).map_err(|error| match error {
                ignore::Error::Glob { err, .. } => PatternError(format!("{pattern:?}: {err}")),
                other => PatternError(format!("{pattern:?}: {other}")),
            })?;
        }
        let matcher = builder.build().map_err(|error| PatternError(error.to_string()))?;
        Ok(Self { matcher: Some(matcher) })
    }

    /// Whether a walk of `root` leaves out `file`, or a folder that it lies in.
    pub fn leaves_out(&self, root: &Path, file: &Path) -> bool {
        self.matches(root, file, false)
            || file.ancestors().skip(1).any(|folder| self.matches(root, folder, true))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.matcher.is_none()
    }

    /// Whether the patterns leave out `path` itself. Only what lies below `root` can match.
    pub(super) fn matches(&self, root: &Path, path: &Path, is_folder: bool) -> bool {
        let Some(matcher) = &self.matcher else { return false };
        let Ok(relative) = path.strip_prefix(root) else { return false };
        !relative.as_os_str().is_empty() && matcher.matched(relative, is_folder).is_ignore()
    }
}

/// A shell completes a path as `./old`, which a `.gitignore` spells `/old`.
fn without_leading_dot(pattern: &str) -> String {
    if let Some(path) = pattern.strip_prefix("./") {
        format!("/{path}")
    } else if let Some(path) = pattern.strip_prefix("!./") {
        format!("!/{path}")
    } else {
        pattern.into()
    }
}

/// Rewrites the two things that the `ignore` crate reads otherwise than git does. To git, braces
/// are ordinary characters, and three or more stars are the same as two.
fn in_crate_syntax(pattern: &str) -> String {
    let mut rewritten = String::new();
    let mut characters = pattern.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\\' => {
                rewritten.push('\\');
                rewritten.extend(characters.next());
            }
            '{' | '}' => rewritten.extend(['\\', character]),
            '*' if characters.peek() == Some(&'*') => {
                while characters.next_if_eq(&'*').is_some() {}
                rewritten.push_str("**");
            }
            _ => rewritten.push(character),
        }
    }
    rewritten
}
