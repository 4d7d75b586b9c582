//! Paths to leave out of a walk, written as in a `.gitignore`.

use std::fmt;
use std::path::Path;

use glob::{MatchOptions, Pattern};

const AS_GIT_DOES: MatchOptions = MatchOptions {
    case_sensitive: true,
    require_literal_separator: true,
    require_literal_leading_dot: false,
};

/// Patterns for [`Batch::with_exclusions`](super::Batch::with_exclusions).
///
/// One without a slash matches a name at any depth, and one with a slash a path from the folder
/// that is walked. A slash at the end matches only folders. `!` takes a path back in, and the last
/// pattern that matches decides.
///
/// ```
/// let excluded = mazemill::batch::Exclusions::new(["*.md", "/tests/"])?;
/// assert!(excluded.leaves_out("aoc".as_ref(), "aoc/tests/day10.txt".as_ref()));
/// assert!(!excluded.leaves_out("aoc".as_ref(), "aoc/2023/tests/day10.txt".as_ref()));
/// # Ok::<(), mazemill::batch::PatternError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Exclusions(Vec<Rule>);

#[derive(Clone, Debug)]
struct Rule {
    pattern: Pattern,
    takes_back: bool,
    is_for_folders: bool,
    is_for_paths: bool,
}

/// A pattern that is not well formed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PatternError(String);

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for PatternError {}

impl Rule {
    fn parse(text: &str) -> Result<Self, PatternError> {
        let glob = text.strip_prefix('!').unwrap_or(text).trim_end_matches('/');
        let (mut characters, mut spelt) =
            (glob.trim_start_matches("./").trim_start_matches('/').chars(), String::new());
        // Git escapes with a backslash and negates a class with `^` too; the crate does neither.
        while let Some(character) = characters.next() {
            match character {
                '\\' => {
                    spelt.extend(characters.next().map(|next| Pattern::escape(&next.to_string())))
                }
                '^' if spelt.ends_with('[') => spelt.push('!'),
                _ => spelt.push(character),
            }
        }
        let pattern = Pattern::new(&spelt)
            .map_err(|error| PatternError(format!("{text:?}: {}", error.msg)))?;
        let (takes_back, is_for_folders) = (text.starts_with('!'), text.ends_with('/'));
        Ok(Self { pattern, takes_back, is_for_folders, is_for_paths: glob.contains('/') })
    }
}

impl Exclusions {
    /// Reads `patterns`.
    ///
    /// # Errors
    ///
    /// One is not well formed.
    pub fn new(patterns: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, PatternError> {
        patterns
            .into_iter()
            .map(|text| Rule::parse(text.as_ref()))
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// Whether a walk of `root` leaves out `file`, or a folder that it lies in.
    pub fn leaves_out(&self, root: &Path, file: &Path) -> bool {
        let below_root =
            file.ancestors().take_while(|&path| path != root && path.starts_with(root));
        !self.0.is_empty()
            && below_root.into_iter().any(|path| self.matches(root, path, path != file))
    }

    pub(super) fn matches(&self, root: &Path, path: &Path, is_folder: bool) -> bool {
        let applies = |rule: &&Rule| {
            let is = |path: &Path| rule.pattern.matches_with(&path.to_string_lossy(), AS_GIT_DOES);
            // People also give a path as it is printed, with the folder in front.
            let is_match = match rule.is_for_paths {
                true => {
                    path.strip_prefix(root).is_ok_and(is)
                        || is(path.strip_prefix(".").unwrap_or(path))
                }
                false => path.file_name().is_some_and(|name| is(name.as_ref())),
            };
            is_match && (is_folder || !rule.is_for_folders)
        };
        self.0.iter().rfind(applies).is_some_and(|rule| !rule.takes_back)
    }
}
